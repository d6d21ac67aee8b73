/* Typing in the timer: a time, a comment, scrambles, a session's name or the averages. */
#include "core/base/array.h"
#include "records/times/written_time.h"
#include "viewer/game/command.h"
#include "viewer/game/places/timer/session_edits.h"

#include <stdlib.h>

/* ---- A time ---- */

/* As in csTimer, 1234 is 12.34 and 10234 is 1:02.34. One or two digits are whole seconds. */
static short_text with_separators(const char *text) {
    const int digits = (int)strspn(text, "0123456789");
    if (digits == 0 || digits > 6 || (text[digits] != '\0' && strchr(".,:", text[digits]))) {
        return short_text_of("%s", text);
    }
    if (digits <= 2) {
        return short_text_of("%.*s.00%s", digits, text, text + digits);
    }
    const int minutes = digits > 4 ? digits - 4 : 0;
    return short_text_of("%.*s%s%.*s.%s", minutes, text, minutes > 0 ? ":" : "",
                         digits - minutes - 2, text + minutes, text + digits - 2);
}

static rubik_status take_time(game_timer *timer, place_context *context, const char *text,
                              rubik_error *error) {
    const short_text spelt = with_separators(text);
    written_time time;
    if (!written_time_read(cursor_of(spelt.text), UNIT_UNSAID, &time) ||
        (time.doubts & TIME_HAS_NO_UNIT)) {
        return error_set(error, RUBIK_BAD_INPUT,
                         "a time is written as 12.34, 1234, 1:02.50, 14.20+ or DNF");
    }
    if (time.ms == 0 && time.penalty != PENALTY_DNF) {
        return error_set(error, RUBIK_BAD_INPUT, "a time must be more than 0");
    }
    timer_keep_real(timer, context, (solve_record){.ms = time.ms, .penalty = time.penalty});
    return RUBIK_OK;
}

/* ---- The others ---- */

static rubik_status take_comment(game_timer *timer, place_context *context, const char *text,
                                 rubik_error *error) {
    const solve_record *solve = &timer->session.chosen;
    if (solve->id == 0) {
        return error_set(error, RUBIK_BAD_INPUT, "another window has deleted that solve");
    }
    const times_change change = {.kind = TIMES_COMMENT, .text = text, .solve.id = solve->id};
    return strcmp(solve->comment, text) == 0 || timer_change(timer, context->services, change)
               ? RUBIK_OK
               : error_no_memory(error);
}

static rubik_status take_scrambles(game_timer *timer, place_context *context, const char *text,
                                   rubik_error *error) {
    scramble_list *list = &timer->scrambles[timer_mode_in_use(timer)];
    const rubik_status status = scrambles_read(list, text, timer->size, error);
    if (status == RUBIK_OK && scrambles_waiting(list) > 0) {
        timer_turn_to(timer, PAGE_TIMES);
        context->then = (game_command){.id = COMMAND_SHUFFLE};
    }
    return status;
}

static rubik_status take_new_name(game_timer *timer, place_context *context, const char *text,
                                  rubik_error *error) {
    return session_edit_rename(timer, context->services, text, error);
}

static rubik_status take_averages(game_timer *timer, place_context *context, const char *text,
                                  rubik_error *error) {
    average_list averages = {0};
    const rubik_status status = averages_read(text, &averages, error);
    if (status != RUBIK_OK) {
        return status;
    }
    const short_text names = averages_text(&averages);
    const times_change change = {
        .kind = TIMES_CHOOSE, .session = AVERAGES_CHOICE, .text = names.text};
    return timer_change(timer, context->services, change) ? RUBIK_OK : error_no_memory(error);
}

/* ---- The place ---- */

static const struct {
    rubik_status (*take)(game_timer *, place_context *, const char *text, rubik_error *);
    bool is_one_line; /* it is trimmed, so a refusal can have no place in it */
} kinds[ENTRY_KINDS] = {[ENTRY_TIME] = {take_time, true},
                        [ENTRY_COMMENT] = {take_comment, true},
                        [ENTRY_SCRAMBLES] = {take_scrambles, false},
                        [ENTRY_NEW_SESSION] = {session_edit_make, true},
                        [ENTRY_RENAME] = {take_new_name, true},
                        [ENTRY_AVERAGES] = {take_averages, false}};

