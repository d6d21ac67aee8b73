/* A tab's own cube, and all that follows from it. */
#ifndef VIEWER_GAME_DESK_H
#define VIEWER_GAME_DESK_H

#include "viewer/game/collection.h"
#include "viewer/game/playback.h"

/* All zeros is one that has no cube yet. */
typedef struct {
    game_board board;
    game_advice advice;
    game_playback playback;
    game_collection collection;
} game_desk;

/* Gives it a fresh cube. False if there is no memory. */
bool desk_start(game_desk *desk, game_services *services, int size);
void desk_free(game_desk *desk);

/* Another tab is coming into use. A solution that was being stepped through is kept. */
void desk_put_away(game_desk *desk, game_services *services);

/* One that was never used takes the size of the cube that the person comes from. */
void desk_suggest_size(game_desk *desk, game_services *services, int size);

/* Passes the board's change on to the other parts, and returns it. */
board_change desk_update(game_desk *desk, game_services *services, advice_audience audience);

/* The cube with its turning layers, the arrow of a hint and the marks of a lesson or a goal.
 * `turning` is what playback_turning gives. */
cube_look desk_look(const game_desk *desk, cube_move turning);

#endif
