/* The way from one big cube to another, such as a pattern. */
#ifndef CORE_SOLVER_BIG_TARGET_H
#define CORE_SOLVER_BIG_TARGET_H

#include "core/solver/request.h"

/* As solver_reach, for a legal cube from 4x4 up. A lack of memory and a cancel may leave `error` as
 * it was. */
rubik_status big_target_reach(rubik_solver *solver, const cube_state *cube,
                              const cube_problem *problem, const goal_request *request,
                              goal_plan *plan, rubik_error *error);

#endif
