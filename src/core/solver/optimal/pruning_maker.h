/* Makes a pruning table, or one class's run of a deeper one. */
#ifndef CORE_SOLVER_OPTIMAL_PRUNING_MAKER_H
#define CORE_SOLVER_OPTIMAL_PRUNING_MAKER_H

#include "core/solver/optimal/paths.h"

/* Fills zeroed memory of any size that holds the lists. */
rubik_status pruning_make(pruning_table *pruning, size_t bytes, pruning_shape shape,
                          const cube_group *group, progress_monitor *monitor);

/* One class's words in a filter of this depth, which is at most one more than its table's. */
typedef struct {
    uint64_t *words;
    uint32_t count;
    int depth;
} pruning_run;

/* Fills the words, by the walker's table and tools. False if the pool stopped it. */
bool pruning_fill_run(pruning_run run, unsigned slicing_class, path_walker walker);

#endif
