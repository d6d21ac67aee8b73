#include "viewer/game/places/typing.h"

#include "core/text/reader.h"
#include "viewer/game/command.h"

const game_typing *typing_of(const game_view *view) {
    return view->states[PLACE_TYPING];
}

static bool play_moves(place_context *context, const cube_reading *reading) {
    game_notices *notices = &context->services->notices;
    game_history *history = &context->board->history;
    const move_list *moves = &reading->moves;
    const size_t first = history_moves_made(history);
    if (moves->count > 0 &&
        !board_moves(context->board, context->services, moves->moves, moves->count)) {
        return false;
    }
    for (size_t i = 0; i < reading->label_count; i++) {
        const reading_label *label = &reading->labels[i];
        if (!history_label_moves(history, first + label->from, first + label->to,
                                 label->words.text)) {
            notices_add(notices, NOTICE_PROBLEM, NOTICE_NO_MEMORY_FOR_LABELS);
        }
    }
    for (reading_note note = 0; note < NOTE_COUNT; note++) {
        if (reading_notes_has(reading->notes, note)) {
            notices_add(notices, NOTICE_PLAIN, "Note: %s", reading_note_text(note));
        }
    }
    return true;
}

/* A text that brings its own cube, as a state or by a scramble, is taken as a paste of it is. */
static void play(game_typing *typing, place_context *context) {
    const int size = context->view->cube->size;
    cube_reading reading = {0};
    rubik_error error;
    bool done = false;
    if (reader_read_cube(typing->field.text, typing->field.length, size, &reading, &error) !=
        RUBIK_OK) {
        editor_refuse(typing, context->services, &error);
    } else if (reading.is_state || reading.setup_count > 0 || reading.start.size != size) {
        collection_ask(context->services, INPUT_PASTE, typing->field.text, size);
        done = true;
    } else {
        done = play_moves(context, &reading);
    }
    context->go_to = done ? place_of_tab(context->view->tab) : PLACE_TYPING;
    reader_free_reading(&reading);
}

static void insert(void *typing, place_context *context, const char *text) {
    editor_insert(typing, context->services, text);
}

static void take_edit(void *typing, place_context *context, const game_input *edited) {
    editor_take_edit(typing, context->services, edited);
}

static bool paste(void *typing, place_context *context, const char *text) {
    insert(typing, context, text);
    return true;
}

static bool take_key(void *typing, place_context *context, const key_event *event) {
    if (!editor_is_enter(event)) {
        return editor_take_key(typing, context->services, event);
    }
    play(typing, context);
    return true;
}

static bool take_command(void *state, place_context *context, const game_command *command) {
    game_typing *typing = state;
    if (command->id != COMMAND_IN_PLACE) {
        return false;
    }
    if (command->subject == TYPING_PLAY) {
        play(typing, context);
    } else {
        field_put_caret(&typing->field, (size_t)command->value);
    }
    return true;
}

/* The last text is selected: Enter plays it again, and typing replaces it. */
static bool enter(void *state, place_context *context) {
    game_typing *typing = state;
    field_select_all(&typing->field);
    editor_forget_refusal(typing);
    typing->when_full = "; close it and paste again to load a longer text";
    notices_dismiss_topic(&context->services->notices, TOPIC_CUBE);
    return true;
}

/* The field and its card lie where a plan would be shown. */
static bool allows(const game_view *view, command_id command) {
    (void)view;
    return command != COMMAND_TOGGLE_OVERLAY && command_info_of(command)->group != GROUP_SOLVING;
}

static const text_field *field_in_use(const game_view *view) {
    return &typing_of(view)->field;
}

const game_place typing_place = {.visits = true,
                                 .state_size = sizeof(game_typing),
                                 .takes_letters = true,
                                 .enter = enter,
                                 .command = take_command,
                                 .key = take_key,
                                 .paste = paste,
                                 .text = insert,
                                 .edit = take_edit,
                                 .field = field_in_use,
                                 .allows = allows};
