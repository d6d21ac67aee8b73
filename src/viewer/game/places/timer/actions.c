#include "viewer/game/places/timer/actions.h"

#include "core/base/array.h"
#include "viewer/game/places/timer/session_edits.h"
#include "viewer/game/places/timer/stored.h"

enum { MOST_SCRAMBLE_BYTES = 100000 }; /* which are read within a frame */

/* ---- Solves ---- */

static void delete_solve(game_timer *timer, place_context *context, solve_record solve) {
    timer_session *session = &timer->session;
    if (!timer_change(timer, context->services,
                      (times_change){.kind = TIMES_DELETE, .solve = solve})) {
        return;
    }
    if (session->deleted_count == MOST_UNDELETES) {
        ARRAY_REMOVE(session->deleted, session->deleted_count, 0, 1);
    }
    session->deleted[session->deleted_count++] = solve;
    timer->deleted_at = context->board->history.revision;
}

static void undelete(game_timer *timer, game_services *services) {
    timer_session *session = &timer->session;
    const solve_record *deleted = session_last_deleted(session);
    if (deleted != NULL &&
        timer_change(timer, services, (times_change){.kind = TIMES_RESTORE, .solve = *deleted})) {
        session->deleted_count--;
        session_reveal(session, deleted->id);
    }
}

static void act_on_solve(game_timer *timer, place_context *context, timer_action action,
                         const solve_record *solve) {
    /* An edit carries no text, which would not outlast its database. */
    solve_record edited = {.id = solve->id, .ms = solve->ms, .penalty = solve->penalty};
    const solve_penalty penalty = action == TIMER_DNF        ? PENALTY_DNF
                                  : action == TIMER_PLUS_TWO ? PENALTY_PLUS_TWO
                                                             : PENALTY_NONE;
    if (action == TIMER_CHOOSE && timer->page == PAGE_AVERAGE) {
        session_reveal(&timer->session, solve->id);
        timer_turn_to(timer, PAGE_TIMES);
    } else if (action == TIMER_CHOOSE) {
        session_choose(&timer->session, solve->id);
    } else if (action == TIMER_DELETE) {
        delete_solve(timer, context, edited);
    } else if (penalty != solve->penalty) {
        edited.penalty = penalty;
        timer_change(timer, context->services,
                     (times_change){.kind = TIMES_PENALTY, .solve = edited});
    }
}

/* Its scramble becomes the next one. */
static void solve_again(game_timer *timer, place_context *context) {
    const int size = timer->size;
    rubik_error error;
    if (timer->review.setup.cube.size != size) {
        return;
    }
    if (scrambles_put_first(&timer->scrambles[timer_mode_in_use(timer)],
                            timer->session.chosen.scramble, size, &error) == RUBIK_OK) {
        timer_take_listed(timer, context);
    } else {
        notices_add(&context->services->notices, NOTICE_PROBLEM,
                    "That scramble cannot be used: %s.", error.message);
    }
}

static void previous_scramble(game_timer *timer, place_context *context) {
    if (scrambles_step_back(&timer->scrambles[timer_mode_in_use(timer)],
                            timer_steps_to_previous(timer))) {
        timer_turn_to(timer, PAGE_TIMES);
        context->then = (game_command){.id = COMMAND_SHUFFLE, .value = SHUFFLE_GOES_BACK};
    }
}

static void open_coach(game_timer *timer, place_context *context, bool for_solve) {
    if (!for_solve || timed_moves_are_in(&timer->session.chosen)) {
        timer->coached = for_solve ? timer->session.chosen.id : 0;
        context->go_to = PLACE_COACH;
    }
}

