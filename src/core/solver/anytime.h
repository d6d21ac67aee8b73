/* The 3x3 search, which has an answer whenever it is stopped. It shares its time between two-phase,
 * which shortens the plan, and the optimal search, which raises the lower bound, until they meet.
 */
#ifndef CORE_SOLVER_ANYTIME_H
#define CORE_SOLVER_ANYTIME_H

#include "core/solver/solver_private.h"

/* As solver_search, but `error` is filled in only when a table is the cause. */
rubik_status anytime_search(rubik_solver *solver, const cubies *cube, const solver_request *request,
                            cube_plan *plan, rubik_error *error);

#endif
