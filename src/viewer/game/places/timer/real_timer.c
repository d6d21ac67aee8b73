/* Timing a real cube: hold Space, let go to start, and press any key to stop. With inspection, a
 * first press of Space starts that. No command that could change the game's cube gets through. */
#include "core/base/array.h"
#include "viewer/game/command.h"
#include "viewer/game/places/timer/timer.h"

enum {
    DEAF_MS = 400,
    SAME_MOMENT_MS = 20 /* between the events that one change of focus causes */
};

static const char *own_session(const game_timer *timer) {
    return times_own_session(timer->real.size, false);
}

static void next_scramble(game_timer *timer, place_context *context, int size) {
    timer->real.size = size;
    timer->real.scrambled = false;
    session_show(&timer->session, timer->times.database, own_session(timer));
    shuffle_retry(context->shuffle, &context->services->jobs);
}

static void stop(game_timer *timer, place_context *context, game_time time) {
    real_cube *real = &timer->real;
    attempt_end(&timer->attempt, time);
    real->deaf_until = time + DEAF_MS;
    timer_keep(timer, context, real->size, real->scramble.moves, (size_t)real->scramble.length,
               (solve_record){0});
    next_scramble(timer, context, real->size);
}

/* ---- Keys ---- */

static void press_space(game_timer *timer, const game_services *services, game_time time) {
    if (timer->attempt.phase == ATTEMPT_NONE && services_setting(services, SETTING_INSPECTION)) {
        timer_get_ready(timer, services, own_session(timer), time);
    } else {
        timer->real.holding = true;
        timer->real.held_at = time;
    }
}

static void take_back_start(timed_attempt *attempt) {
    attempt->phase = attempt->inspected ? ATTEMPT_READY : ATTEMPT_NONE;
}

/* Of a release that bounces, the first opening counts. */
static void release_key(game_timer *timer, const game_services *services, const key_event *event) {
    real_cube *real = &timer->real;
    const bool bounces =
        event->key == real->let_go.key && event->time < real->let_go.bounced_at + BOUNCE_MS;
    const game_time time = bounces ? real->let_go.first_time : event->time;
    const bool is_space = event->key == KEY_SPACE;
    real->let_go.key = event->key;
    real->let_go.time = event->time;
    real->let_go.first_time = time;
    real->let_go.was_holding = is_space && real->holding;
    real->let_go.bounced_at = -TIME_NEVER;
    if (is_space && timer_is_set(real, time)) {
        if (timer->attempt.phase == ATTEMPT_NONE) {
            timer_get_ready(timer, services, own_session(timer), time);
        }
        attempt_start(&timer->attempt, time);
    }
    real->holding &= !is_space;
}

/* A key that comes down again at once was never let go, so what its release did is undone. */
static bool take_bounce(game_timer *timer, const key_event *event) {
    real_cube *real = &timer->real;
    if (event->key != real->let_go.key || event->time >= real->let_go.time + BOUNCE_MS) {
        return false;
    }
    real->let_go.bounced_at = event->time;
    if (real->let_go.was_holding) {
        real->holding = true;
        take_back_start(&timer->attempt);
    }
    return true;
}

static bool take_key(void *state, place_context *context, const key_event *event) {
    game_timer *timer = state;
    real_cube *real = &timer->real;
    const bool switches_window = event->key == KEY_TAB && (event->modifiers & MODIFIER_ALT) != 0;
    if (switches_window || event->repeated) {
        return true;
    }
    if (event->released) {
        if (event->key == KEY_SPACE || event->key == real->stop_key) {
            release_key(timer, context->services, event);
        }
        return true;
    }
    if (take_bounce(timer, event) || event->time < real->deaf_until) {
        return true;
    }
    real->stop_key = timer->attempt.phase == ATTEMPT_RUNNING ? event->key : KEY_NONE;
    if (timer->attempt.phase == ATTEMPT_RUNNING) {
        stop(timer, context, event->time);
    } else if (event->key != KEY_SPACE) {
        return timer_key(timer, context, event);
    } else if (real->scrambled) {
        press_space(timer, context->services, event->time);
    }
    return true;
}

/* A window that loses the focus is told first that its keys were let go, which is no start. A
 * clock that is really running goes on. */
static void focus(void *state, place_context *context, bool gained, game_time time) {
    game_timer *timer = state;
    timed_attempt *attempt = &timer->attempt;
    if (gained) {
        times_cache_sync(&timer->times, context->services);
        return;
    }
    timer->real.holding = false;
    timer->real.let_go.key = KEY_NONE;
    if (attempt->phase == ATTEMPT_RUNNING && time - attempt->started_at < SAME_MOMENT_MS) {
        take_back_start(attempt);
    }
}

/* ---- Commands ---- */

static bool is_busy(const game_timer *timer) {
    return attempt_is_under_way(&timer->attempt) || timer->real.holding;
}

