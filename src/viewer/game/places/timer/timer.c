#include "viewer/game/places/timer/timer.h"

#include "core/base/array.h"
#include "core/text/move_words.h"
#include "viewer/game/saving/rescue.h"

#include <stdlib.h>
#include <string.h>

enum { REVIEW_MS = 600 }; /* about as long as it takes to look up from the keys */

const game_timer *timer_of(const game_view *view) {
    return view->states[PLACE_TIMER];
}

const times_session *timer_shown_session(const game_view *view) {
    return timer_of(view)->session.stored;
}

const solve_record *timer_coached_solve(const game_view *view) {
    const timer_session *session = &timer_of(view)->session;
    const uint64_t id = timer_of(view)->coached;
    const size_t index = id != 0 ? session_index_of(session, id) : session->count;
    return index < session->count ? &session->stored->solves[index] : NULL;
}

const char *timer_own_session(const game_view *view) {
    const bool on_screen = view->in == PLACE_TIMER;
    return times_own_session(on_screen ? view->cube->size : timer_of(view)->real.size, on_screen);
}

bool timer_is_set(const real_cube *real, game_time now) {
    return real->holding && now >= real->held_at + HOLD_MS;
}

/* ---- The review ---- */

static void review_free(timer_review *review) {
    move_list_free(&review->setup.scramble);
    move_list_free(&review->moves);
    *review = (timer_review){0};
}

/* Starts again if another solve has been chosen. */
static void review_follow(timer_review *review, game_jobs *jobs, const timer_session *session) {
    const solve_record *solve = &session->chosen;
    if (solve->id == review->solve) {
        return;
    }
    review_free(review);
    jobs_cancel(jobs, JOB_REVIEW);
    review->solve = solve->id;
    timed_moves timed = {0};
    if (solve->id == 0 ||
        timed_moves_read(solve, session->stored->puzzle, &timed, NULL) != RUBIK_OK) {
        return;
    }
    free(timed.ms);
    review->moves = timed.moves;
    review->setup = (game_setup){
        .kind = SETUP_SHUFFLED, .cube = cube_fresh(timed.size), .scramble = timed.scramble};
    const move_list *scramble = &review->setup.scramble;
    cube_apply_all(&review->setup.cube, scramble->moves, scramble->count);
    jobs_ask(jobs, (job_request){.kind = JOB_REVIEW,
                                 .search = {.cube = review->setup.cube, .time_ms = REVIEW_MS}});
}

/* ---- Statistics ---- */

static bool shows_just_timed(const game_timer *timer) {
    return timer->just_timed != 0 && timer->session.chosen.id == timer->just_timed;
}

/* No time is a record until the log has been read, and news from it can change the answer. */
static void ask_for_statistics(game_timer *timer, game_services *services) {
    timer_session *session = &timer->session;
    const solve_record *solves = session->count > 0 ? session->stored->solves : NULL;
    times_result *results = times_results_of(solves, session->count);
    const size_t judged = timer->times.loaded && shows_just_timed(timer)
                              ? session_index_of(session, session->chosen.id)
                              : session->count;
    session->has_changed = false;
    if (results == NULL) {
        notices_add_no_memory(&services->notices);
        return;
    }
    jobs_ask(&services->jobs, (job_request){.kind = JOB_STATISTICS,
                                            .statistics = {results, session->count, judged}});
}

/* ---- Coming and going ---- */

place_id timer_variant(const game_view *view) {
    return view->settings->value[SETTING_TIMED_CUBE] == TIMED_REAL ? PLACE_REAL_TIMER : PLACE_TIMER;
}

void timer_free(void *state) {
    game_timer *timer = state;
    review_free(&timer->review);
    timed_moves_free(&timer->made);
    times_cache_free(&timer->times);
}

void timer_receive(void *state, game_services *services, job_result *result) {
    game_timer *timer = state;
    if (result->kind == JOB_REVIEW && result->ended && result->has_plan) {
        timer->review.solution = result->plan;
    } else if (result->kind == JOB_STATISTICS) {
        timer->session.statistics = result->statistics;
        timer->session.record_of = shows_just_timed(timer) ? result->record_of : 0;
    } else if (result->kind == JOB_SYNC_TIMES &&
               times_cache_receive(&timer->times, services, result)) {
        session_refresh(&timer->session, timer->times.database);
    }
}

game_time timer_save(void *state, game_services *services) {
    game_timer *timer = state;
    return times_cache_retry(&timer->times, services);
}

void timer_print_unsaved(const void *state, const game_services *services) {
    const game_timer *timer = state;
    rescue_times(timer->times.database, &timer->times.unsaved, &services->host);
}

bool timer_enter(game_timer *timer, game_services *services, const char *name) {
    if (!times_cache_sync(&timer->times, services)) {
        return false;
    }
    timer->session.name = NULL;
    session_show(&timer->session, timer->times.database, name);
    return true;
}

