/* The picture catching up with moves that are already made. Each move has a deadline, and the
 * queue plays as fast as it must to meet them all. */
#ifndef VIEWER_GAME_HISTORY_ANIMATION_H
#define VIEWER_GAME_HISTORY_ANIMATION_H

#include "core/cube/state.h"
#include "viewer/game/input.h"

enum { ANIMATION_CAPACITY = 64 };

typedef struct {
    cube_move move;
    float from, to; /* as cube_look.turned */
    game_time duration, deadline;
} animated_move;

typedef struct {
    cube_state shown; /* before the first move of the queue */
    animated_move queue[ANIMATION_CAPACITY];
    int count;
    game_time played; /* of the first move's duration */
    game_time clock;
} game_animation;

/* Shows this cube at once. */
void animation_jump(game_animation *animation, const cube_state *cube);
void animation_finish(game_animation *animation);

/* A whole move, the short way round. */
animated_move animation_of_move(cube_move move, game_time duration, game_time deadline);

/* A move of no duration is shown at once, and so are those before it. */
void animation_push(game_animation *animation, animated_move move);
void animation_tick(game_animation *animation, game_time now);

/* The cube and its turning layers, with no marks. */
cube_look animation_look(const game_animation *animation);

/* Where stickers of the cube after all the queued moves are in the picture. */
sticker_set animation_trace_back(const game_animation *animation, sticker_set stickers);

#endif
