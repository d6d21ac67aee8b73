#include "viewer/game/advice/playback.h"

#include "viewer/game/play.h"

/* The rest of a move's time is a pause, in which the eye can find the next. */
#define TURNING_SHARE 0.72

bool playback_is_running(const game_playback *playback) {
    return playback->state != PLAYBACK_STOPPED;
}

bool playback_is_mid_move(const game_state *game) {
    /* Only a lesson has rotations, so any other is the person's. */
    return game->playback.run_begun && game->animation.count == 1 &&
           (move_kind_of(game->animation.queue[0].move) != MOVE_ROTATION ||
            tutor_is_teaching(game));
}

void playback_stop(game_playback *playback) {
    *playback = (game_playback){.state = PLAYBACK_STOPPED};
}

static bool pause_if_running(game_playback *playback) {
    const bool was_running = playback_is_running(playback);
    playback_stop(playback);
    return was_running;
}

/* A run begins once the picture has caught up, so that a shuffle is seen to its end. */
static game_time when_at_rest(const game_state *game) {
    const game_animation *animation = &game->animation;
    return animation->count > 0 ? animation->queue[animation->count - 1].deadline : game->now;
}

void playback_toggle_solving(game_state *game) {
    if (pause_if_running(&game->playback)) {
        return;
    }
    if (cube_is_solved(game_cube(game))) {
        notify(game, NOTICE_PLAIN, "The cube is solved already.")->offer = COMMAND_SHUFFLE;
        return;
    }
    game->playback = (game_playback){.state = PLAYBACK_SOLVING, .due = when_at_rest(game)};
    advice_follow(game);
}

void playback_toggle_replay(game_state *game) {
    if (!pause_if_running(&game->playback) && history_has_move_ahead(&game->history)) {
        advice_put_away(game);
        game->playback = (game_playback){.state = PLAYBACK_REPLAYING, .due = when_at_rest(game)};
    }
}

static game_time move_time(const game_state *game) {
    const game_method *method =
        game->playback.state == PLAYBACK_REPLAYING ? &method_retrace : advice_method(game);
    return method->move_ms * 100 / settings_number(&game->settings, SETTING_SPEED);
}

static game_time step_time(const game_state *game) {
    return fmin(TURNING_SHARE * move_time(game), TURN_LAG_MS);
}

static bool plan_has_move(const game_state *game) {
    return advice_is_shown(game) && advice_count(game) > 0;
}

static bool make_planned_move(game_state *game, game_time duration, bool joined) {
    const game_time deadline = game->now + fmax(duration, TURN_LAG_MS);
    const bool made = play_move(game, animated(advice_move(game, 0), duration, deadline),
                                CAUSE_ADVICE, joined, game->now);
    advice_update(game);
    return made;
}

static void pay_steps(game_state *game) {
    game_playback *playback = &game->playback;
    for (; playback->steps_owed > 0 && plan_has_move(game); playback->steps_owed--) {
        make_planned_move(game, step_time(game), false);
    }
    if (!game->advice.following) {
        playback->steps_owed = 0;
    }
}

void playback_step_back(game_state *game) {
    playback_stop(&game->playback);
    if (history_moves_made(&game->history) > 0) {
        play_seek(game, game->history.record.line.cursor - 1, step_time(game));
    }
}

void playback_step_forward(game_state *game) {
    const int owed = game->playback.steps_owed;
    playback_stop(&game->playback);
    if (!timeline_shows_plan(game) && history_has_move_ahead(&game->history)) {
        play_seek(game, game->history.record.line.cursor + 1, step_time(game));
    } else if (!cube_is_solved(game_cube(game))) {
        game->playback.steps_owed = owed + 1;
        advice_follow(game);
        pay_steps(game);
    }
}

static void play_next(game_state *game) {
    game_playback *playback = &game->playback;
    const game_time duration = TURNING_SHARE * move_time(game);
    /* Counted from when it was due, so that late frames do not add up, unless it is far behind. */
    playback->due = fmax(playback->due, game->now - move_time(game) / 4) + move_time(game);
    if (playback->state == PLAYBACK_REPLAYING) {
        play_seek(game, game->history.record.line.cursor + 1, duration);
    } else if (make_planned_move(game, duration, playback->run_begun)) {
        playback->run_begun = true;
    } else {
        playback_stop(playback);
    }
}

static void stop_if_finished(game_state *game) {
    const game_playback *playback = &game->playback;
    if ((playback->state == PLAYBACK_SOLVING && !game->advice.following) ||
        (playback->state == PLAYBACK_REPLAYING && !history_has_move_ahead(&game->history))) {
        playback_stop(&game->playback);
    }
}

game_time playback_tick(game_state *game) {
    const game_playback *playback = &game->playback;
    pay_steps(game);
    stop_if_finished(game);
    if (!playback_is_running(playback) ||
        (playback->state == PLAYBACK_SOLVING && !plan_has_move(game))) {
        return TIME_NEVER;
    }
    if (game->now >= playback->due) {
        play_next(game);
        stop_if_finished(game);
    }
    return playback_is_running(playback) ? playback->due : TIME_NEVER;
}

bool timeline_shows_plan(const game_state *game) {
    return advice_is_shown(game) && game->playback.state != PLAYBACK_REPLAYING;
}

size_t timeline_count(const game_state *game) {
    return timeline_shows_plan(game) ? history_moves_made(&game->history) + advice_count(game)
                                     : history_move_count(&game->history);
}

cube_move timeline_move(const game_state *game, size_t index) {
    const size_t made = history_moves_made(&game->history);
    return index >= made && timeline_shows_plan(game) ? advice_move(game, index - made)
                                                      : history_move(&game->history, index);
}

void timeline_go_to(game_state *game, size_t made) {
    const size_t count = timeline_count(game);
    const size_t before = history_moves_made(&game->history);
    const bool along_plan = made > before && timeline_shows_plan(game);
    made = made < count ? made : count;
    playback_stop(&game->playback);
    if (!along_plan) {
        play_seek(game, history_cursor_after(&game->history, made), TURN_MS);
        return;
    }
    advice_follow(game);
    size_t step = before;
    while (step < made && plan_has_move(game) && make_planned_move(game, TURN_MS, step > before)) {
        step++;
    }
}
