#include "viewer/game/places/my_cube/demonstration.h"

enum { POINTING_MS = 1300, QUARTER_TURN_MS = 900, RESTING_MS = 400 };

typedef struct {
    float part;     /* of the turn that is made */
    game_time next; /* when that next changes */
} demonstration;

static demonstration demonstrate(const game_view *view, game_time now, game_time since,
                                 cube_move move) {
    if (move.turns == 0 || !view->watched || view->settings->value[SETTING_REDUCED_MOTION]) {
        return (demonstration){0, TIME_NEVER};
    }
    const game_time turning = QUARTER_TURN_MS * (move.turns == 2 ? 1.6 : 1);
    const game_time period = POINTING_MS + turning + RESTING_MS;
    const game_time phase = fmod(now - since, period);
    if (phase < POINTING_MS) {
        return (demonstration){0, now + POINTING_MS - phase};
    }
    const float part = (float)fmin((phase - POINTING_MS) / turning, 1);
    return (demonstration){part * part * (3 - 2 * part), part < 1 ? now : now + period - phase};
}

cube_look demonstration_look(const game_view *view, game_time since, const cube_state *cube,
                             cube_move move) {
    const float part = demonstrate(view, view->now, since, move).part;
    cube_look look = {.cube = *cube, .arrow = move};
    if (part > 0) {
        look.turning = move;
        look.turned = part * animation_of_move(move, 0, 0).to;
    }
    return look;
}

game_time demonstration_next_change(const game_view *view, game_time now, game_time since,
                                    cube_move move) {
    return demonstrate(view, now, since, move).next;
}
