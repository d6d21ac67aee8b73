/* Whether a cube meets a named goal, with no solver and no tables. */
#ifndef CORE_CUBE_GOAL_TEST_H
#define CORE_CUBE_GOAL_TEST_H

#include "core/cube/goal.h"

/* Making it takes longer than using it, so one serves many cubes. */
typedef struct {
    const cube_goal *goal;
    cube_mask ways[GOAL_MAX_WAYS];
} goal_test;

goal_test goal_test_of(const cube_goal *goal);

/* For a cube of the goal's size, as it is held. An impossible one meets no goal. */
bool goal_test_passes(const goal_test *test, const cube_state *cube);

#endif
