#include "viewer/game/playback.h"

#include "core/text/move_words.h"

/* A move's time at the usual speed. A lesson's words have to be read too. */
enum { MOVE_MS = 400, LESSON_MOVE_MS = 800 };

/* The rest of a move's time is a pause, in which the eye can find the next. */
#define TURNING_SHARE 0.72

/* ---- The timeline ---- */

game_timeline timeline_of(const game_playback *playback, const game_history *history,
                          const game_advice *advice) {
    const bool shows_plan = advice_is_shown(advice) && playback->state != PLAYBACK_REPLAYING;
    const size_t made = history_moves_made(history);
    return (game_timeline){history, advice, shows_plan, made,
                           shows_plan ? made + advice_count(advice) : history_move_count(history)};
}

cube_move timeline_move(const game_timeline *timeline, size_t index) {
    return index >= timeline->made && timeline->shows_plan
               ? advice_move(timeline->advice, index - timeline->made)
               : history_move(timeline->history, index);
}

size_t timeline_length(const game_timeline *timeline) {
    size_t length = timeline->history->now.turns;
    for (size_t i = timeline->made; i < timeline->count; i++) {
        length += (size_t)move_length(timeline_move(timeline, i));
    }
    return length;
}

char *timeline_text(const game_timeline *timeline, size_t count) {
    move_list moves = {0};
    bool listed = true;
    for (size_t i = 0; listed && i < count; i++) {
        listed = move_list_push(&moves, timeline_move(timeline, i));
    }
    char *text = listed ? text_moves_allocated(moves.moves, moves.count) : NULL;
    move_list_free(&moves);
    return text;
}

pooled_text timeline_label(const game_timeline *timeline, size_t index) {
    const bool is_planned = index >= timeline->made && timeline->shows_plan;
    return index < timeline->count && !is_planned ? history_label(timeline->history, index) : 0;
}

int timeline_stage(const game_timeline *timeline, size_t index) {
    if (timeline_label(timeline, index) != 0) {
        return STAGE_NONE;
    }
    const game_tutor *tutor = &timeline->advice->tutor;
    return index < timeline->made ? tutor_stage_behind(tutor, index)
           : timeline->shows_plan ? tutor_stage_ahead(tutor, index - timeline->made)
                                  : STAGE_NONE;
}

/* ---- Starting and stopping ---- */

bool playback_is_running(const game_playback *playback) {
    return playback->state != PLAYBACK_STOPPED;
}

void playback_stop(game_playback *playback) {
    *playback = (game_playback){.state = PLAYBACK_STOPPED};
}

void playback_dismiss(game_playback *playback, game_advice *advice) {
    playback_stop(playback);
    advice_hide(advice);
}

void playback_update(game_playback *playback, const game_board *board, const game_advice *advice,
                     const board_change *change) {
    const bool interrupted =
        change->kind == CHANGE_MOVES
            ? change->cause == CAUSE_UNDO ||
                  (change->cause == CAUSE_PERSON && change_has_turn(change, &board->history))
            : change->kind != CHANGE_NONE;
    const bool has_more = playback->state == PLAYBACK_REPLAYING
                              ? history_has_move_ahead(&board->history)
                              : advice->following && (!playback->leaps || playback->steps > 0);
    if (interrupted || !has_more) {
        playback_stop(playback);
    }
}

cube_move playback_turning(const game_playback *playback, const game_board *board,
                           const game_advice *advice) {
    const game_animation *animation = &board->animation;
    /* Only a lesson and a goal with a colour have rotations, so any other is the person's. */
    const goal_choice *goal = &advice->search.goal;
    const bool rotates = advice->teaching || (goal->goal != NULL && goal->down != DOWN_AS_HELD);
    const bool is_turning = playback->run_begun && animation->count == 1 &&
                            (move_kind_of(animation->queue[0].move) != MOVE_ROTATION || rotates);
    return is_turning ? animation->queue[0].move : (cube_move){0};
}

static bool pause_if_running(game_playback *playback) {
    const bool was_running = playback_is_running(playback);
    playback_stop(playback);
    return was_running;
}

/* A run begins once the picture has caught up, so that a shuffle is seen to its end. */
static game_time when_at_rest(playback_target on) {
    const game_animation *animation = &on.board->animation;
    return animation->count > 0 ? animation->queue[animation->count - 1].deadline
                                : on.services->now;
}

