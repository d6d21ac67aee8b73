/* What the options of rubik_solve mean from the 4x4 up. */
#ifndef CORE_API_BIG_SOLVE_H
#define CORE_API_BIG_SOLVE_H

#include "core/solver/solver.h"

/* Refuses what only a 2x2 or a 3x3 can be asked. */
rubik_status big_solve_check(const rubik_solve_options *options, int size, rubik_error *error);

/* As solver_reach, but it decides whether the larger tables are worth making, and heeds `known`. */
rubik_status big_solve(rubik_solver *solver, const cube_state *cube, const cube_problem *problem,
                       goal_request request, const rubik_solve_options *options, goal_plan *plan,
                       rubik_error *error);

#endif
