/* Searches every sequence of one length that the filter cannot rule out. It is the inside of IDA*,
 * done in batches so that many look-ups wait for memory at once. */
#ifndef CORE_SOLVER_OPTIMAL_SWEEP_H
#define CORE_SOLVER_OPTIMAL_SWEEP_H

#include "core/solver/core/crew.h"
#include "core/solver/core/kernel.h"
#include "core/solver/optimal/near_cubes.h"

typedef struct {
    const cube_group *group;
    const solver_kernel *kernel;
    const distance_filter *filter;
    const near_cubes *near;
} sweep_tools;

/* One thread's working memory. */
typedef struct sweep sweep;

/* NULL if there is no memory. */
sweep *sweep_create(const sweep_tools *tools, crew_member *member);
void sweep_destroy(sweep *search);

/* Looks for `length` turns that solve the cube and begin with one of `first`, which must have all
 * of a face's turns or none. It may miss them if fewer would do, or if the crew is stopped. */
bool sweep_solve(sweep *search, const cubies *cube, turn_set first, int length,
                 turn_list *solution);

/* How often it has read the filter. */
uint64_t sweep_probes(const sweep *search);

#endif
