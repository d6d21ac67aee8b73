/* Makes a pruning table's lists of paths. */
#ifndef CORE_SOLVER_OPTIMAL_PATH_LISTS_H
#define CORE_SOLVER_OPTIMAL_PATH_LISTS_H

#include "core/solver/common/monitor.h"
#include "core/solver/optimal/pruning.h"

/* Lists the paths of up to `depth` turns, at least 2, in the first of the table's `word_count`
 * words, and sets `first_word` past them. The table's `cosets` must be ready. */
rubik_status path_lists_make(pruning_table *pruning, size_t word_count, int depth,
                             const cube_group *group, progress_monitor *monitor);

#endif
