/* A way home for a cube that keeps moving: a stack of turns of outer blocks, with the next one on
 * top.
 *
 * Each move of the cube pushes its inverse, which merges with the turns on top where it can. So
 * following the route shortens it, and circular moves vanish. All zeros is an unknown route. */
#ifndef VIEWER_GAME_HISTORY_ROUTE_H
#define VIEWER_GAME_HISTORY_ROUTE_H

#include "core/cube/move.h"
#include "core/cube/orientation.h"

typedef struct {
    bool known; /* also false once memory has run out: a solver can always find another */
    /* Named for the cube as it was held at the start, so that a rotation costs nothing. */
    move_list stack;
    cube_orientation held;
} cube_route;

/* The cube is at home. */
void route_clear(cube_route *route);
void route_forget(cube_route *route);
void route_free(cube_route *route);
void route_copy(cube_route *route, const cube_route *from);

/* The route is these turns, first to last. */
void route_set(cube_route *route, const cube_move *moves, size_t count);

/* The cube has made this move, of any kind. */
void route_note(cube_route *route, cube_move move);

size_t route_length(const cube_route *route);

/* For the cube as it is held now. Number 0 is next. */
cube_move route_move(const cube_route *route, size_t index);

/* It has no moves if the route is too long for one. */
cube_plan route_plan(const cube_route *route);

/* Whether `route` is known and `other` is unknown or longer. */
bool route_beats(const cube_route *route, const cube_route *other);

#endif
