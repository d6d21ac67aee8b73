/* What a search has found for one cube, as a plain value. */
#ifndef CORE_CUBE_PLAN_H
#define CORE_CUBE_PLAN_H

#include "core/cube/move.h"

enum { PLAN_MAX_MOVES = 32 };

typedef struct {
    cube_move moves[PLAN_MAX_MOVES]; /* face turns, for the cube as it is held */
    int length;
    int lower_bound; /* proven: no solution is shorter. Equal to `length` when it is shortest. */
} cube_plan;

static inline bool plan_is_shortest(const cube_plan *plan) {
    return plan->lower_bound >= plan->length;
}

#endif
