#include "viewer/game/places/coach/coach.h"

#include "core/base/array.h"
#include "core/teach/review/review_words.h"
#include "viewer/game/places/coach/drills.h"
#include "viewer/game/places/timer/timer.h"

/* ---- Following the timer's session ---- */

static session_mark mark_of(const game_view *view) {
    const times_session *session = timer_shown_session(view);
    const times_database *database = timer_of(view)->times.database;
    const size_t count = session != NULL ? session->count : 0;
    return (session_mark){session, count, count > 0 ? session->solves[count - 1].id : 0,
                          database != NULL ? times_session_count(database) : 0};
}

static void await_advice(game_coach *coach, bool is_asked) {
    coach->advice = is_asked ? ADVICE_AWAITED : ADVICE_ABSENT;
    coach->shows_advice &= is_asked;
}

void coach_weigh_brought(game_coach *coach, game_services *services) {
    jobs_cancel(&services->jobs, JOB_COACH_SESSION);
    coach->shows_advice = false;
    await_advice(coach, sources_ask_for_own_focus(services, &coach->shown, &coach->list));
}

/* The solve with this id, or failing that the newest that has moves. */
static void show_from_session(game_coach *coach, place_context *context, uint64_t id) {
    const times_session *session = timer_shown_session(context->view);
    jobs_cancel(&context->services->jobs, JOB_COACH_SESSION);
    await_advice(coach,
                 coach->session_has_moves && sources_ask_for_focus(context->services, session));
    if (!coach->session_has_moves) {
        coach->shown.source = SHOWN_NOTHING;
        coach->shown.is_reviewed = coach->shown.has_older = coach->shown.has_newer = false;
        return;
    }
    size_t index = id != 0 ? session_index_of(&timer_of(context->view)->session, id) : SIZE_MAX;
    index = index < session->count ? index : sources_find_solve(session, session->count - 1, -1);
    sources_show_record(&coach->shown, context->services, session, index);
}

static void take_session(game_coach *coach, place_context *context) {
    const times_session *session = timer_shown_session(context->view);
    coach->followed = mark_of(context->view);
    coach->session_has_moves =
        session != NULL && sources_find_solve(session, session->count - 1, -1) < session->count;
    const times_session *other =
        coach->session_has_moves
            ? NULL
            : sources_newest_with_moves(timer_of(context->view)->times.database);
    coach->other_session = safe_text_of(other != NULL ? other->name : "");
}

static bool has_session_changed(const game_coach *coach, const game_view *view) {
    const session_mark now = mark_of(view);
    const session_mark *then = &coach->followed;
    return now.session != then->session || now.count != then->count || now.newest != then->newest ||
           now.session_count != then->session_count;
}

/* The log may be read late, and another window may add to it. */
static void follow_session(game_coach *coach, place_context *context) {
    if (!has_session_changed(coach, context->view)) {
        return;
    }
    take_session(coach, context);
    if (coach->shown.source == SHOWN_NOTHING || coach->shown.source == SHOWN_SESSION) {
        show_from_session(coach, context, coach->shown.id);
    }
}

static bool enter(void *state, place_context *context) {
    game_coach *coach = state;
    coach->shown.replay.animation.clock = context->services->now;
    if (context->view->in == PLACE_COACH_ENTRY) {
        return true;
    }
    timer_open_session(context);
    const solve_record *chosen = timer_coached_solve(context->view);
    const bool goes_on =
        coach->is_drilling && chosen == NULL && !has_session_changed(coach, context->view);
    coach->is_drilling = coach->shows_advice = false;
    if (goes_on && coach->shown.source != SHOWN_SESSION) {
        coached_find_lines(&coach->shown.solve, &context->services->algorithms);
        replay_choose_step(&coach->shown.replay, &coach->shown.solve, coach->shown.replay.step);
        coach_weigh_brought(coach, context->services);
        return true;
    }
    coach->shown.id = goes_on ? coach->shown.id : 0;
    take_session(coach, context);
    show_from_session(coach, context, chosen != NULL ? chosen->id : coach->shown.id);
    return true;
}

static void leave(void *state, place_context *context) {
    game_coach *coach = state;
    coach->shown.replay.playing = false;
    coach->is_drilling = context->go_to == PLACE_DRILL && coach->shown.is_reviewed;
    if (context->go_to != PLACE_COACH_ENTRY) {
        jobs_cancel(&context->services->jobs, JOB_COACH_SESSION);
    }
}

static game_time update(void *state, place_context *context, const board_change *change) {
    (void)change;
    game_coach *coach = state;
    shown_solve *shown = &coach->shown;
    follow_session(coach, context);
    shown->replay.is_abrupt = services_setting(context->services, SETTING_REDUCED_MOTION) != 0;
    return shown->is_reviewed ? replay_tick(&shown->replay, &shown->solve, context->services->now)
                              : TIME_NEVER;
}

