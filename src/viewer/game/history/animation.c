#include "viewer/game/history/animation.h"

#include "core/base/array.h"

void animation_jump(game_animation *animation, const cube_state *cube) {
    animation->shown = *cube;
    animation->count = 0;
    animation->played = 0;
}

static void finish_first(game_animation *animation) {
    cube_apply(&animation->shown, animation->queue[0].move);
    ARRAY_REMOVE(animation->queue, animation->count, 0, 1);
    animation->played = 0;
}

void animation_finish(game_animation *animation) {
    while (animation->count > 0) {
        finish_first(animation);
    }
}

animated_move animation_of_move(cube_move move, game_time duration, game_time deadline) {
    const float half_turn = face_is_positive(move_leading_face(move)) ? 2.0F : -2.0F;
    const float angles[4] = {0, 1, half_turn, -1};
    return (animated_move){move, 0, angles[move.turns], duration, deadline};
}

void animation_push(game_animation *animation, animated_move move) {
    if (animation->count == ANIMATION_CAPACITY) {
        finish_first(animation);
    }
    animation->queue[animation->count++] = move;
    if (move.duration <= 0) {
        animation_finish(animation);
    }
}

/* How much of the queue must be played in `elapsed` for every move to stay on time. */
static game_time work_due(const game_animation *animation, game_time elapsed) {
    game_time due = elapsed;
    game_time work = -animation->played;
    for (int i = 0; i < animation->count; i++) {
        work += animation->queue[i].duration;
        const game_time left = animation->queue[i].deadline - animation->clock;
        due = fmax(due, left > elapsed ? work * elapsed / left : work + 1e-6);
    }
    return due;
}

void animation_tick(game_animation *animation, game_time now) {
    if (now <= animation->clock) {
        return;
    }
    game_time played = animation->played + work_due(animation, now - animation->clock);
    while (animation->count > 0 && played >= animation->queue[0].duration) {
        played -= animation->queue[0].duration;
        finish_first(animation);
    }
    animation->played = animation->count > 0 ? played : 0;
    animation->clock = now;
}

cube_look animation_look(const game_animation *animation) {
    cube_look look = {.cube = animation->shown};
    if (animation->count > 0) {
        const animated_move *first = &animation->queue[0];
        const float part = (float)(animation->played / first->duration);
        /* A layer that was let go is moving already, so it only slows down. */
        const float eased = first->from != 0 ? part * (2 - part) : part * part * (3 - 2 * part);
        look.turning = first->move;
        look.turned = first->from + (first->to - first->from) * eased;
    }
    return look;
}

sticker_set animation_trace_back(const game_animation *animation, sticker_set stickers) {
    for (int i = animation->count; i > 0; i--) {
        stickers = stickers_moved(stickers, move_inverse(animation->queue[i - 1].move));
    }
    return stickers;
}
