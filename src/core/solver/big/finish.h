/* The end of a big cube's solution: two-phase on the 3x3 that it has been reduced to. */
#ifndef CORE_SOLVER_BIG_FINISH_H
#define CORE_SOLVER_BIG_FINISH_H

#include "core/solver/big/phase.h"
#include "core/solver/twophase/two_phase.h"

typedef struct {
    const two_phase_tools *two_phase;
    progress_monitor *monitor;
    double work; /* about how many searches for a phase 1 of eight turns it may cost */
} finish_tools;

/* Puts the best whole solution by any of the reductions in place of `plan`, if that is longer. It
 * does so too if it is stopped on the way. Its result does not depend on timing. */
rubik_status finish_reductions(const cube_state *cube, const reduction_list *reductions,
                               const finish_tools *tools, cube_plan *plan);

#endif
