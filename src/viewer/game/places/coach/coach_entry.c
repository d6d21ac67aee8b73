/* Typing a reconstruction: its scramble, and then its solution. A text that has both is taken at
 * once. */
#include "core/text/reader.h"
#include "viewer/game/places/coach/coach.h"

static void show_reading(game_coach *coach, place_context *context, const cube_reading *reading) {
    cube_list list = {.name = safe_text_of("The typed solve")};
    if (!cube_list_add(&list, reading, NULL, NULL)) {
        cube_list_free(&list);
        notices_add_no_memory(&context->services->notices);
        return;
    }
    cube_list_free(&coach->list);
    coach->list = list;
    sources_show_listed(&coach->shown, context->services, &coach->list, 0);
    coach_weigh_brought(coach, context->services);
    context->go_to = PLACE_COACH;
}

static rubik_status accept_scramble(game_coach *coach, place_context *context,
                                    cube_reading *reading, rubik_error *error) {
    const text_field *field = &coach->editor.field;
    const rubik_status status = reader_read_cube(field->text, field->length, 3, reading, error);
    if (status != RUBIK_OK) {
        return status;
    }
    if (reading->setup_count > 0 && reading->setup_count < reading->moves.count) {
        show_reading(coach, context, reading);
    } else if (reading->start.size != 3) {
        return error_set(error, RUBIK_BAD_INPUT, "only a 3x3 solve can be reviewed");
    } else {
        coach->has_scramble = true;
        coach->scrambled = reader_result(reading);
        editor_start(&coach->editor, "");
    }
    return RUBIK_OK;
}

static rubik_status accept_solution(game_coach *coach, place_context *context,
                                    cube_reading *reading, rubik_error *error) {
    const text_field *field = &coach->editor.field;
    reading->start = coach->scrambled;
    const rubik_status status =
        reader_read_moves(field->text, field->length, 3, &reading->moves, error);
    if (status == RUBIK_OK) {
        show_reading(coach, context, reading);
    }
    return status;
}

static void accept(game_coach *coach, place_context *context) {
    if (coach->editor.field.length == 0) {
        return;
    }
    if (sources_show_stamped(&coach->shown, context->services, coach->editor.field.text)) {
        coach_weigh_brought(coach, context->services);
        context->go_to = PLACE_COACH;
        return;
    }
    cube_reading reading = {0};
    rubik_error error;
    const rubik_status status = !coach->has_scramble
                                    ? accept_scramble(coach, context, &reading, &error)
                                    : accept_solution(coach, context, &reading, &error);
    if (status != RUBIK_OK) {
        editor_refuse(&coach->editor, context->services, &error);
    }
    reader_free_reading(&reading);
}

static bool enter(void *state, place_context *context) {
    (void)context;
    game_coach *coach = state;
    coach->has_scramble = false;
    coach->scrambled = cube_fresh(3);
    editor_start(&coach->editor, "");
    return true;
}

static void insert(void *state, place_context *context, const char *text) {
    editor_insert(&((game_coach *)state)->editor, context->services, text);
}

static bool paste(void *state, place_context *context, const char *text) {
    insert(state, context, text);
    return true;
}

static void take_edit(void *state, place_context *context, const game_input *edited) {
    editor_take_edit(&((game_coach *)state)->editor, context->services, edited);
}

static bool take_key(void *state, place_context *context, const key_event *event) {
    game_coach *coach = state;
    if (editor_is_enter(event)) {
        accept(coach, context);
        return true;
    }
    return editor_take_key(&coach->editor, context->services, event);
}

static bool take_command(void *state, place_context *context, const game_command *command) {
    game_coach *coach = state;
    if (command->id == COMMAND_IN_PLACE && command->subject == COACH_ACCEPT) {
        accept(coach, context);
    } else if (command->id == COMMAND_IN_PLACE && command->subject == COACH_PUT_CARET) {
        field_put_caret(&coach->editor.field, (size_t)command->value);
    }
    return command->id == COMMAND_IN_PLACE;
}

static const text_field *field_in_use(const game_view *view) {
    return &coach_of(view)->editor.field;
}

static bool allows(const game_view *view, command_id command) {
    (void)view;
    return command != COMMAND_SWITCH_SIZE && command != COMMAND_SHARE;
}

/* Once the scramble is in, it can be checked against a real cube. */
static void show(const game_view *view, cube_look *look, cube_palette *palette) {
    *look = (cube_look){.cube = coach_of(view)->scrambled};
    *palette = palette_of(view->settings, NULL);
}

static place_cube shown_cube(const game_view *view) {
    return (place_cube){.state = cube_to_letters(&view->look.cube)};
}

const game_place coach_entry_place = {.tab = TAB_TIMER,
                                      .shares = PLACE_COACH,
                                      .back = PLACE_COACH,
                                      .hides_cube = true,
                                      .takes_letters = true,
                                      .enter = enter,
                                      .command = take_command,
                                      .key = take_key,
                                      .paste = paste,
                                      .text = insert,
                                      .edit = take_edit,
                                      .field = field_in_use,
                                      .allows = allows,
                                      .other_cube = shown_cube,
                                      .show = show};