static void receive(void *state, game_services *services, job_result *result) {
    game_coach *coach = state;
    shown_solve *shown = &coach->shown;
    const bool is_good = result->status == RUBIK_OK;
    if (result->kind == JOB_COACH_SESSION) {
        coach->advice = is_good ? ADVICE_GIVEN : ADVICE_ABSENT;
        coach->report = result->coach.report;
    } else if (result->kind == JOB_COACH) {
        const bool is_other_method =
            is_good && result->coach.review.method != shown->solve.review.method;
        shown->is_searching = false;
        shown->solve.review = is_good ? result->coach.review : shown->solve.review;
        coached_find_lines(&shown->solve, &services->algorithms);
        if (is_other_method) {
            replay_seek(&shown->replay, &shown->solve, shown->replay.made);
        }
    } else {
        return;
    }
    if (!is_good) {
        notices_add_error(&services->notices, "The coach could not finish", &result->error);
    }
}

/* ---- Reconstructions ---- */

/* Timed moves are one solve, or else an export, whose session is shown once it is imported. False
 * for any other text. It may take the text over. */
static bool take_timed(game_coach *coach, place_context *context, const char *name,
                       text_buffer *text) {
    if (!sources_has_stamps(cursor_over(text->bytes, text->length))) {
        return false;
    }
    if (sources_show_stamped(&coach->shown, context->services, text->bytes)) {
        coach_weigh_brought(coach, context->services);
    } else {
        show_from_session(coach, context, 0);
        coach->shown.id = 0;
        timer_import(context, name, text);
    }
    return true;
}

/* Any other paste is one solve, whatever its empty lines. */
static bool has_several_scrambles(text_cursor text) {
    int count = 0;
    while (count < 2 && !cursor_at_end(text)) {
        count += cursor_holds(cursor_take_line(&text), "// scramble");
    }
    return count == 2;
}

static bool paste(void *state, place_context *context, const char *text) {
    static const char name[] = "The pasted text";
    text_buffer copy = {0};
    text_buffer_add_string(&copy, text);
    const bool is_taken = !copy.failed && take_timed(state, context, name, &copy);
    text_buffer_free(&copy);
    if (!is_taken && has_several_scrambles(cursor_of(text))) {
        collection_ask_for_list(context->services, name, text, 3);
    } else if (!is_taken) {
        collection_ask(context->services, INPUT_PASTE, text, 3);
    }
    return true;
}

static bool wants_text(const game_view *view) {
    (void)view;
    return true;
}

static void take_file(void *state, place_context *context, const char *name, text_buffer *text) {
    if (!take_timed(state, context, name, text)) {
        collection_ask_for_list(context->services, name, text->bytes, 3);
    }
}

static void take_cubes(void *state, place_context *context, cube_list *cubes) {
    game_coach *coach = state;
    cube_list_free(&coach->list);
    coach->list = *cubes;
    *cubes = (cube_list){0};
    sources_show_listed(&coach->shown, context->services, &coach->list, 0);
    coach_weigh_brought(coach, context->services);
}

static void free_state(void *state) {
    game_coach *coach = state;
    cube_list_free(&coach->list);
}

/* ---- Commands ---- */

static void show_neighbour(game_coach *coach, place_context *context, int by) {
    shown_solve *shown = &coach->shown;
    if (!(by < 0 ? shown->has_older : shown->has_newer)) {
        return;
    }
    const size_t next = by < 0 ? shown->index - 1 : shown->index + 1;
    const times_session *session = timer_shown_session(context->view);
    if (shown->source == SHOWN_LIST) {
        sources_show_listed(shown, context->services, &coach->list, next);
        return;
    }
    const size_t index = sources_find_solve(session, next, by < 0 ? -1 : 1);
    if (index < session->count) {
        sources_show_record(shown, context->services, session, index);
    }
}

static void show_other_session(game_coach *coach, place_context *context) {
    game_timer *timer = context->states[PLACE_TIMER];
    const times_session *other = sources_newest_with_moves(timer->times.database);
    if (other != NULL) {
        timer_show(timer, session_ref_of(other));
        take_session(coach, context);
        show_from_session(coach, context, 0);
    }
}

static void copy_review(const coached_solve *solve, place_context *context) {
    const review_input input = coached_input(solve);
    text_buffer text = {0};
    review_write_for(&context->services->algorithms, &input, &solve->review,
                     &context->view->palette.names, &text);
    if (text.failed) {
        notices_add_no_memory(&context->services->notices);
    } else if (services_copy(context->services, text.bytes)) {
        notices_add(&context->services->notices, NOTICE_PLAIN, "The review is copied.");
    }
    text_buffer_free(&text);
}

static void act_on_solve(shown_solve *shown, place_context *context, coach_action action,
                         int value) {
    solve_replay *replay = &shown->replay;
    const coached_solve *solve = &shown->solve;
    replay_tick(replay, solve, context->services->now);
    switch (action) {
    case COACH_STEP:
        replay_choose_step(replay, solve, value);
        break;
    case COACH_SEEK:
        replay_seek_point(replay, solve, value);
        break;
    case COACH_NUDGE:
        replay_nudge(replay, solve, value < 0 ? -1 : 1);
        break;
    case COACH_PLAY:
        replay_toggle(replay, solve);
        break;
    case COACH_PLAY_LINE:
        replay_play_step(replay, solve,
                         value >= 0 && value < LINE_COUNT
                             ? (replay_line)value
                             : coached_better_line(solve, replay->step));
        break;
    case COACH_DRILL_CASE:
        coach_drill_case(solve, replay->step, context);
        break;
    case COACH_SPEED:
        replay->speed = (replay->speed + 1) % REPLAY_SPEEDS;
        break;
    case COACH_COPY:
        copy_review(solve, context);
        break;
    default:
        break;
    }
}

