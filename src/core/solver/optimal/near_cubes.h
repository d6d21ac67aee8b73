/* A Bloom filter of the whole cubes within a few turns of solved. The distance filter is blind to
 * half turns, so without this a cube made of them would be searched to the last turn. */
#ifndef CORE_SOLVER_OPTIMAL_NEAR_CUBES_H
#define CORE_SOLVER_OPTIMAL_NEAR_CUBES_H

#include "core/solver/core/group.h"
#include "core/solver/core/watch.h"

enum { NEAR_CUBES_DEPTH = 5, NEAR_CUBES_BITS = 17 };

typedef struct {
    uint64_t words[1 << NEAR_CUBES_BITS];
} near_cubes;

/* Fills zeroed memory. */
rubik_status near_cubes_make(near_cubes *near, const cube_group *group, solver_watch *watch);

/* False only if the cube is farther. */
bool near_cubes_may_have(const near_cubes *near, const cubies *cube);

#endif