static void open_entry(game_timer *timer, place_context *context, int kind) {
    const solve_record *chosen = &timer->session.chosen;
    const bool is_possible = kind == ENTRY_COMMENT ? chosen->id != 0
                             : kind == ENTRY_CORRECTION
                                 ? chosen->id != 0 && !timed_moves_are_in(chosen)
                             : kind == ENTRY_TIME ? !timer->on_screen
                                                  : kind >= 0 && kind < ENTRY_KINDS;
    if (is_possible && kind == ENTRY_TIME) {
        timer_show(timer, timer_target(timer));
    }
    if (is_possible) {
        timer->entry.kind = (entry_kind)kind;
        context->go_to = PLACE_TIMER_ENTRY;
    }
}

/* ---- Sessions ---- */

static void step_session(game_timer *timer, int step) {
    const session_list *list = &timer->list;
    if (list->count == 0) {
        return;
    }
    const size_t by = step > 0 ? 1 : list->count - 1;
    if (timer->page == PAGE_MERGE || timer->page == PAGE_REMOVED) {
        timer->row = (timer->row + by) % list->count;
    } else {
        const size_t index = session_list_index(list, session_shown(&timer->session));
        timer_show(timer, list->items[(index + by) % list->count]);
    }
}

static void turn_list(game_timer *timer, int step) {
    const size_t first = timer->row / LIST_PAGE * LIST_PAGE;
    if (step > 0 ? first + LIST_PAGE < timer->list.count : first > 0) {
        timer->row = step > 0 ? first + LIST_PAGE : first - LIST_PAGE;
    }
}

static void pick_row(game_timer *timer, game_services *services, size_t row) {
    if (row >= timer->list.count) {
        return;
    }
    const session_ref session = timer->list.items[row];
    if (timer->page == PAGE_MERGE) {
        session_edit_merge(timer, services, session);
    } else if (timer->page == PAGE_REMOVED) {
        session_edit_revive(timer, services, session.stored);
    } else {
        timer_show(timer, session);
        return;
    }
    timer_turn_to(timer, PAGE_SESSIONS);
}

/* ---- Commands ---- */

static void act_on_sessions(game_timer *timer, place_context *context, timer_action action,
                            int value) {
    game_services *services = context->services;
    switch (action) {
    case TIMER_SESSION:
        step_session(timer, value);
        break;
    case TIMER_OWN_SESSION:
        timer_show(timer, timer_target(timer));
        break;
    case TIMER_LIST_PAGE:
        turn_list(timer, value);
        break;
    case TIMER_PICK_ROW:
        pick_row(timer, services, (size_t)value);
        break;
    case TIMER_USE_SESSION:
        session_edit_use(timer, context);
        break;
    case TIMER_DELETE_SESSION:
        session_edit_delete(timer, services);
        break;
    case TIMER_UNDO_SESSION:
        session_edit_undo(timer, services);
        break;
    case TIMER_EXPORT_SESSION:
        transfer_export(services, timer->session.key, &timer->times.unsaved);
        break;
    default:
        break;
    }
}

static void act_on_figures(game_timer *timer, place_context *context, timer_action action,
                           int value) {
    switch (action) {
    case TIMER_NAME_PHASES:
        stored_set_phases_cfop(context->services, value != 0);
        break;
    case TIMER_SHOW_AVERAGE:
        timer->average.cell = value;
        timer_turn_to(timer, PAGE_AVERAGE);
        break;
    case TIMER_STEP_AVERAGE:
        shown_average_step(&timer->average, &timer->session, value);
        break;
    case TIMER_COPY_AVERAGE:
        if (timer->page == PAGE_AVERAGE) {
            shown_average_copy(&timer->average, &timer->session, context->services);
        }
        break;
    default:
        act_on_sessions(timer, context, action, value);
        break;
    }
}

/* The size goes along, as it does from another tab. */
static void change_timed_cube(const game_timer *timer, place_context *context, int cube) {
    const int other = timer->on_screen ? timer_real_size(context) : context->view->cube->size;
    preferences_set(&context->services->preferences, SETTING_TIMED_CUBE, cube);
    context->go_to = timer_variant(context->view);
    if (context->go_to != context->view->in && other != timer->size &&
        (other >= BIG_CUBE_SIZE || timer->size >= BIG_CUBE_SIZE)) {
        context->then = (game_command){.id = COMMAND_SWITCH_SIZE, .value = timer->size};
    }
}

