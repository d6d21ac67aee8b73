/* A solution where no search would find one in time, by Minkwitz's method: for each level of the
 * stabiliser chain, a short sequence for each way to solve its place. It has hundreds of moves. */
#ifndef CORE_SOLVER_GENERAL_WORDS_H
#define CORE_SOLVER_GENERAL_WORDS_H

#include "core/solver/general/phases.h"

/* Offers one solution. The step has one goal, which the cube can reach. */
rubik_status words_solve(const search_step *step, const cube_permutation *cube,
                         const solution_sink *sink, progress_monitor *monitor);

#endif