static void act(game_coach *coach, place_context *context, coach_action action, int value) {
    if (action == COACH_NEIGHBOUR) {
        show_neighbour(coach, context, value);
    } else if (action == COACH_SESSION) {
        show_from_session(coach, context, 0);
    } else if (action == COACH_OTHER_SESSION) {
        show_other_session(coach, context);
    } else if (action == COACH_TURN_PAGE) {
        coach->shows_advice = !coach->shows_advice && coach->advice != ADVICE_ABSENT;
    } else if (action == COACH_DRILL && coach_can_drill(coach) && value >= 0 &&
               value < coach->report.advice_count) {
        coach_drill_advice(&coach->report.advice[value], context);
    } else if (coach->shown.is_reviewed) {
        act_on_solve(&coach->shown, context, action, value);
    }
}

static bool take_command(void *state, place_context *context, const game_command *command) {
    if (command->id == COMMAND_IN_PLACE) {
        act(state, context, (coach_action)command->subject, command->value);
    } else if (command->id == COMMAND_OPEN_TYPING) {
        context->go_to = PLACE_COACH_ENTRY;
    } else if (command->id == COMMAND_COPY_MOVES) {
        act(state, context, COACH_COPY, 0);
    } else if (command->id == COMMAND_ESCAPE && context->view->panel == PANEL_NONE) {
        context->go_to = timer_variant(context->view);
    } else {
        return false;
    }
    return true;
}

static bool take_key(void *state, place_context *context, const key_event *event) {
    game_coach *coach = state;
    const solve_replay *replay = &coach->shown.replay;
    const struct {
        int key;
        coach_action action;
        int value;
    } keys[] = {
        {KEY_SPACE, COACH_PLAY, 0},
        {KEY_LEFT, COACH_NUDGE, -1},
        {KEY_RIGHT, COACH_NUDGE, 1},
        {KEY_UP, COACH_STEP, replay->step - 1},
        {KEY_DOWN, COACH_STEP, replay->step + 1},
        {KEY_HOME, COACH_SEEK, 0},
        {KEY_END, COACH_SEEK, COACH_SEEK_STEPS},
        {KEY_PAGE_UP, COACH_NEIGHBOUR, -1},
        {KEY_PAGE_DOWN, COACH_NEIGHBOUR, 1},
        {'a', COACH_PLAY_LINE, LINE_OWN},
        {'b', COACH_PLAY_LINE, -1},
        {'c', COACH_PLAY_LINE, LINE_TAUGHT},
        {'p', COACH_DRILL_CASE, 0},
        {'w', COACH_TURN_PAGE, 0},
        {'s', COACH_SPEED, 0},
        {'d', COACH_DRILL, 0},
    };
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (keys[i].key == event->key && event->modifiers == 0 && !event->released) {
            if (!event->repeated || event->key >= KEY_LEFT) {
                act(coach, context, keys[i].action, keys[i].value);
            }
            return true;
        }
    }
    return false;
}

/* ---- The cube ---- */

static bool allows(const game_view *view, command_id command) {
    (void)view;
    return command != COMMAND_SWITCH_SIZE && command != COMMAND_SHARE;
}

static place_cube shown_cube(const game_view *view) {
    return coach_of(view)->shown.is_reviewed
               ? (place_cube){.state = cube_to_letters(&view->look.cube)}
               : (place_cube){.absent = "No solve is on show."};
}

/* The solver saw the whole cube. Another line is easier to follow with the rest grey. */
static void show(const game_view *view, cube_look *look, cube_palette *palette) {
    const shown_solve *shown = &coach_of(view)->shown;
    *palette = palette_of(view->settings, shown->has_scheme ? &shown->scheme : NULL);
    if (!shown->is_reviewed) {
        *look = (cube_look){.cube = cube_fresh(3), .dimmed = sticker_set_all(3)};
        return;
    }
    *look = animation_look(&shown->replay.animation);
    if (shown->replay.line != LINE_OWN) {
        sticker_set goal;
        replay_cube(&shown->replay, &shown->solve, shown->replay.line, &goal);
        look->dimmed = sticker_set_without(sticker_set_all(3),
                                           animation_trace_back(&shown->replay.animation, goal));
    }
}

const game_place coach_place = {.tab = TAB_TIMER,
                                .state_size = sizeof(game_coach),
                                .free = free_state,
                                .hides_cube = true,
                                .enter = enter,
                                .leave = leave,
                                .command = take_command,
                                .key = take_key,
                                .paste = paste,
                                .wants_text = wants_text,
                                .file = take_file,
                                .cubes = take_cubes,
                                .update = update,
                                .receive = receive,
                                .allows = allows,
                                .other_cube = shown_cube,
                                .show = show};
