/* A drill on a real cube: make the scramble, hold Space or the pad, let go to start, and press
 * anything to stop. Only the person can say whether the case was solved. */
#include "viewer/game/places/my_cube/scramble_guide.h"
#include "viewer/game/places/timer/timer.h"
#include "viewer/game/places/train/levels.h"
#include "viewer/game/places/train/results.h"
#include "viewer/game/places/train/scratch_cube.h"
#include "viewer/game/places/train/train.h"

enum {
    DEAF_MS = 400,
    SAME_MOMENT_MS = 20 /* between the events that one change of focus causes */
};

/* ---- The clock ---- */

static void show_answers(train_drill *drill, place_context *context, game_time time) {
    drill->now.phase = DRILL_OVER;
    drill->now.ended_at = time;
    drill_show_answer(drill, context, 0);
}

static void stop(game_train *train, place_context *context, game_time time) {
    train->pad.deaf_until = time + DEAF_MS;
    show_answers(&train->drill, context, time);
}

static void start(game_train *train, game_time time) {
    train->drill.now.phase = DRILL_TURNING;
    train->drill.now.started_at = time;
}

/* A press just after the start is a contact that has bounced, so it was never let go. */
static void press(game_train *train, place_context *context, game_time time) {
    drill_try *now = &train->drill.now;
    if (now->phase == DRILL_TURNING && time < now->started_at + BOUNCE_MS) {
        now->phase = DRILL_READY;
        train->pad.is_held = true;
    } else if (now->phase == DRILL_TURNING) {
        stop(train, context, time);
    } else if (now->phase == DRILL_READY) {
        train->pad.is_held = true;
        train->pad.held_at = time;
    }
}

static void release(game_train *train, game_time time) {
    if (train->drill.now.phase == DRILL_READY && train_pad_is_set(&train->pad, time)) {
        start(train, time);
    }
    train->pad.is_held = false;
}

static void take_pad(game_train *train, place_context *context, timer_pad pad, game_time time) {
    const drill_phase phase = train->drill.now.phase;
    if (pad == PAD_UP) {
        release(train, time);
    } else if (pad == PAD_DOWN) {
        press(train, context, time);
    } else if (pad == PAD_CANCEL) {
        train->pad.is_held = false;
    } else if (phase == DRILL_READY) {
        start(train, time);
    } else if (phase == DRILL_TURNING) {
        stop(train, context, time);
    }
}

/* A window that loses the focus is told first that its keys were let go, which is no start. */
static void focus(void *state, place_context *context, bool gained, game_time time) {
    (void)context;
    game_train *train = state;
    drill_try *now = &train->drill.now;
    train->pad.is_held &= gained;
    if (!gained && now->phase == DRILL_TURNING && time - now->started_at < SAME_MOMENT_MS) {
        now->phase = DRILL_READY;
    }
}

/* ---- Commands and keys ---- */

static void act(train_drill *drill, place_context *context, int action) {
    const drill_phase phase = drill->now.phase;
    if (phase == DRILL_OVER && (action == DRILL_GOT_IT || action == DRILL_MISSED)) {
        drill_count(drill, context, action == DRILL_GOT_IT ? drill_ms(drill, 0) : TRY_MISSED);
        drill_next(drill, context);
    } else if (action == DRILL_NEXT) {
        drill_next(drill, context);
    } else if (phase == DRILL_READY && action == DRILL_GIVE_UP) {
        drill->now.help = HELP_MOVES;
        drill_count(drill, context, TRY_MISSED);
        show_answers(drill, context, 0);
    } else if (phase == DRILL_READY && action == DRILL_FOLLOW_SCRAMBLE) {
        const cube_state fresh = cube_fresh(3);
        const cube_state held = level_paint(&fresh, drill->bottom);
        scramble_guide_start(context, &held, drill->scramble.moves, (size_t)drill->scramble.length);
    }
}

static bool take_command(void *state, place_context *context, const game_command *command) {
    game_train *train = state;
    train_drill *drill = &train->drill;
    if (drill_take_command(drill, context, command)) {
        return true;
    }
    if (command->id == COMMAND_PAD) {
        take_pad(train, context, (timer_pad)command->value, command->time);
    } else if (command->id == COMMAND_SHUFFLE) {
        act(drill, context, DRILL_NEXT);
    } else if (command->id == COMMAND_IN_PLACE) {
        act(drill, context, command->subject);
    } else {
        return false;
    }
    return true;
}

