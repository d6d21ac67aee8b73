/* Typing an algorithm for the case that is being looked at. It is kept only if it solves that. */
#include "viewer/game/places/train/levels.h"
#include "viewer/game/places/train/progress.h"
#include "viewer/game/places/train/scratch_cube.h"
#include "viewer/game/places/train/train.h"

static text_editor *editor_in(void *state) {
    game_train *train = state;
    return &train->editor;
}

static void keep(game_train *train, place_context *context) {
    const cfop_case *known = train_case_known(train_looked_at(train));
    const text_field *field = &train->editor.field;
    case_algorithm algorithm;
    rubik_error error;
    if (case_check_text(known, cursor_over(field->text, field->length), &algorithm, &error) !=
        RUBIK_OK) {
        editor_refuse(&train->editor, context->services, &error);
    } else if (book_put(&train->book, context->services, &algorithm, field->text)) {
        context->go_to = PLACE_TRAIN;
    }
}

static void insert(void *state, place_context *context, const char *text) {
    editor_insert(editor_in(state), context->services, text);
}

static void take_edit(void *state, place_context *context, const game_input *edited) {
    editor_take_edit(editor_in(state), context->services, edited);
}

static bool paste(void *state, place_context *context, const char *text) {
    insert(state, context, text);
    return true;
}

static bool take_key(void *state, place_context *context, const key_event *event) {
    if (!editor_is_enter(event)) {
        return editor_take_key(editor_in(state), context->services, event);
    }
    keep(state, context);
    return true;
}

static bool take_command(void *state, place_context *context, const game_command *command) {
    if (command->id != COMMAND_IN_PLACE) {
        return false;
    }
    if (command->subject == OWN_ALGORITHM_KEEP) {
        keep(state, context);
    } else {
        field_put_caret(&editor_in(state)->field, (size_t)command->value);
    }
    return true;
}

/* The algorithm in use is selected, so it can be edited or typed over. */
static bool enter(void *state, place_context *context) {
    game_train *train = state;
    if (!train_shows_cases(train)) {
        return false;
    }
    const case_algorithm algorithm =
        own_algorithms_get(context->view->algorithms, train_case_known(train_looked_at(train)));
    editor_start(
        &train->editor,
        book_notation(context->view->stored, context->view->algorithms, algorithm.solves).text);
    scratch_set_up_algorithm(context, &algorithm, progress_bottom(context->view));
    return true;
}

static const text_field *field_in_use(const game_view *view) {
    return &train_of(view)->editor.field;
}

static bool allows(const game_view *view, command_id command) {
    return command == COMMAND_PASTE || scratch_allows(view, command, false);
}

static void show(const game_view *view, cube_look *look, cube_palette *palette) {
    (void)palette;
    look->dimmed =
        level_idle_stickers(train_looked_at(train_of(view)), &look->cube, progress_bottom(view));
}

const game_place own_algorithm_place = {.tab = TAB_LEARN,
                                        .back = PLACE_TRAIN,
                                        .uses_scratch_cube = true,
                                        .shares = PLACE_TRAIN,
                                        .takes_letters = true,
                                        .enter = enter,
                                        .command = take_command,
                                        .key = take_key,
                                        .paste = paste,
                                        .text = insert,
                                        .edit = take_edit,
                                        .field = field_in_use,
                                        .allows = allows,
                                        .show = show};