void playback_toggle_solving(game_playback *playback, playback_target on) {
    if (pause_if_running(playback)) {
        return;
    }
    if (advice_is_done(on.advice) && !cube_is_solved(board_cube(on.board))) {
        advice_tell_goal_reached(on.advice, &on.services->notices);
        return;
    }
    if (advice_is_done(on.advice)) {
        game_notice *notice =
            notices_add(&on.services->notices, NOTICE_PLAIN,
                        "The cube is solved already. For a real one, open My Cube.");
        notice->topic = TOPIC_CUBE;
        notice->offer = COMMAND_SHUFFLE;
        return;
    }
    *playback = (game_playback){.state = PLAYBACK_SOLVING, .due = when_at_rest(on)};
    advice_follow(on.advice);
}

void playback_toggle_replay(game_playback *playback, playback_target on, game_time delay) {
    if (!pause_if_running(playback) && history_has_move_ahead(&on.board->history)) {
        advice_hide(on.advice);
        *playback = (game_playback){.state = PLAYBACK_REPLAYING, .due = when_at_rest(on) + delay};
    }
}

/* ---- Making moves ---- */

static game_time move_time(const game_playback *playback, playback_target on) {
    const bool is_lesson = playback->state != PLAYBACK_REPLAYING && on.advice->method != NULL;
    const int percent = settings_number(&on.services->preferences.in_force, SETTING_SPEED);
    return (is_lesson ? LESSON_MOVE_MS : MOVE_MS) * 100.0 / percent;
}

static game_time step_time(const game_playback *playback, playback_target on) {
    return fmin(TURNING_SHARE * move_time(playback, on), TURN_LAG_MS);
}

static void seek(playback_target on, size_t made, game_time duration) {
    board_seek(on.board, on.services, history_cursor_after(&on.board->history, made),
               CAUSE_TIMELINE, duration);
}

static void make_planned_move(game_playback *playback, playback_target on, game_time duration) {
    const game_time now = on.services->now;
    const animated_move move =
        animation_of_move(advice_move(on.advice, 0), duration, now + fmax(duration, TURN_LAG_MS));
    if (board_move(on.board, on.services, move, CAUSE_ADVICE, playback->run_begun, now)) {
        playback->run_begun = playback->leaps || playback_is_running(playback);
    } else {
        playback_stop(playback);
    }
}

bool playback_make_step(game_playback *playback, playback_target on) {
    if (playback->steps == 0 || !advice_has_move(on.advice)) {
        return false;
    }
    playback->steps--;
    make_planned_move(playback, on, playback->leaps ? TURN_MS : step_time(playback, on));
    return true;
}

void playback_step_back(game_playback *playback, playback_target on) {
    playback_stop(playback);
    seek(on, history_moves_made(&on.board->history) - 1, step_time(playback, on));
}

void playback_step_forward(game_playback *playback, playback_target on) {
    const game_history *history = &on.board->history;
    *playback = (game_playback){.steps = playback->steps};
    if (!advice_is_shown(on.advice) && history_has_move_ahead(history)) {
        playback_stop(playback);
        seek(on, history_moves_made(history) + 1, step_time(playback, on));
    } else if (!advice_is_done(on.advice)) {
        playback->steps++;
        advice_follow(on.advice);
    }
}

void playback_go_to(game_playback *playback, playback_target on, size_t made) {
    const game_timeline timeline = timeline_of(playback, &on.board->history, on.advice);
    const bool along_plan = made > timeline.made && timeline.shows_plan;
    made = made < timeline.count ? made : timeline.count;
    playback_stop(playback);
    if (along_plan) {
        *playback = (game_playback){.steps = made - timeline.made, .leaps = true};
        advice_follow(on.advice);
    } else {
        seek(on, made, TURN_MS);
    }
}

void playback_take_back(game_playback *playback, playback_target on) {
    const game_tutor *tutor = &on.advice->tutor;
    const game_time now = on.services->now;
    playback_stop(playback);
    for (size_t i = 0; i < tutor->way_back.count; i++) {
        const animated_move move =
            animation_of_move(tutor_move(tutor, i), 2 * TURN_MS, now + SEQUENCE_LAG_MS);
        if (!board_move(on.board, on.services, move, CAUSE_ADVICE, i > 0, now)) {
            return;
        }
    }
}

game_time playback_due(const game_playback *playback, const game_advice *advice) {
    const bool has_move = playback->state == PLAYBACK_REPLAYING ||
                          (playback->state == PLAYBACK_SOLVING && advice_has_move(advice));
    return has_move ? playback->due : TIME_NEVER;
}

void playback_make_due_move(game_playback *playback, playback_target on) {
    const game_time period = move_time(playback, on);
    /* Counted from when it was due, so that late frames do not add up, unless it is far behind. */
    playback->due = fmax(playback->due, on.services->now - period / 4) + period;
    if (playback->state == PLAYBACK_REPLAYING) {
        seek(on, history_moves_made(&on.board->history) + 1, TURNING_SHARE * period);
    } else {
        make_planned_move(playback, on, TURNING_SHARE * period);
    }
}