static void copy_as_one_line(const char *text, char line[FIELD_CAPACITY + 1]) {
    const text_cursor trimmed = cursor_trimmed(cursor_of(text));
    const size_t length = cursor_left(trimmed);
    for (size_t i = 0; i < length; i++) {
        line[i] = (char)(trimmed.at[i] == '\n' ? ' ' : trimmed.at[i]);
    }
    line[length] = '\0';
}

/* Times are typed one after another, each for the next scramble, until an empty one. */
static void finish(game_timer *timer, place_context *context) {
    text_editor *editor = &timer->entry.editor;
    const entry_kind kind = timer->entry.kind;
    char line[FIELD_CAPACITY + 1];
    copy_as_one_line(editor->field.text, line);
    const bool is_done = kind == ENTRY_TIME && line[0] == '\0';
    rubik_error error;
    if (!is_done &&
        kinds[kind].take(timer, context, kinds[kind].is_one_line ? line : editor->field.text,
                         &error) != RUBIK_OK) {
        editor_refuse(editor, context->services, &error);
    } else if (kind == ENTRY_TIME && !is_done) {
        editor_start(editor, "");
    } else {
        context->go_to = timer_variant(context->view);
    }
}

static bool enter(void *state, place_context *context) {
    (void)context;
    game_timer *timer = state;
    const short_text averages = averages_text(&timer->session.wanted);
    const entry_kind kind = timer->entry.kind;
    if (timer->times.database == NULL) {
        return false;
    }
    editor_start(&timer->entry.editor, kind == ENTRY_COMMENT    ? timer->session.chosen.comment
                                       : kind == ENTRY_RENAME   ? timer->session.name
                                       : kind == ENTRY_AVERAGES ? averages.text
                                                                : "");
    return true;
}

static bool take_command(void *state, place_context *context, const game_command *command) {
    game_timer *timer = state;
    if (command->id == COMMAND_ESCAPE && context->view->panel == PANEL_NONE) {
        context->go_to = timer_variant(context->view);
    } else if (command->id != COMMAND_IN_PLACE) {
        return false;
    } else if (command->subject == TIMER_ENTRY_DONE) {
        finish(timer, context);
    } else if (command->subject == TIMER_PUT_CARET) {
        field_put_caret(&timer->entry.editor.field, (size_t)command->value);
    }
    return true;
}

static bool take_key(void *state, place_context *context, const key_event *event) {
    game_timer *timer = state;
    if (!editor_is_enter(event)) {
        return editor_take_key(&timer->entry.editor, context->services, event);
    }
    finish(timer, context);
    return true;
}

static void insert(void *state, place_context *context, const char *text) {
    game_timer *timer = state;
    editor_insert(&timer->entry.editor, context->services, text);
}

static bool paste(void *state, place_context *context, const char *text) {
    insert(state, context, text);
    return true;
}

static void take_edit(void *state, place_context *context, const game_input *edited) {
    game_timer *timer = state;
    editor_take_edit(&timer->entry.editor, context->services, edited);
}

static const text_field *field(const game_view *view) {
    return &timer_of(view)->entry.editor.field;
}

static game_time update(void *state, place_context *context, const board_change *change) {
    (void)change;
    return timer_update(state, context);
}

static bool allows(const game_view *view, command_id command) {
    (void)view;
    static const command_id harmless[] = {
        COMMAND_IN_PLACE,  COMMAND_PASTE,       COMMAND_SET,           COMMAND_SET_COLOUR,
        COMMAND_SHOW_MORE, COMMAND_FULL_SCREEN, COMMAND_SHOW_COMMANDS, COMMAND_SHOW_SETTINGS};
    bool listed = command_place(command) < (place_id)TAB_COUNT;
    for (size_t i = 0; i < COUNT_OF(harmless); i++) {
        listed |= command == harmless[i];
    }
    return listed;
}

static int shuffle_size(const void *state) {
    const game_timer *timer = state;
    return timer->size;
}

const game_place timer_entry_place = {.tab = TAB_TIMER,
                                      .shares = PLACE_TIMER,
                                      .takes_letters = true,
                                      .full_shuffles = true,
                                      .enter = enter,
                                      .leave = timer_leave,
                                      .command = take_command,
                                      .key = take_key,
                                      .paste = paste,
                                      .text = insert,
                                      .edit = take_edit,
                                      .field = field,
                                      .update = update,
                                      .allows = allows,
                                      .shuffle_size = shuffle_size,
                                      .show = timer_show_colours};
