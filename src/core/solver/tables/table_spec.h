/* Which tables there are, and how each is made. */
#ifndef CORE_SOLVER_TABLES_TABLE_SPEC_H
#define CORE_SOLVER_TABLES_TABLE_SPEC_H

#include "core/solver/optimal/pruning.h"
#include "core/solver/twophase/tables.h"

/* The small ones come first, then the pruning tables from the weakest to the strongest, and then
 * those of big cubes, in the order of their families of phases. */
typedef enum {
    TABLE_POCKET,
    TABLE_TWO_PHASE,
    TABLE_FRONTIER,
    TABLE_NEAR_CUBES,
    TABLE_SMALL_PRUNING,
    TABLE_FALLBACK_PRUNING, /* for a long proof with no larger one */
    TABLE_DEFAULT_PRUNING,
    TABLE_LARGE_PRUNING,
    TABLE_4X4,
    TABLE_5X5,
    TABLE_6X6_AND_7X7,
    TABLE_LARGER_5X5,
    TABLE_COUNT
} table_id;

typedef struct {
    const char *file; /* NULL if it is never cached */
    const char *title;
    uint32_t version; /* goes up whenever the same file would mean something else */
    bool is_slow;     /* users are told, and only one process makes it */
    size_t bytes;
    size_t scratch_bytes; /* extra, while it is made */
    double seconds;       /* to make it on one core */
    pruning_shape shape;
} table_spec;

extern const table_spec table_specs[TABLE_COUNT];

/* Fills zeroed memory. `source` is the two-phase table when its frontier is made, or else NULL. */
rubik_status table_spec_make(table_id id, const table_spec *spec, void *table, const void *source,
                             const cube_group *group, progress_monitor *monitor);

/* Adds one part to the frontier table, whose memory began zeroed. */
rubik_status table_spec_make_frontier(frontier_table *frontier, const two_phase_tables *tables,
                                      const cube_group *group, work_part part,
                                      progress_monitor *monitor);

#endif
