/* Whether a step is done, and whether its moves can do it at all. */
#ifndef CORE_SOLVER_GENERAL_REACH_H
#define CORE_SOLVER_GENERAL_REACH_H

#include "core/solver/general/step.h"

bool step_is_done(const search_step *step, const cube_permutation *cube);

/* After a moment it gives up, and says no. */
bool step_is_surely_possible(const search_step *step, const cube_permutation *cube);

rubik_status step_find_reach(search_step *step, const cube_permutation *cube,
                             progress_monitor *monitor, step_reach *reach);

/* One cube that is done, and that the moves can make of this one. The step's first goal must be
 * within reach. */
rubik_status step_find_end(const search_step *step, const cube_permutation *cube,
                           progress_monitor *monitor, cube_permutation *end);

#endif