static void act(game_timer *timer, place_context *context, timer_action action, int value) {
    switch (action) {
    case TIMER_CUBE:
        change_timed_cube(timer, context, value);
        break;
    case TIMER_SHOW_PAGE:
        timer_turn_to(timer, value >= 0 && value < PAGE_COUNT ? (timer_page)value : PAGE_TIMES);
        break;
    case TIMER_TYPE:
        open_entry(timer, context, value);
        break;
    case TIMER_PREVIOUS_SCRAMBLE:
        previous_scramble(timer, context);
        break;
    case TIMER_PAGE:
        session_turn_page(&timer->session, value);
        break;
    case TIMER_STEP_SOLVE:
        session_step(&timer->session, value);
        break;
    case TIMER_BEST_SOLVE:
        session_reveal_best(&timer->session);
        break;
    case TIMER_UNDELETE:
        undelete(timer, context->services);
        break;
    case TIMER_SOLVE_AGAIN:
        solve_again(timer, context);
        break;
    case TIMER_REVIEW:
    case TIMER_COACH:
        open_coach(timer, context, action == TIMER_REVIEW);
        break;
    default:
        act_on_figures(timer, context, action, value);
        break;
    }
}

bool timer_command(game_timer *timer, place_context *context, const game_command *command) {
    const timer_action action = (timer_action)command->subject;
    if (command->id == COMMAND_ESCAPE && context->view->panel == PANEL_NONE &&
        timer->page != PAGE_TIMES) {
        const bool is_deeper = timer->page == PAGE_MERGE || timer->page == PAGE_REMOVED;
        timer_turn_to(timer, is_deeper ? PAGE_SESSIONS : PAGE_TIMES);
    } else if (command->id == COMMAND_DOWNLOAD_TIMES) {
        transfer_export(context->services, NULL, &timer->times.unsaved);
    } else if (command->id == COMMAND_OPEN_COACH) {
        open_coach(timer, context, false);
    } else if (command->id != COMMAND_IN_PLACE) {
        return false;
    } else if (action >= TIMER_CHOOSE && action <= TIMER_DELETE) {
        const solve_record *solve = session_solve(&timer->session, (uint32_t)command->value);
        if (solve != NULL) {
            act_on_solve(timer, context, action, solve);
        }
    } else {
        act(timer, context, action, command->value);
    }
    return true;
}

/* ---- Keys ---- */

typedef struct {
    int position; /* keys go by place, as some layouts need Shift for their digits */
    uint8_t modifiers;
    game_command command;
} timer_binding;

#define ACTION(action, number)                                                                     \
    { .id = COMMAND_IN_PLACE, .subject = (action), .value = (number) }

