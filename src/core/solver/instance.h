/* What is inside a rubik_solver. */
#ifndef CORE_SOLVER_INSTANCE_H
#define CORE_SOLVER_INSTANCE_H

#include "core/solver/optimal/proof.h"
#include "core/solver/tables/store.h"

#include <stdatomic.h>

struct rubik_solver {
    cube_group group;
    const solver_kernel *kernel;
    table_store store;

    /* Time spent on all cubes so far. Once it passes what a better table costs, that is fetched. */
    atomic_int_fast64_t shortening_ns, proving_ns;
    atomic_uint_fast64_t probes; /* of filters, for the benchmark */

    atomic_uint told_spoilt; /* a bit for each table */

    pthread_mutex_t mutex; /* guards the bookmark */
    cube_proof bookmark;   /* the last proof that stopped half way through a length */
};

#endif
