/* Sizes a step's tables to the work: it takes the next tier once searching has cost as much as that
 * would. The dear tiers are kept in the cache folder, in a few files that steps take turns at. */
#ifndef CORE_SOLVER_GENERAL_STEP_TABLES_H
#define CORE_SOLVER_GENERAL_STEP_TABLES_H

#include "core/solver/general/step.h"
#include "core/solver/tables/table_manager.h"

typedef struct {
    table_manager *manager; /* for its folder and its messages */
    progress_monitor *monitor;
    bool may_make; /* the last tier */
} table_allowance;

/* The best tier that is made, or -1. */
int step_tier(const search_step *step);

/* Makes sure of the first tier, and takes a better one if `seconds` of searching are about to make
 * that worthwhile. */
rubik_status step_grow_tables(search_step *step, double seconds, const table_allowance *allowance);

/* What `seconds` of searching would come to with the best tier for it, making that included. */
double step_seconds_at_best(const search_step *step, double seconds,
                            const table_allowance *allowance);

rubik_status step_files_remove(const char *folder, uint64_t *bytes_freed, rubik_error *error);

#endif