/* The action of a key that is not for the clock, or -1. */
static int action_of_key(drill_phase phase, int key) {
    switch (key) {
    case KEY_SPACE:
        return phase == DRILL_FAILED ? DRILL_NEXT : DRILL_GOT_IT;
    case KEY_BACKSPACE:
        return DRILL_MISSED;
    case KEY_ENTER:
        return DRILL_GIVE_UP;
    case 's':
        return phase == DRILL_OVER ? -1 : DRILL_NEXT;
    case 'f':
        return DRILL_FOLLOW_SCRAMBLE;
    default:
        return -1;
    }
}

static bool take_key(void *state, place_context *context, const key_event *event) {
    game_train *train = state;
    const drill_phase phase = train->drill.now.phase;
    const bool switches_window = event->key == KEY_TAB && (event->modifiers & MODIFIER_ALT) != 0;
    if (event->released && event->key == KEY_SPACE) {
        release(train, event->time);
    }
    if (event->released || switches_window || event->time < train->pad.deaf_until ||
        (event->repeated && phase != DRILL_OVER)) {
        return true;
    }
    if (phase == DRILL_TURNING && event->key != KEY_SPACE) {
        stop(train, context, event->time);
    } else if (event->key == KEY_SPACE && (phase == DRILL_READY || phase == DRILL_TURNING)) {
        press(train, context, event->time);
    } else if (!drill_take_key(&train->drill, context, event)) {
        const int action = event->modifiers == 0 ? action_of_key(phase, event->key) : -1;
        if (!event->repeated) {
            act(&train->drill, context, action);
        }
        return action >= 0;
    }
    return true;
}

static bool allows(const game_view *view, command_id command) {
    const drill_phase phase = train_of(view)->drill.now.phase;
    const bool copies = command == COMMAND_COPY_MOVES && phase == DRILL_READY;
    return command == COMMAND_PAD ||
           (phase != DRILL_TURNING && (command == COMMAND_SHUFFLE || copies ||
                                       scratch_allows(view, command, phase == DRILL_OVER)));
}

/* ---- The place ---- */

/* The drill goes on when the guide to its scramble comes back. */
static bool enter(void *state, place_context *context) {
    game_train *train = state;
    const cube_state fresh = cube_fresh(3);
    train->pad = (drill_pad){0};
    scratch_set_up(context, &fresh, NULL, 0);
    return train->drill.cases != 0;
}

static game_time update(void *state, place_context *context, const board_change *change) {
    (void)change;
    game_train *train = state;
    const game_time now = context->services->now;
    drill_get_ready(&train->drill, context);
    train->pad.is_held &= train->drill.now.phase == DRILL_READY;
    return train->pad.is_held && !train_pad_is_set(&train->pad, now)
               ? train->pad.held_at + HOLD_MS
               : drill_next_beat(&train->drill, now);
}

static place_cube scrambled_cube(const game_view *view) {
    const train_drill *drill = &train_of(view)->drill;
    cube_state cube = cube_fresh(3);
    cube_apply_all(&cube, drill->scramble.moves, (size_t)drill->scramble.length);
    return drill->has_scramble
               ? (place_cube){.state = cube_to_letters(&cube), .moves = drill->scramble}
               : (place_cube){.absent = "there is no scramble yet"};
}

/* The real cube may differ from this one in all that the case leaves alone. */
static void show(const game_view *view, cube_look *look, cube_palette *palette) {
    (void)palette;
    const train_drill *drill = &train_of(view)->drill;
    look->dimmed = level_idle_stickers(drill->question.which, &look->cube, drill->bottom);
}

const game_place real_drill_place = {.tab = TAB_LEARN,
                                     .back = PLACE_TRAIN,
                                     .uses_scratch_cube = true,
                                     .shares = PLACE_TRAIN,
                                     .keeps_awake = true,
                                     .enter = enter,
                                     .command = take_command,
                                     .key = take_key,
                                     .focus = focus,
                                     .update = update,
                                     .allows = allows,
                                     .other_cube = scrambled_cube,
                                     .show = show};
