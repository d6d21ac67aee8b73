/* The fields of a rubik_solver, for the solver's own sources. */
#ifndef CORE_SOLVER_SOLVER_PRIVATE_H
#define CORE_SOLVER_SOLVER_PRIVATE_H

#include "core/platform/thread.h"
#include "core/solver/general/starts.h"
#include "core/solver/optimal/proof.h"
#include "core/solver/tables/table_manager.h"

#include <stdatomic.h>

struct rubik_solver {
    cube_group group;
    const solver_kernel *kernel;
    table_manager manager;
    step_cache steps;
    /* No other thread can start, as in WebAssembly. Tables are not kept between runs there, and
     * somebody waits for each, so they are made as late as can be. */
    bool is_threadless;

    /* Time spent on all cubes so far. Once it passes the cost of a better table, that table is
     * fetched. */
    atomic_int_fast64_t two_phase_ns, optimal_ns;
    atomic_uint_fast64_t probes; /* of pruning tables, for the benchmark */

    atomic_uint reported_unusable; /* a bit for each table that was reported unusable */

    thread_mutex mutex;    /* guards the checkpoint */
    cube_proof checkpoint; /* the last proof that stopped half way through a length */
};

/* As solver_search, but `error` is filled in only when a table is the cause. */
rubik_status anytime_search(rubik_solver *solver, const cubies *cube, const solver_request *request,
                            cube_plan *plan, rubik_error *error);

/* As solver_reach, for starts that no tuned solver has all to itself. A lack of memory and a cancel
 * may leave `error` as it was. */
rubik_status goal_search_run(rubik_solver *solver, const start_list *starts,
                             const goal_request *request, goal_plan *plan, rubik_error *error);

#endif
