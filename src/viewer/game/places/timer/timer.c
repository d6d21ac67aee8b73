#include "viewer/game/places/timer/timer.h"

#include "core/base/array.h"
#include "core/text/move_words.h"

#include <stdlib.h>

const game_timer *timer_of(const game_view *view) {
    return view->states[PLACE_SCREEN_TIMER];
}

bool timer_is_set(const real_cube *real, game_time now) {
    return real->holding && now >= real->held_at + HOLD_MS;
}

void timer_free(void *state) {
    game_timer *timer = state;
    review_free(&timer->review);
    times_cache_free(&timer->times);
}

void timer_receive(void *state, game_services *services, job_result *result) {
    game_timer *timer = state;
    if (result->kind == JOB_REVIEW && result->ended && result->has_plan) {
        timer->review.solution = result->plan;
    } else if (result->kind == JOB_SYNC_TIMES &&
               times_cache_receive(&timer->times, services, result)) {
        session_refresh(&timer->shown, timer->times.database);
    }
}

bool timer_enter(game_timer *timer, game_services *services, const char *session) {
    if (!times_cache_sync(&timer->times, services)) {
        return false;
    }
    timer->shown.name = NULL;
    session_show(&timer->shown, timer->times.database, session);
    return true;
}

void timer_leave(game_timer *timer, game_services *services) {
    timer->attempt = (timed_attempt){0};
    timer->real.holding = false;
    session_choose(&timer->shown, 0);
    timer_update(timer, services);
}

game_time timer_update(game_timer *timer, game_services *services) {
    review_follow(&timer->review, &services->jobs, &timer->shown);
    return attempt_next_change(&timer->attempt, services->now);
}

void timer_get_ready(game_timer *timer, const game_services *services, const char *session,
                     game_time time) {
    timer->attempt = attempt_ready(time, services_setting(services, SETTING_INSPECTION) != 0);
    session_show(&timer->shown, timer->times.database, session);
    session_choose(&timer->shown, 0);
}

void timer_keep(game_timer *timer, place_context *context, int size, const cube_move *scramble,
                size_t length, solve_record solve) {
    game_services *services = context->services;
    char *text = text_moves_allocated(scramble, length);
    solve.scramble = text; /* with no memory for it, the time is still worth having */
    solve.ms = attempt_ms(&timer->attempt, services->now);
    if (solve.penalty == PENALTY_NONE) {
        solve.penalty = attempt_penalty(&timer->attempt, services->now);
    }
    const bool on_screen = context->view->in == PLACE_SCREEN_TIMER;
    session_add(&timer->shown, &timer->times, services, size, on_screen, solve);
    free(text);
    timer->attempt = (timed_attempt){0};
}

static void act_on_solve(game_timer *timer, place_context *context, timer_action action,
                         const solve_record *solve) {
    if (solve == NULL) {
        return;
    }
    if (action == TIMER_CHOOSE) {
        session_choose(&timer->shown, solve->id);
    } else if (action == TIMER_DELETE) {
        session_delete(&timer->shown, &timer->times, context->services, *solve);
        timer->deleted_at = context->board->history.revision;
    } else {
        session_penalise(&timer->shown, &timer->times, context->services, *solve,
                         action == TIMER_DNF        ? PENALTY_DNF
                         : action == TIMER_PLUS_TWO ? PENALTY_PLUS_TWO
                                                    : PENALTY_NONE);
    }
}

bool timer_command(game_timer *timer, place_context *context, const game_command *command) {
    const timer_action action = (timer_action)command->subject;
    game_services *services = context->services;
    if (command->id != COMMAND_IN_PLACE) {
        return false;
    }
    if (action == TIMER_CUBE) {
        preferences_set(&services->preferences, SETTING_TIMED_CUBE, command->value);
        const bool real = services_setting(services, SETTING_TIMED_CUBE) == TIMED_REAL;
        context->go_to = real ? PLACE_REAL_TIMER : PLACE_SCREEN_TIMER;
    } else if (action == TIMER_SESSION) {
        session_show_next(&timer->shown, timer->times.database, command->value);
    } else if (action == TIMER_PAGE) {
        session_turn_page(&timer->shown, command->value);
    } else if (action == TIMER_UNDELETE) {
        session_undelete(&timer->shown, &timer->times, services);
    } else if (action >= TIMER_CHOOSE && action <= TIMER_DELETE) {
        act_on_solve(timer, context, action,
                     session_solve(&timer->shown, (uint32_t)command->value));
    }
    return true;
}

/* The penalties have csTimer's keys, by place, as some layouts need Shift for their digits. */
bool timer_key(game_timer *timer, place_context *context, const key_event *event) {
    static const struct {
        int place;
        timer_action action;
    } keys[] = {{'1', TIMER_NO_PENALTY},
                {'2', TIMER_PLUS_TWO},
                {'3', TIMER_DNF},
                {KEY_DELETE, TIMER_DELETE}};
    if (event->released || event->place_modifiers != MODIFIER_CTRL ||
        attempt_is_under_way(&timer->attempt)) {
        return false;
    }
    if (event->key == 'z' && timer->shown.deleted_count > 0 &&
        timer->deleted_at == context->board->history.revision) {
        session_undelete(&timer->shown, &timer->times, context->services);
        return true;
    }
    for (size_t i = 0; timer->shown.chosen.id != 0 && i < COUNT_OF(keys); i++) {
        if (event->place == keys[i].place) {
            act_on_solve(timer, context, keys[i].action, &timer->shown.chosen);
            return true;
        }
    }
    return false;
}
