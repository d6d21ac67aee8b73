/* Timing the cube on screen: a shuffle makes it ready, the first turn starts the clock, and the
 * turn that solves it stops it. */

#include "viewer/game/places/timer/actions.h"

#include <stdlib.h>
#include <string.h>

enum { LOOK_AT_SCRAMBLE_MS = 600 }; /* before a replay starts */

static bool is_racing(const timed_attempt *attempt) {
    return attempt->phase == ATTEMPT_RUNNING && attempt->helped_by == NULL;
}

static void drop_attempt(game_timer *timer, place_context *context, const char *why) {
    if (is_racing(&timer->attempt)) {
        notices_add(&context->services->notices, NOTICE_PLAIN, "That solve does not count: %s.",
                    why);
    }
    timer->attempt = (timed_attempt){0};
}

static void note_help(timed_attempt *attempt, const char *help) {
    if (attempt_is_under_way(attempt) && attempt->helped_by == NULL) {
        attempt->helped_by = help;
        attempt->inspected = false;
    }
}

static void finish(game_timer *timer, place_context *context, game_time time,
                   solve_penalty penalty) {
    const game_history *history = &context->board->history;
    solve_record solve = timer_end_attempt(timer, time);
    if (timer->attempt.helped_by != NULL) {
        return;
    }
    const move_list *scramble = &history_setup(history)->scramble;
    const game_timeline timeline = timeline_of(context->playback, history, context->advice);
    char *moves = timeline_text(&timeline, timeline.made);
    text_buffer recording = {0};
    if (timer->made.moves.count == timeline.made) {
        timed_moves_write(&timer->made, &recording);
    }
    solve.penalty = penalty != PENALTY_NONE ? penalty : solve.penalty;
    solve.move_count = (uint32_t)history->now.turns;
    solve.moves = moves;
    solve.recording = recording.failed ? NULL : recording.bytes;
    timer_keep(timer, context, scramble->moves, scramble->count, solve);
    text_buffer_free(&recording);
    free(moves);
}

/* ---- Following the cube ---- */

/* Rotations before the start get 0. With no memory the solve is kept without its moves' times. */
static void stamp_moves(game_timer *timer, const game_history *history, game_time time) {
    timed_moves *made = &timer->made;
    const uint32_t ms = attempt_ms(&timer->attempt, time);
    made->size = history->now.cube.size;
    for (bool added = true; added && made->moves.count < history_moves_made(history);) {
        added = timed_moves_add(made, history_move(history, made->moves.count), ms);
    }
}

static void note_moves(game_timer *timer, place_context *context, const board_change *change) {
    timed_attempt *attempt = &timer->attempt;
    if (change->cause != CAUSE_PERSON && change_move_count(change) > 0) {
        note_help(attempt, change->cause == CAUSE_ADVICE ? "the solver" : "undo");
    }
    if (!attempt_is_under_way(attempt)) {
        return;
    }
    const bool has_turn = change_has_turn(change, &context->board->history);
    if (has_turn && attempt->phase == ATTEMPT_READY) {
        /* A key may have been waiting behind the shuffle. */
        attempt_start(attempt, fmax(change->time, attempt->ready_at));
    }
    stamp_moves(timer, &context->board->history, change->time);
    if (has_turn && cube_is_solved(context->view->cube)) {
        finish(timer, context, change->time, PENALTY_NONE);
    }
}

static void note_new_cube(game_timer *timer, place_context *context) {
    drop_attempt(timer, context, "it was not finished");
    const bool is_under_review =
        timer->review.moves.count > 0 &&
        cube_equal(&history_setup(&context->board->history)->cube, &timer->review.setup.cube);
    const bool follows = !is_under_review && timer_shows_target(timer);
    timer->size = context->view->cube->size;
    if (follows) {
        timer_show(timer, timer_target(timer));
    }
}

static void note_scramble(game_timer *timer, const move_list *moves) {
    cube_plan scramble = {.length = (int)moves->count};
    if (!timer->takes_listed && moves->count > 0 && moves->count <= PLAN_MAX_MOVES) {
        memcpy(scramble.moves, moves->moves, moves->count * sizeof *moves->moves);
        scrambles_note(&timer->scrambles[timer_mode_in_use(timer)], &scramble);
    }
    timer->takes_listed = false;
}

static game_time update(void *state, place_context *context, const board_change *change) {
    game_timer *timer = state;
    game_services *services = context->services;
    if (change->kind == CHANGE_MOVES) {
        note_moves(timer, context, change);
    } else if (change->kind != CHANGE_NONE) {
        note_new_cube(timer, context);
    }
    if (change->kind == CHANGE_SHUFFLE) {
        /* Watching the scramble would eat into the inspection. */
        animation_finish(&context->board->animation);
        timed_moves_free(&timer->made);
        note_scramble(timer, &history_setup(&context->board->history)->scramble);
        timer_get_ready(timer, services, services->now);
    }
    return timer_update(timer, context);
}

/* ---- Commands and keys ---- */

