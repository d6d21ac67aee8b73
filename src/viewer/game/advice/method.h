/* A way of solving, as the hint, the timeline and autosolve see it. */
#ifndef VIEWER_GAME_ADVICE_METHOD_H
#define VIEWER_GAME_ADVICE_METHOD_H

#include "viewer/game/command.h"

#include <stddef.h>

typedef struct {
    /* Called after everything that happens, while the method is the chosen one. `wanted` says
     * whether somebody is waiting for its plan, or looking at it. */
    void (*update)(game_state *game, bool wanted);

    /* The other two may be called only when it is ready. */
    bool (*ready)(const game_state *game);
    size_t (*count)(const game_state *game);
    cube_move (*move)(const game_state *game, size_t index);

    game_time move_ms; /* in autosolve, at the usual speed */
} game_method;

extern const game_method method_shortest, method_retrace, method_beginner;

#endif