/* Where csTimer has a key for it, this is that key. Letters alone turn the cube on screen. */
static const timer_binding everywhere[] = {
    {KEY_LEFT, MODIFIER_ALT, ACTION(TIMER_PREVIOUS_SCRAMBLE, 0)},
    {KEY_RIGHT, MODIFIER_ALT, {.id = COMMAND_SHUFFLE}},
    {KEY_UP, MODIFIER_ALT, ACTION(TIMER_SESSION, -1)},
    {KEY_DOWN, MODIFIER_ALT, ACTION(TIMER_SESSION, 1)},
    {KEY_UP, MODIFIER_CTRL, ACTION(TIMER_STEP_SOLVE, 1)},
    {KEY_DOWN, MODIFIER_CTRL, ACTION(TIMER_STEP_SOLVE, -1)},
    {KEY_HOME, MODIFIER_CTRL, ACTION(TIMER_BEST_SOLVE, 0)},
    {'4', MODIFIER_CTRL, ACTION(TIMER_TYPE, ENTRY_COMMENT)},
    {'5', MODIFIER_CTRL, ACTION(TIMER_TYPE, ENTRY_CORRECTION)},
    {'l', MODIFIER_ALT, ACTION(TIMER_SHOW_AVERAGE, 0)},
    {'s', MODIFIER_ALT, ACTION(TIMER_SHOW_PAGE, PAGE_SESSIONS)},
    {'o', MODIFIER_ALT, ACTION(TIMER_SHOW_PAGE, PAGE_OPTIONS)},
    {'n', MODIFIER_ALT, ACTION(TIMER_TYPE, ENTRY_NEW_SESSION)},
    {'e', MODIFIER_ALT, ACTION(TIMER_TYPE, ENTRY_SCRAMBLES)},
    {'v', MODIFIER_ALT, ACTION(TIMER_TYPE, ENTRY_AVERAGES)},
    {'a', MODIFIER_ALT, ACTION(TIMER_SOLVE_AGAIN, 0)},
    {'r', MODIFIER_ALT, ACTION(TIMER_REVIEW, 0)},
    {'c', MODIFIER_ALT, ACTION(TIMER_COACH, 0)},
    {'f', MODIFIER_ALT, {.id = COMMAND_OPEN_SCRAMBLE_GUIDE}},
    {'i', MODIFIER_ALT, {.id = COMMAND_OPEN_FILE}},
    {'x', MODIFIER_ALT, {.id = COMMAND_DOWNLOAD_TIMES}}};

static const timer_binding in_average[] = {{KEY_LEFT, 0, ACTION(TIMER_STEP_AVERAGE, -1)},
                                           {KEY_RIGHT, 0, ACTION(TIMER_STEP_AVERAGE, 1)},
                                           {'c', MODIFIER_CTRL, ACTION(TIMER_COPY_AVERAGE, 0)}};

static const timer_binding in_lists[] = {{KEY_UP, 0, ACTION(TIMER_SESSION, -1)},
                                         {KEY_DOWN, 0, ACTION(TIMER_SESSION, 1)}};

static const timer_binding in_sessions[] = {
    {KEY_ENTER, 0, ACTION(TIMER_USE_SESSION, 0)},
    {KEY_F1 + 1, 0, ACTION(TIMER_TYPE, ENTRY_RENAME)},
    {KEY_DELETE, 0, ACTION(TIMER_DELETE_SESSION, 0)},
    {'m', MODIFIER_ALT, ACTION(TIMER_SHOW_PAGE, PAGE_MERGE)},
    {'b', MODIFIER_ALT, ACTION(TIMER_SHOW_PAGE, PAGE_REMOVED)},
    {'x', MODIFIER_ALT | MODIFIER_SHIFT, ACTION(TIMER_EXPORT_SESSION, 0)}};

/* Only a key that steps may repeat. */
static bool take_among(const timer_binding *bindings, size_t count, place_context *context,
                       const key_event *event) {
    for (size_t i = 0; i < count; i++) {
        const bool is_letter = bindings[i].position >= 'a' && bindings[i].position <= 'z';
        if ((is_letter ? event->key : event->position) == bindings[i].position &&
            event->position_modifiers == bindings[i].modifiers) {
            if (!event->repeated || event->key == KEY_UP || event->key == KEY_DOWN) {
                context->then = bindings[i].command;
            }
            return true;
        }
    }
    return false;
}

#define TAKE_AMONG(bindings) take_among(bindings, COUNT_OF(bindings), context, event)

static bool take_list_key(game_timer *timer, place_context *context, const key_event *event) {
    const timer_binding picking[] = {{KEY_ENTER, 0, ACTION(TIMER_PICK_ROW, (int)timer->row)}};
    if (key_is_undo(event)) {
        session_edit_undo(timer, context->services);
        return true;
    }
    return TAKE_AMONG(in_lists) ||
           (timer->page == PAGE_SESSIONS ? TAKE_AMONG(in_sessions) : TAKE_AMONG(picking));
}

