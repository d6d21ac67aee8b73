/* Timing a real cube: hold Space, let go to start, and press any key to stop. With inspection, a
 * first press of Space starts that. No command that could change the game's cube gets through. */
#include "viewer/game/modes/timer/timer.h"

#include "core/base/array.h"
#include "viewer/game/game.h"

enum {
    DEAF_MS = 400,
    SAME_MOMENT_MS = 20 /* between the events that one change of focus causes */
};

static const char *own_session(const game_state *game) {
    return times_own_session(game->timer.real.size, false);
}

static int shuffle_size(const game_state *game) {
    return game->timer.real.size;
}

/* A scramble that was on show stays, as the person may have made it already. */
static bool enter(game_state *game) {
    real_cube *real = &game->timer.real;
    real->size = real->size != 0 ? real->size : game_cube(game)->size;
    return timer_open(game, own_session(game));
}

static void leave(game_state *game) {
    game->timer.attempt = (timed_attempt){0};
    game->timer.real.holding = false;
    review_stop(&game->timer.review);
}

bool real_is_set(const real_cube *real, game_time now) {
    return real->holding && now >= real->held_at + HOLD_MS;
}

static game_time tick(game_state *game) {
    real_cube *real = &game->timer.real;
    if (!real->scrambled && shuffle_take(game, &real->scramble)) {
        real->scrambled = true;
        real->cube = cube_fresh(real->size);
        cube_apply_all(&real->cube, real->scramble.moves, (size_t)real->scramble.length);
    }
    const game_time next = attempt_next_change(&game->timer.attempt, game->now);
    return real->holding && !real_is_set(real, game->now) ? fmin(next, real->held_at + HOLD_MS)
                                                          : next;
}

static void next_scramble(game_state *game, int size) {
    game->timer.real.size = size;
    game->timer.real.scrambled = false;
    sheet_show(game, own_session(game));
    shuffle_retry(game);
}

static void stop(game_state *game, game_time time) {
    real_cube *real = &game->timer.real;
    attempt_end(&game->timer.attempt, time);
    real->deaf_until = time + DEAF_MS;
    timer_keep(game, real->size, real->scramble.moves, (size_t)real->scramble.length,
               (solve_record){0});
    next_scramble(game, real->size);
}

/* ---- Keys ---- */

static void press_space(game_state *game, game_time time) {
    game_timer *timer = &game->timer;
    if (timer->attempt.phase == ATTEMPT_NONE && game_setting(game, SETTING_INSPECTION)) {
        timer_get_ready(game, own_session(game), time);
    } else {
        timer->real.holding = true;
        timer->real.held_at = time;
    }
}

static void release_space(game_state *game, game_time time) {
    game_timer *timer = &game->timer;
    if (real_is_set(&timer->real, time)) {
        if (timer->attempt.phase == ATTEMPT_NONE) {
            timer_get_ready(game, own_session(game), time);
        }
        attempt_start(&timer->attempt, time);
    }
    timer->real.holding = false;
}

static bool take_key(game_state *game, const key_event *event) {
    const real_cube *real = &game->timer.real;
    const bool pressed = !event->released && !event->repeated;
    if (game->timer.attempt.phase == ATTEMPT_RUNNING) {
        if (pressed) {
            stop(game, event->time);
        }
        return true;
    }
    if (event->time < real->deaf_until || event->repeated) {
        return true;
    }
    if (event->key == KEY_SPACE) {
        if (event->released) {
            release_space(game, event->time);
        } else if (real->scrambled) {
            press_space(game, event->time);
        }
        return true;
    }
    return timer_key(game, event);
}

/* A window that loses the focus is told first that its keys were let go, which is no start. A
 * clock that is really running goes on. */
static void focus(game_state *game, bool gained, game_time time) {
    timed_attempt *attempt = &game->timer.attempt;
    if (gained) {
        sheet_catch_up(game);
        return;
    }
    game->timer.real.holding = false;
    if (attempt->phase == ATTEMPT_RUNNING && time - attempt->started_at < SAME_MOMENT_MS) {
        attempt->phase = attempt->inspected ? ATTEMPT_READY : ATTEMPT_NONE;
    }
}

/* ---- Commands ---- */

static bool is_busy(const game_timer *timer) {
    return attempt_is_under_way(&timer->attempt) || timer->real.holding;
}

static bool allows(const game_state *game, command_id command) {
    static const command_id harmless[] = {
        COMMAND_SHUFFLE,     COMMAND_SWITCH_SIZE,   COMMAND_TIMER,     COMMAND_TOGGLE_OVERLAY,
        COMMAND_FULL_SCREEN, COMMAND_SHOW_COMMANDS, COMMAND_SHOW_MORE, COMMAND_SHOW_SETTINGS,
        COMMAND_SET,         COMMAND_SET_COLOUR,    COMMAND_MODE,      COMMAND_CANCEL_TABLES,
        COMMAND_COPY_STATE};
    bool listed = false;
    for (size_t i = 0; i < COUNT_OF(harmless); i++) {
        listed |= command == harmless[i];
    }
    return listed && !is_busy(&game->timer);
}

static bool take_command(game_state *game, const game_command *command) {
    game_timer *timer = &game->timer;
    if (command->id == COMMAND_ESCAPE && timer->attempt.phase == ATTEMPT_RUNNING) {
        stop(game, command->time);
    } else if (command->id == COMMAND_ESCAPE && is_busy(timer)) {
        timer->attempt = (timed_attempt){0};
        timer->real.holding = false;
    } else if (command->id == COMMAND_SHUFFLE) {
        next_scramble(game, timer->real.size);
    } else if (command->id == COMMAND_SWITCH_SIZE) {
        next_scramble(game, CUBE_MIN_SIZE + CUBE_MAX_OFFERED_SIZE - timer->real.size);
    } else if (command->id == COMMAND_MODE && command->subject == TIMER_REAL_SIZE) {
        const int size = command->value == 0 ? CUBE_MIN_SIZE : CUBE_MAX_OFFERED_SIZE;
        if (size != timer->real.size) {
            next_scramble(game, size);
        }
    } else {
        return timer_command(game, command);
    }
    return true;
}

/* Not the colours that the game's cube may have brought with it. */
static void own_palette(const game_state *game, cube_palette *palette) {
    *palette = palette_of(&game->settings, NULL);
}

const game_mode real_timer_mode = {.enter = enter,
                                   .leave = leave,
                                   .allows = allows,
                                   .command = take_command,
                                   .key = take_key,
                                   .focus = focus,
                                   .shuffle_size = shuffle_size,
                                   .tick = tick,
                                   .palette = own_palette,
                                   .full_shuffles = true};
