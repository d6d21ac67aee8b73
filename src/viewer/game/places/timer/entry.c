/* Typing in the timer: a time, a comment, scrambles, a session's name or the averages. */
#include "core/base/array.h"
#include "viewer/game/command.h"
#include "viewer/game/places/timer/actions.h"
#include "viewer/game/places/timer/session_edits.h"
#include "viewer/game/places/timer/typed_times.h"

#include <stdlib.h>

static void copy_as_one_line(text_cursor text, char line[FIELD_CAPACITY + 1]) {
    const text_cursor trimmed = cursor_trimmed(text);
    const size_t length = cursor_left(trimmed);
    for (size_t i = 0; i < length; i++) {
        line[i] = (char)(trimmed.at[i] == '\n' ? ' ' : trimmed.at[i]);
    }
    line[length] = '\0';
}

/* ---- Times ---- */

/* Only a time that comes alone can be for the scramble on show. */
static void keep_typed(game_timer *timer, place_context *context, const typed_time *typed,
                       bool is_alone) {
    char comment[FIELD_CAPACITY + 1];
    char scramble[FIELD_CAPACITY + 1];
    copy_as_one_line(typed->comment, comment);
    copy_as_one_line(typed->scramble, scramble);
    solve_record solve = {.ms = typed->time.ms, .penalty = typed->time.penalty, .comment = comment};
    if (is_alone && scramble[0] == '\0') {
        timer_keep_real(timer, context, solve);
    } else {
        solve.scramble = scramble;
        timer_keep(timer, context, NULL, 0, solve);
    }
}

/* All are read before any is kept, so that a list can be mended and given again. */
static rubik_status take_times(game_timer *timer, place_context *context, const char *text,
                               rubik_error *error) {
    typed_time typed;
    size_t count = 0;
    bool had_dates = false;
    text_cursor rest = typed_times_start(text);
    do {
        if (typed_times_take(&rest, &typed, error) != RUBIK_OK) {
            return RUBIK_BAD_INPUT;
        }
        had_dates |= typed.had_date;
        count++;
    } while (!cursor_at_end(rest));
    for (rest = typed_times_start(text);
         !cursor_at_end(rest) && typed_times_take(&rest, &typed, error) == RUBIK_OK;) {
        keep_typed(timer, context, &typed, count == 1);
    }
    if (count > 1 || had_dates) {
        notices_add(&context->services->notices, NOTICE_PLAIN, "Added %zu %s%s.", count,
                    count == 1 ? "time" : "times",
                    had_dates
                        ? " as of now. A list that is pasted on the timer itself keeps its dates"
                        : "");
    }
    return RUBIK_OK;
}

static rubik_status take_correction(game_timer *timer, place_context *context, const char *text,
                                    rubik_error *error) {
    const solve_record old = timer->session.chosen;
    text_cursor rest = typed_times_start(text);
    typed_time typed;
    if (old.id == 0) {
        return error_set(error, RUBIK_BAD_INPUT, "another window has deleted that solve");
    }
    if (typed_times_take(&rest, &typed, error) != RUBIK_OK || !cursor_at_end(rest) ||
        !cursor_at_end(typed.comment) || !cursor_at_end(typed.scramble)) {
        return error_set(error, RUBIK_BAD_INPUT, "give one time, such as 12.34, 1:02.50 or 14.20+");
    }
    const solve_record right = {.id = old.id, .ms = typed.time.ms, .penalty = typed.time.penalty};
    /* The field showed only hundredths, and a bare DNF has no time. */
    const bool has_time = right.ms != 0 && right.ms != old.ms / 10 * 10;
    const bool is_done =
        (!has_time || timer_change(timer, context->services,
                                   (times_change){.kind = TIMES_CORRECT, .solve = right})) &&
        (right.penalty == old.penalty ||
         timer_change(timer, context->services,
                      (times_change){.kind = TIMES_PENALTY, .solve = right}));
    return is_done ? RUBIK_OK : error_no_memory(error);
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
        timer_take_listed(timer, context);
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
    field_keyboard keyboard;
} kinds[ENTRY_KINDS] = {[ENTRY_TIME] = {take_times, false, KEYBOARD_NUMBERS},
                        [ENTRY_COMMENT] = {take_comment, true, KEYBOARD_PROSE},
                        [ENTRY_CORRECTION] = {take_correction, true, KEYBOARD_NUMBERS},
                        [ENTRY_SCRAMBLES] = {take_scrambles, false, KEYBOARD_MOVES},
                        [ENTRY_NEW_SESSION] = {session_edit_make, true, KEYBOARD_PROSE},
                        [ENTRY_RENAME] = {take_new_name, true, KEYBOARD_PROSE},
                        [ENTRY_AVERAGES] = {take_averages, false, KEYBOARD_MOVES}};

static void start_typing(game_timer *timer, const char *text) {
    editor_start(&timer->entry.editor, text);
    timer->entry.editor.field.keyboard = kinds[timer->entry.kind].keyboard;
}

/* Times are typed one after another, each for the next scramble, until an empty one. */
static void finish(game_timer *timer, place_context *context) {
    text_editor *editor = &timer->entry.editor;
    const entry_kind kind = timer->entry.kind;
    char line[FIELD_CAPACITY + 1];
    copy_as_one_line(cursor_of(editor->field.text), line);
    const bool is_done = kind == ENTRY_TIME && line[0] == '\0';
    rubik_error error;
    if (!is_done &&
        kinds[kind].take(timer, context, kinds[kind].is_one_line ? line : editor->field.text,
                         &error) != RUBIK_OK) {
        editor_refuse(editor, context->services, &error);
    } else if (kind == ENTRY_TIME && !is_done) {
        start_typing(timer, "");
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
    const short_text time = times_solve_text(&timer->session.chosen);
    start_typing(timer, kind == ENTRY_COMMENT      ? timer->session.chosen.comment
                        : kind == ENTRY_CORRECTION ? time.text
                        : kind == ENTRY_RENAME     ? timer->session.name
                        : kind == ENTRY_AVERAGES   ? averages.text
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
    } else if (command->subject >= TIMER_PAGE && command->subject <= TIMER_UNDELETE) {
        timer_command(timer, context, command); /* the list of solves is in sight */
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