static bool take_solve_key(game_timer *timer, place_context *context, const key_event *event) {
    const int order = (int)timer->session.chosen.order;
    const timer_binding bindings[] = {{'1', MODIFIER_CTRL, ACTION(TIMER_NO_PENALTY, order)},
                                      {'2', MODIFIER_CTRL, ACTION(TIMER_PLUS_TWO, order)},
                                      {'3', MODIFIER_CTRL, ACTION(TIMER_DNF, order)},
                                      {KEY_DELETE, MODIFIER_CTRL, ACTION(TIMER_DELETE, order)}};
    if (key_is_undo(event) && timer->session.deleted_count > 0 &&
        timer->deleted_at == context->board->history.revision) {
        undelete(timer, context->services);
        return true;
    }
    return timer->session.chosen.id != 0 && TAKE_AMONG(bindings);
}

static bool take_real_key(place_context *context, const key_event *event) {
    const int phases = (services_setting(context->services, SETTING_PHASES) + 1) %
                       setting_choice_count(SETTING_PHASES);
    const timer_binding bindings[] = {
        {KEY_ENTER, 0, ACTION(TIMER_TYPE, ENTRY_TIME)},
        {'p', MODIFIER_ALT, {.id = COMMAND_SET, .subject = SETTING_PHASES, .value = phases}}};
    return TAKE_AMONG(bindings);
}

bool timer_key(game_timer *timer, place_context *context, const key_event *event) {
    const timer_binding scrambling[] = {everywhere[0], everywhere[1]};
    if (event->released || timer->attempt.phase == ATTEMPT_RUNNING) {
        return false;
    }
    if (timer->attempt.phase == ATTEMPT_READY) {
        return TAKE_AMONG(scrambling);
    }
    return (timer->page >= PAGE_SESSIONS && take_list_key(timer, context, event)) ||
           (timer->page == PAGE_AVERAGE && TAKE_AMONG(in_average)) ||
           take_solve_key(timer, context, event) || TAKE_AMONG(everywhere) ||
           (!timer->on_screen && take_real_key(context, event));
}

/* ---- Files ---- */

bool timer_wants_text(const game_view *view) {
    (void)view;
    return true;
}

/* A file of times fails at its first line, so trying costs nothing. */
static bool take_as_scrambles(game_timer *timer, place_context *context, const text_buffer *text) {
    scramble_list *list = &timer->scrambles[timer_mode_in_use(timer)];
    const char *lines = text_buffer_text(text);
    rubik_error error;
    if (text->length > MOST_SCRAMBLE_BYTES || strlen(lines) != text->length ||
        cursor_is_blank(cursor_of(lines)) || timer->attempt.phase == ATTEMPT_RUNNING ||
        scrambles_read(list, lines, timer->size, &error) != RUBIK_OK) {
        return false;
    }
    const size_t count = scrambles_waiting(list);
    notices_add(&context->services->notices, NOTICE_PLAIN, "Took %zu %s to be timed.", count,
                count == 1 ? "scramble" : "scrambles");
    timer_turn_to(timer, PAGE_TIMES);
    timer_take_listed(timer, context);
    return true;
}

void timer_take_file(void *state, place_context *context, const char *name, text_buffer *text) {
    game_timer *timer = state;
    if (!take_as_scrambles(timer, context, text)) {
        transfer_import(&timer->transfer, context->services, name, text);
    }
}

/* A paste may be a cube for the one on screen, so the reader of cubes tells which it is. */
bool timer_paste(void *state, place_context *context, const char *text) {
    const game_timer *timer = state;
    if (timer->on_screen && timer->page != PAGE_SESSIONS) {
        return false;
    }
    text_buffer copy = {0};
    text_buffer_add_string(&copy, text);
    timer_take_file(state, context, "", &copy);
    text_buffer_free(&copy);
    return true;
}
