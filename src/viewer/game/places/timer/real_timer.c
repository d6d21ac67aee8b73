/* Timing a real cube: hold Space, let go to start, and press any key to split or stop. With
 * inspection, a first press of Space starts that. No command that could change the game's cube gets
 * through. */
#include "core/base/array.h"
#include "viewer/game/command.h"
#include "viewer/game/places/timer/actions.h"
#include "viewer/game/places/timer/stored.h"

enum {
    DEAF_MS = 400,
    DEAF_AFTER_SPLIT_MS = 150, /* a skipped phase is over soon */
    SAME_MOMENT_MS = 20        /* between the events that one change of focus causes */
};

static void next_scramble(game_timer *timer, place_context *context, int size) {
    timer->real.size = timer->size = size;
    timer->real.scrambled = false;
    timer_show(timer, timer_target(timer));
    shuffle_retry(context->shuffle, &context->services->jobs);
}

static void start(game_timer *timer, game_time time) {
    attempt_start(&timer->attempt, time);
    timer->real.split_count = 0;
}

static void stop(game_timer *timer, place_context *context, game_time time) {
    real_cube *real = &timer->real;
    short_text phases = {""};
    for (int i = 0; i < real->split_count; i++) {
        short_text_add(&phases, "%s%u", i > 0 ? " " : "", real->splits[i]);
    }
    solve_record solve = timer_end_attempt(timer, time);
    solve.phases = phases.text;
    real->deaf_until = time + DEAF_MS;
    timer_keep_real(timer, context, solve);
}

static void split_or_stop(game_timer *timer, place_context *context, game_time time) {
    real_cube *real = &timer->real;
    if (real->split_count + 1 >= settings_number(context->view->settings, SETTING_PHASES)) {
        stop(timer, context, time);
        return;
    }
    real->splits[real->split_count++] = attempt_ms(&timer->attempt, time);
    real->deaf_until = time + DEAF_AFTER_SPLIT_MS;
}

/* ---- Keys ---- */

static void press_space(game_timer *timer, const game_services *services, game_time time) {
    if (timer->attempt.phase == ATTEMPT_NONE && services_setting(services, SETTING_INSPECTION)) {
        timer_get_ready(timer, services, time);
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
            timer_get_ready(timer, services, time);
        }
        start(timer, time);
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
        (event->key == KEY_ESCAPE ? stop : split_or_stop)(timer, context, event->time);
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
        COMMAND_SHUFFLE,       COMMAND_SWITCH_SIZE,   COMMAND_TOGGLE_OVERLAY,
        COMMAND_FULL_SCREEN,   COMMAND_SHOW_COMMANDS, COMMAND_SHOW_MORE,
        COMMAND_SHOW_SETTINGS, COMMAND_SET,           COMMAND_SET_COLOUR,
        COMMAND_IN_PLACE,      COMMAND_CANCEL_TABLES, COMMAND_COPY_STATE,
        COMMAND_COPY_MOVES,    COMMAND_SHARE,         COMMAND_DOWNLOAD_TIMES,
        COMMAND_OPEN_FILE,     COMMAND_PASTE,         COMMAND_OPEN_SCRAMBLE_GUIDE};
    const command_info *info = command_info_of(command);
    bool listed =
        info->group == GROUP_PLACES && info->name != NULL && command_place(command) < PLACE_COUNT;
    for (size_t i = 0; i < COUNT_OF(harmless); i++) {
        listed |= command == harmless[i];
    }
    return command == COMMAND_PAD || (listed && !is_busy(timer_of(view)));
}

/* For a screen reader, which cannot hold anything down. */
static void start_or_stop(game_timer *timer, place_context *context, game_time time) {
    timed_attempt *attempt = &timer->attempt;
    if (attempt->phase == ATTEMPT_RUNNING) {
        split_or_stop(timer, context, time);
    } else if (attempt->phase == ATTEMPT_READY) {
        start(timer, time);
    } else if (timer->real.scrambled) {
        timer_get_ready(timer, context->services, time);
        if (!attempt->inspected) {
            start(timer, time);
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
        next_scramble(timer, context, command->value);
    } else if (command->id == COMMAND_IN_PLACE && command->subject == TIMER_REAL_SIZE) {
        const int size = CUBE_MIN_SIZE + command->value;
        if (size != timer->real.size && size >= CUBE_MIN_SIZE) {
            context->then = (game_command){.id = COMMAND_SWITCH_SIZE, .value = size};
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
    timer->real.size = timer_real_size(context);
    return timer_enter(timer, context->services, false, timer->real.size);
}

static int shuffle_size(const void *state) {
    const game_timer *timer = state;
    return timer->real.size;
}

static int timed_size(const game_view *view) {
    return timer_of(view)->real.size;
}

static game_time update(void *state, place_context *context, const board_change *change) {
    (void)change;
    game_timer *timer = state;
    /* The tab's own cube gives the size at the next start, unless a big one is involved. */
    const bool is_big =
        timer->real.size >= BIG_CUBE_SIZE || context->view->cube->size >= BIG_CUBE_SIZE;
    if (timer->real.size != timer->real.stored_size) {
        timer->real.stored_size = timer->real.size;
        stored_set_real_size(context->services, is_big ? timer->real.size : 0);
    }
    const real_cube *real = &timer->real;
    const game_time next = timer_update(timer, context);
    const bool is_setting = real->holding && !timer_is_set(real, context->services->now);
    return is_setting ? fmin(next, real->held_at + HOLD_MS) : next;
}

static place_cube scrambled_cube(const game_view *view) {
    const real_cube *real = &timer_of(view)->real;
    return real->scrambled
               ? (place_cube){.state = cube_to_letters(&real->cube), .moves = real->scramble}
               : (place_cube){.absent = "there is no scramble yet"};
}

const game_place real_timer_place = {.tab = TAB_TIMER,
                                     .keeps_awake = true,
                                     .takes_alt_keys = true,
                                     .shares = PLACE_TIMER,
                                     .full_shuffles = true,
                                     .enter = enter,
                                     .leave = timer_leave,
                                     .command = take_command,
                                     .key = take_key,
                                     .paste = timer_paste,
                                     .wants_text = timer_wants_text,
                                     .file = timer_take_file,
                                     .focus = focus,
                                     .update = update,
                                     .allows = allows,
                                     .size = timed_size,
                                     .shuffle_size = shuffle_size,
                                     .other_cube = scrambled_cube,
                                     .show = timer_show_colours};