static bool asks_for_a_lesson(const game_view *view, const game_command *command) {
    return command->id == COMMAND_PRACTISE ||
           (command->id == COMMAND_NEXT_METHOD &&
            view->advice->choice + 1 == METHOD_FIRST_TAUGHT) ||
           (command->id == COMMAND_SET && command->subject == SETTING_METHOD &&
            command->value >= METHOD_FIRST_TAUGHT);
}

/* With nothing left to solve, the timeline's play button replays. */
static bool asks_for_replay(const game_view *view, const game_command *command) {
    return command->id == COMMAND_AUTOSOLVE
               ? cube_is_solved(view->cube) && !playback_is_running(view->playback)
               : command->id == COMMAND_IN_PLACE && command->subject == TIMER_REPLAY;
}

static bool is_on_the_timeline(const game_history *history, const timer_review *review) {
    bool same = cube_equal(&history_setup(history)->cube, &review->setup.cube) &&
                history_move_count(history) == review->moves.count;
    for (size_t i = 0; same && i < review->moves.count; i++) {
        same = move_equal(history_move(history, i), review->moves.moves[i]);
    }
    return same;
}

/* Plays the solve from its scramble. Undo brings back a cube that this replaces. */
static void replay(const timer_review *review, place_context *context) {
    game_board *board = context->board;
    if (is_on_the_timeline(&board->history, review) ||
        board_set_up(board, context->services, &review->setup, review->moves.moves,
                     review->moves.count)) {
        board_jump(board, context->services, history_cursor_after(&board->history, 0));
        context->then = (game_command){.id = COMMAND_REPLAY, .value = LOOK_AT_SCRAMBLE_MS};
    }
}

/* After a solve the next scramble is a new one, even if that solve's had been gone back to. */
static bool shuffle_from_list(game_timer *timer, place_context *context, bool goes_back) {
    scramble_list *list = &timer->scrambles[timer_mode_in_use(timer)];
    cube_plan scramble;
    if (!goes_back && !attempt_is_under_way(&timer->attempt)) {
        scrambles_catch_up(list, 0);
    }
    if (!scrambles_take(list, &scramble)) {
        return false;
    }
    timer->takes_listed = board_shuffle(context->board, context->services, timer->size, scramble);
    return true;
}

static bool take_command(void *state, place_context *context, const game_command *command) {
    game_timer *timer = state;
    if (command->id == COMMAND_ESCAPE && context->view->panel == PANEL_NONE &&
        timer->attempt.phase == ATTEMPT_RUNNING) {
        finish(timer, context, command->time, PENALTY_DNF);
        return true;
    }
    if (timer->review.moves.count > 0 && asks_for_replay(context->view, command)) {
        replay(&timer->review, context);
        return true;
    }
    if (command->id == COMMAND_SHUFFLE &&
        shuffle_from_list(timer, context, command->value == SHUFFLE_GOES_BACK)) {
        return true;
    }
    if (asks_for_a_lesson(context->view, command)) {
        context->then = (game_command){.id = COMMAND_OPEN_LEARN};
        return true;
    }
    if (command->id == COMMAND_HINT) {
        note_help(&timer->attempt, "a hint");
    } else if (command->id == COMMAND_AUTOSOLVE) {
        note_help(&timer->attempt, "autosolve");
    } else if (command->id == COMMAND_STEP_FORWARD) {
        note_help(&timer->attempt, "the solver");
    }
    return timer_command(timer, context, command);
}

/* Space is the timer's in every preset. A thumb that brushes it must not end a solve. */
static bool take_key(void *state, place_context *context, const key_event *event) {
    game_timer *timer = state;
    if (event->key != KEY_SPACE || event->modifiers != 0) {
        return timer_key(timer, context, event);
    }
    if (!event->released && !event->repeated && !is_racing(&timer->attempt)) {
        const bool playing = playback_is_running(context->playback);
        context->then = (game_command){.id = playing ? COMMAND_AUTOSOLVE : COMMAND_SHUFFLE,
                                       .time = event->time};
    }
    return true;
}

/* ---- The place ---- */

static bool enter(void *timer, place_context *context) {
    return timer_enter(timer, context->services, true, context->view->cube->size);
}

/* Typing and the tutor both end here, so neither can make a timed move. */
static void leave(void *timer, place_context *context) {
    drop_attempt(timer, context, "you left the timer");
    timer_leave(timer, context);
}

static void focus(void *state, place_context *context, bool gained, game_time time) {
    (void)time;
    game_timer *timer = state;
    if (gained) {
        times_cache_sync(&timer->times, context->services);
    }
}

const game_place screen_timer_place = {.tab = TAB_TIMER,
                                       .keeps_awake = true,
                                       .takes_alt_keys = true,
                                       .variant = timer_variant,
                                       .state_size = sizeof(game_timer),
                                       .free = timer_free,
                                       .full_shuffles = true,
                                       .enter = enter,
                                       .leave = leave,
                                       .command = take_command,
                                       .key = take_key,
                                       .paste = timer_paste,
                                       .wants_text = timer_wants_text,
                                       .file = timer_take_file,
                                       .focus = focus,
                                       .update = update,
                                       .receive = timer_receive,
                                       .save = timer_save,
                                       .print_unsaved = timer_print_unsaved};
