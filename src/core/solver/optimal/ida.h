/* One iteration of IDA*: every sequence of one length that the pruning table cannot rule out. It
 * may miss a solution if fewer turns would do, or if the thread pool is stopped. */
#ifndef CORE_SOLVER_OPTIMAL_IDA_H
#define CORE_SOLVER_OPTIMAL_IDA_H

#include "core/solver/common/thread_pool.h"
#include "core/solver/kernel.h"
#include "core/solver/optimal/near_cubes.h"

typedef struct {
    const cube_group *group;
    const solver_kernel *kernel;
    const pruning_table *pruning;
    const near_cubes *near;
} proof_tools;

/* One thread's working memory. */
typedef struct ida_search ida_search;

/* NULL if there is no memory. */
ida_search *ida_create(const proof_tools *tools, pool_worker *worker);
void ida_destroy(ida_search *search);

/* Unless `opening_length` is 0, only solutions that begin with an added opening are looked for. */
void ida_start(ida_search *search, const cubies *cube, int length, int opening_length);

/* The openings that take each turn from its set. */
typedef struct {
    turn_set choices[GODS_NUMBER];
    uint8_t bound; /* after any of them, the inverse's coset is at least this far from solved */
} ida_openings;

/* False once the search is over. */
bool ida_add_openings(ida_search *search, const ida_openings *openings);

/* Does what is left, and tells whether there is a solution. */
bool ida_finish(ida_search *search, turn_list *solution);

/* Its look-ups in the pruning table, over all its searches. */
uint64_t ida_probes(const ida_search *search);

#endif
