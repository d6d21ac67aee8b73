#include "viewer/game/desk.h"

bool desk_start(game_desk *desk, game_services *services, int size) {
    const game_setup fresh = {.kind = SETUP_FRESH, .cube = cube_fresh(size)};
    return board_set_up(&desk->board, services, &fresh, NULL, 0);
}

void desk_free(game_desk *desk) {
    history_free(&desk->board.history);
    advice_free(&desk->advice);
    collection_close(&desk->collection);
}

void desk_put_away(game_desk *desk, game_services *services) {
    playback_stop(&desk->playback);
    search_stop(&desk->advice.search, &services->jobs);
    animation_finish(&desk->board.animation);
    desk->board.celebrated_at = -TIME_NEVER;
    notices_dismiss_topic(&services->notices, TOPIC_CUBE);
}

void desk_suggest_size(game_desk *desk, game_services *services, int size) {
    if (desk->board.history.record.line.count == 1 && board_cube(&desk->board)->size != size) {
        desk_start(desk, services, size);
    }
}

board_change desk_update(game_desk *desk, game_services *services, advice_audience audience) {
    const board_change change = board_take_change(&desk->board);
    if (change.kind == CHANGE_NEW_CUBE || change.kind == CHANGE_SHUFFLE) {
        collection_follow(&desk->collection, &desk->board.history);
    }
    advice_update(&desk->advice, services, &desk->board, &change, audience);
    playback_update(&desk->playback, &desk->board, &desk->advice, &change);
    return change;
}

cube_look desk_look(const game_desk *desk, cube_move turning) {
    const game_advice *advice = &desk->advice;
    const game_animation *animation = &desk->board.animation;
    cube_look look = animation_look(animation);
    const bool too_fast_to_read = playback_is_running(&desk->playback) && !advice->teaching;
    if (animation->count == 0 && !too_fast_to_read && advice_has_move(advice)) {
        look.arrow = advice_move(advice, 0);
    }
    if (advice->teaching) {
        tutor_mark(&advice->tutor, animation, turning, &look);
    } else if (advice->search.goal.goal != NULL) {
        look.dimmed = animation_trace_back(animation, advice->outlook.dimmed);
    }
    return look;
}
