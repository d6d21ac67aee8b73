/* The search for a cube from 4x4 up, which has an answer whenever it is stopped. */
#ifndef CORE_SOLVER_BIG_SEARCH_H
#define CORE_SOLVER_BIG_SEARCH_H

#include "core/solver/request.h"

/* As solver_search, for a legal cube. A lack of memory and a cancel may leave `error` as it was. */
rubik_status big_search(rubik_solver *solver, const cube_state *cube, const solver_request *request,
                        cube_plan *plan, rubik_error *error);

/* A quick solution, with no look at whether the cube is near. A 4x4's depends on the cube alone. */
rubik_status big_search_plainly(rubik_solver *solver, const cube_state *cube, cube_plan *plan,
                                rubik_error *error);

/* RUBIK_LIMIT_NOT_MET, for a request to prove what cannot be. */
rubik_status big_search_refuse_proof(int size, rubik_error *error);

#endif
