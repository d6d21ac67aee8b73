/* Timing the cube on screen: a shuffle makes it ready, the first turn starts the clock, and the
 * turn that solves it stops it. */
#include "viewer/game/modes/timer/timer.h"

#include "core/text/move_words.h"
#include "viewer/game/game.h"

#include <stdlib.h>

static const char *own_session(const game_state *game) {
    return times_own_session(game_cube(game)->size, true);
}

static bool enter(game_state *game) {
    return timer_open(game, own_session(game));
}

static void drop_attempt(game_state *game, const char *why) {
    const timed_attempt *attempt = &game->timer.attempt;
    if (attempt->phase == ATTEMPT_RUNNING && attempt->spoilt_by == NULL) {
        notify(game, NOTICE_PLAIN, "That solve does not count: %s.", why);
    }
    game->timer.attempt = (timed_attempt){0};
}

/* Typing, pasting and the tutor all end here, so none of them can make a timed move. */
static void leave(game_state *game) {
    drop_attempt(game, "you left the timer");
    review_stop(&game->timer.review);
}

static void set_up(game_state *game) {
    drop_attempt(game, "it was not finished");
    const timer_sheet *sheet = &game->timer.sheet;
    const bool is_under_review =
        game->timer.review.moves.count > 0 &&
        cube_equal(&history_setup(&game->history)->cube, &game->timer.review.setup.cube);
    if (!is_under_review && !sheet->imported) {
        sheet_show(game, own_session(game));
    }
}

static void shuffled(game_state *game) {
    /* Watching the scramble, or old news over the cube, would eat into the inspection. */
    animation_finish(&game->animation);
    notices_outdate(&game->notices, TIME_NEVER);
    timer_get_ready(game, own_session(game), game->now);
}

static void spoil(game_state *game, const char *help) {
    timed_attempt *attempt = &game->timer.attempt;
    if (attempt_is_under_way(attempt) && attempt->spoilt_by == NULL) {
        attempt->spoilt_by = help;
        attempt->inspected = false;
    }
}

static char *moves_made(const game_history *history) {
    move_list moves = {0};
    bool listed = true;
    for (size_t i = 0; listed && i < history_moves_made(history); i++) {
        listed = move_list_push(&moves, history_move(history, i));
    }
    char *text = listed ? text_moves_allocated(moves.moves, moves.count) : NULL;
    move_list_free(&moves);
    return text;
}

static void finish(game_state *game, game_time time, solve_penalty penalty) {
    attempt_end(&game->timer.attempt, time);
    if (game->timer.attempt.spoilt_by != NULL) {
        return;
    }
    const move_list *scramble = &history_setup(&game->history)->scramble;
    char *moves = moves_made(&game->history);
    timer_keep(game, game_cube(game)->size, scramble->moves, scramble->count,
               (solve_record){.penalty = penalty,
                              .move_count = (uint32_t)game->history.now.turns,
                              .moves = moves});
    free(moves);
}

static void moved(game_state *game, cube_move move, move_cause cause, game_time time) {
    timed_attempt *attempt = &game->timer.attempt;
    if (cause != CAUSE_PERSON) {
        spoil(game, cause == CAUSE_SEEK ? "undo" : "the solver");
    }
    if (!attempt_is_under_way(attempt) || move_kind_of(move) == MOVE_ROTATION) {
        return;
    }
    if (attempt->phase == ATTEMPT_READY) {
        /* A key may have been waiting behind the shuffle. */
        attempt_start(attempt, fmax(time, attempt->ready_at));
    }
    if (cube_is_solved(game_cube(game))) {
        finish(game, time, PENALTY_NONE);
    }
}

static bool asks_for_the_tutor(const game_state *game, const game_command *command) {
    const int next = (game_setting(game, SETTING_METHOD) + 1) % METHOD_COUNT;
    return command->id == COMMAND_PRACTISE ||
           (command->id == COMMAND_NEXT_METHOD && next == METHOD_BEGINNER) ||
           (command->id == COMMAND_SET && command->subject == SETTING_METHOD &&
            command->value == METHOD_BEGINNER);
}

/* With nothing left to solve, the timeline's play button replays. */
static bool asks_for_replay(const game_state *game, const game_command *command) {
    const bool plays_solved_cube = command->id == COMMAND_AUTOSOLVE &&
                                   cube_is_solved(game_cube(game)) &&
                                   !playback_is_running(&game->playback);
    return game->timer.review.moves.count > 0 &&
           (plays_solved_cube || (command->id == COMMAND_MODE && command->subject == TIMER_REPLAY));
}

static bool take_command(game_state *game, const game_command *command) {
    if (command->id == COMMAND_ESCAPE && game->panel == PANEL_NONE &&
        game->timer.attempt.phase == ATTEMPT_RUNNING) {
        finish(game, command->time, PENALTY_DNF);
        return true;
    }
    if (asks_for_replay(game, command)) {
        review_replay(game);
        return true;
    }
    if (asks_for_the_tutor(game, command)) {
        mode_leave(game);
    } else if (command->id == COMMAND_HINT) {
        spoil(game, "a hint");
    } else if (command->id == COMMAND_AUTOSOLVE) {
        spoil(game, "autosolve");
    } else if (command->id == COMMAND_STEP_FORWARD) {
        spoil(game, "the solver");
    }
    return timer_command(game, command);
}

/* Space is the timer's in every preset. A thumb that brushes it must not end a solve. */
static bool take_key(game_state *game, const key_event *event) {
    if (event->key != KEY_SPACE || event->modifiers != 0) {
        return timer_key(game, event);
    }
    const timed_attempt *attempt = &game->timer.attempt;
    const bool racing = attempt->phase == ATTEMPT_RUNNING && attempt->spoilt_by == NULL;
    if (!event->released && !event->repeated && !racing) {
        const bool playing = playback_is_running(&game->playback);
        game_do(game, (game_command){.id = playing ? COMMAND_AUTOSOLVE : COMMAND_SHUFFLE,
                                     .time = event->time});
    }
    return true;
}

static void focus(game_state *game, bool gained, game_time time) {
    (void)time;
    if (gained) {
        sheet_catch_up(game);
    }
}

static game_time tick(game_state *game) {
    return attempt_next_change(&game->timer.attempt, game->now);
}

const game_mode screen_timer_mode = {.enter = enter,
                                     .leave = leave,
                                     .command = take_command,
                                     .key = take_key,
                                     .focus = focus,
                                     .moved = moved,
                                     .set_up = set_up,
                                     .shuffled = shuffled,
                                     .tick = tick,
                                     .full_shuffles = true};