static bool allows(const game_view *view, command_id command) {
    static const command_id harmless[] = {
        COMMAND_SHUFFLE,       COMMAND_SWITCH_SIZE, COMMAND_TOGGLE_OVERLAY, COMMAND_FULL_SCREEN,
        COMMAND_SHOW_COMMANDS, COMMAND_SHOW_MORE,   COMMAND_SHOW_SETTINGS,  COMMAND_SET,
        COMMAND_SET_COLOUR,    COMMAND_IN_PLACE,    COMMAND_CANCEL_TABLES,  COMMAND_COPY_STATE,
        COMMAND_COPY_MOVES,    COMMAND_SHARE,       COMMAND_DOWNLOAD_TIMES};
    bool listed =
        command_info_of(command)->group == GROUP_PLACES && command_place(command) < PLACE_COUNT;
    for (size_t i = 0; i < COUNT_OF(harmless); i++) {
        listed |= command == harmless[i];
    }
    return command == COMMAND_PAD || (listed && !is_busy(timer_of(view)));
}

/* For a screen reader, which cannot hold anything down. */
static void start_or_stop(game_timer *timer, place_context *context, game_time time) {
    timed_attempt *attempt = &timer->attempt;
    if (attempt->phase == ATTEMPT_RUNNING) {
        stop(timer, context, time);
    } else if (attempt->phase == ATTEMPT_READY) {
        attempt_start(attempt, time);
    } else if (timer->real.scrambled) {
        timer_get_ready(timer, context->services, own_session(timer), time);
        if (!attempt->inspected) {
            attempt_start(attempt, time);
        }
    }
    timer->real.holding = false;
}

static void take_pad(game_timer *timer, place_context *context, timer_pad pad, game_time time) {
    if (pad == PAD_START_OR_STOP) {
        start_or_stop(timer, context, time);
    } else if (pad == PAD_CANCEL) {
        timer->real.holding = false;
    } else if (pad == PAD_DOWN || pad == PAD_UP) {
        take_key(timer, context,
                 &(key_event){.key = KEY_SPACE, .released = pad == PAD_UP, .time = time});
    }
}

static bool take_command(void *state, place_context *context, const game_command *command) {
    game_timer *timer = state;
    if (command->id == COMMAND_PAD) {
        take_pad(timer, context, (timer_pad)command->value, command->time);
    } else if (command->id == COMMAND_ESCAPE && timer->attempt.phase == ATTEMPT_RUNNING) {
        stop(timer, context, command->time);
    } else if (command->id == COMMAND_ESCAPE && is_busy(timer)) {
        timer->attempt = (timed_attempt){0};
        timer->real.holding = false;
    } else if (command->id == COMMAND_SHUFFLE) {
        next_scramble(timer, context, timer->real.size);
    } else if (command->id == COMMAND_SWITCH_SIZE) {
        next_scramble(timer, context, place_other_size(timer->real.size));
    } else if (command->id == COMMAND_IN_PLACE && command->subject == TIMER_REAL_SIZE) {
        const int size = CUBE_MIN_SIZE + command->value;
        if (size != timer->real.size && size >= CUBE_MIN_SIZE && size <= CUBE_MAX_OFFERED_SIZE) {
            next_scramble(timer, context, size);
        }
    } else {
        return timer_command(timer, context, command);
    }
    return true;
}

/* ---- The place ---- */

/* A scramble that was on show stays, as the person may have made it already. */
static bool enter(void *state, place_context *context) {
    game_timer *timer = state;
    timer->real.size = timer->real.size != 0 ? timer->real.size : context->view->cube->size;
    return timer_enter(timer, context->services, own_session(timer));
}

static int shuffle_size(const void *state) {
    const game_timer *timer = state;
    return timer->real.size;
}

static game_time update(void *state, place_context *context, const board_change *change) {
    (void)change;
    game_timer *timer = state;
    real_cube *real = &timer->real;
    if (!real->scrambled && shuffle_take(context->shuffle, &real->scramble)) {
        real->scrambled = true;
        real->cube = cube_fresh(real->size);
        cube_apply_all(&real->cube, real->scramble.moves, (size_t)real->scramble.length);
    }
    const game_time next = timer_update(timer, context->services);
    const bool is_setting = real->holding && !timer_is_set(real, context->services->now);
    return is_setting ? fmin(next, real->held_at + HOLD_MS) : next;
}

static place_cube scrambled_cube(const game_view *view) {
    const real_cube *real = &timer_of(view)->real;
    return real->scrambled
               ? (place_cube){.state = cube_to_letters(&real->cube), .moves = real->scramble}
               : (place_cube){.absent = "there is no scramble yet"};
}

/* The real cube does not have the colours that the game's may have brought with it. */
static void show(const game_view *view, cube_look *look, cube_palette *palette) {
    (void)look;
    *palette = palette_of(view->settings, NULL);
}

const game_place real_timer_place = {.tab = TAB_TIMER,
                                     .keeps_awake = true,
                                     .shares = PLACE_TIMER,
                                     .full_shuffles = true,
                                     .enter = enter,
                                     .leave = timer_leave,
                                     .command = take_command,
                                     .key = take_key,
                                     .focus = focus,
                                     .update = update,
                                     .allows = allows,
                                     .shuffle_size = shuffle_size,
                                     .other_cube = scrambled_cube,
                                     .show = show};