void timer_leave(void *state, place_context *context) {
    game_timer *timer = state;
    timer->attempt = (timed_attempt){0};
    timer->real.holding = false;
    session_choose(&timer->session, 0);
    timer_update(timer, context->services);
}

game_time timer_update(game_timer *timer, game_services *services) {
    if (timer->session.has_changed) {
        ask_for_statistics(timer, services);
    }
    review_follow(&timer->review, &services->jobs, &timer->session);
    return attempt_next_change(&timer->attempt, services->now);
}

void timer_get_ready(game_timer *timer, const game_services *services, const char *name,
                     game_time time) {
    timer->attempt = attempt_ready(time, services_setting(services, SETTING_INSPECTION) != 0);
    session_show(&timer->session, timer->times.database, name);
    session_choose(&timer->session, 0);
}

/* ---- Changing the solves ---- */

static bool change(game_timer *timer, game_services *services, times_change change) {
    const bool changed = times_cache_change(&timer->times, services, change);
    timer->session.record_of = 0;
    timer->just_timed = 0;
    session_refresh(&timer->session, timer->times.database);
    return changed;
}

void timer_keep(game_timer *timer, place_context *context, int size, const cube_move *scramble,
                size_t length, solve_record solve) {
    game_services *services = context->services;
    timer_session *session = &timer->session;
    char *text = text_moves_allocated(scramble, length);
    solve.scramble = text; /* with no memory for it, the time is still worth having */
    solve.date = services->host.date();
    solve.ms = attempt_ms(&timer->attempt, services->now);
    if (solve.penalty == PENALTY_NONE) {
        solve.penalty = attempt_penalty(&timer->attempt, services->now);
    }
    const bool on_screen = context->view->in == PLACE_TIMER;
    const times_change added = times_new_solve(timer->times.database, size, on_screen, solve);
    session_show(session, timer->times.database, added.session);

    if (change(timer, services, added)) {
        session->deleted_count = 0;
        session_reveal(session, added.solve.id);
        timer->just_timed = added.solve.id;
    }
    free(text);
    timer->attempt = (timed_attempt){0};
}

static void delete_solve(game_timer *timer, place_context *context, solve_record solve) {
    timer_session *session = &timer->session;
    if (!change(timer, context->services, (times_change){.kind = TIMES_DELETE, .solve = solve})) {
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
        change(timer, services, (times_change){.kind = TIMES_RESTORE, .solve = *deleted})) {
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
    if (action == TIMER_CHOOSE) {
        session_choose(&timer->session, solve->id);
    } else if (action == TIMER_DELETE) {
        delete_solve(timer, context, edited);
    } else if (penalty != solve->penalty) {
        edited.penalty = penalty;
        change(timer, context->services, (times_change){.kind = TIMES_PENALTY, .solve = edited});
    }
}

/* ---- Commands and keys ---- */

bool timer_command(game_timer *timer, place_context *context, const game_command *command) {
    const timer_action action = (timer_action)command->subject;
    game_services *services = context->services;
    if (command->id != COMMAND_IN_PLACE) {
        return false;
    }
    if (action == TIMER_CUBE) {
        preferences_set(&services->preferences, SETTING_TIMED_CUBE, command->value);
        context->go_to = timer_variant(context->view);
    } else if (action == TIMER_SESSION) {
        session_show_next(&timer->session, timer->times.database, command->value);
    } else if (action == TIMER_OWN_SESSION) {
        session_show(&timer->session, timer->times.database, timer_own_session(context->view));
    } else if (action == TIMER_PAGE) {
        session_turn_page(&timer->session, command->value);
    } else if (action == TIMER_UNDELETE) {
        undelete(timer, services);
    } else if (action >= TIMER_CHOOSE && action <= TIMER_DELETE) {
        const solve_record *solve = session_solve(&timer->session, (uint32_t)command->value);
        if (solve != NULL) {
            act_on_solve(timer, context, action, solve);
        }
    }
    return true;
}

/* The penalties have csTimer's keys, by place, as some layouts need Shift for their digits. */
bool timer_key(game_timer *timer, place_context *context, const key_event *event) {
    static const struct {
        int position;
        timer_action action;
    } keys[] = {{'1', TIMER_NO_PENALTY},
                {'2', TIMER_PLUS_TWO},
                {'3', TIMER_DNF},
                {KEY_DELETE, TIMER_DELETE}};
    if (event->released || event->position_modifiers != MODIFIER_CTRL ||
        attempt_is_under_way(&timer->attempt)) {
        return false;
    }
    if (event->key == 'z' && timer->session.deleted_count > 0 &&
        timer->deleted_at == context->board->history.revision) {
        undelete(timer, context->services);
        return true;
    }
    for (size_t i = 0; timer->session.chosen.id != 0 && i < COUNT_OF(keys); i++) {
        if (event->position == keys[i].position) {
            act_on_solve(timer, context, keys[i].action, &timer->session.chosen);
            return true;
        }
    }
    return false;
}
