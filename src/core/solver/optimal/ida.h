/* One iteration of IDA*: searches every sequence of one length that the pruning table cannot rule
 * out. It works in batches, so that many look-ups wait for memory at once. */
#ifndef CORE_SOLVER_OPTIMAL_IDA_H
#define CORE_SOLVER_OPTIMAL_IDA_H

#include "core/solver/common/thread_pool.h"
#include "core/solver/kernel.h"

typedef struct {
    const cube_group *group;
    const solver_kernel *kernel;
    const pruning_table *pruning;
    const near_cubes *near;
} ida_tools;

/* One thread's working memory. */
typedef struct ida_search ida_search;

/* NULL if there is no memory. */
ida_search *ida_create(const ida_tools *tools, pool_worker *worker);
void ida_destroy(ida_search *search);

/* Looks for `length` turns that solve the cube and begin with one of `first`, which must have all
 * of a face's turns or none. It may miss them if fewer would do, or if the thread pool is
 * stopped. */
bool ida_solve(ida_search *search, const cubies *cube, turn_set first, int length,
               turn_list *solution);

/* How many look-ups it has made in the pruning table. */
uint64_t ida_probes(const ida_search *search);

#endif
