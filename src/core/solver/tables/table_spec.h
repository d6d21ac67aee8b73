/* Which tables there are, and how each is made. */
#ifndef CORE_SOLVER_TABLES_TABLE_SPEC_H
#define CORE_SOLVER_TABLES_TABLE_SPEC_H

#include "core/solver/optimal/pruning.h"

/* The small ones come first, and the pruning tables last, from the weakest to the strongest. */
typedef enum {
    TABLE_POCKET,
    TABLE_TWO_PHASE,
    TABLE_FRONTIER,
    TABLE_NEAR_CUBES,
    TABLE_SMALL_PRUNING,
    TABLE_FALLBACK_PRUNING, /* for a long proof with no larger one */
    TABLE_DEFAULT_PRUNING,
    TABLE_LARGE_PRUNING,
    TABLE_COUNT
} table_id;

typedef struct table_spec table_spec;

typedef struct {
    const table_spec *spec;
    void *table;        /* zeroed memory, to be filled */
    const void *source; /* the two-phase table, when making its frontier */
    const cube_group *group;
    progress_monitor *monitor;
} table_build;

struct table_spec {
    const char *file; /* NULL if it is never cached */
    const char *title;
    uint32_t version; /* goes up whenever the same file would mean something else */
    bool is_slow;     /* users are told, and only one process makes it */
    size_t bytes;
    size_t scratch_bytes; /* extra, while it is made */
    double seconds;       /* to make it on one core */
    rubik_status (*make)(const table_build *build);
    pruning_shape shape;
    double probe_factor; /* the look-ups that it takes, over those of an exact table */
};

extern const table_spec table_specs[TABLE_COUNT];

#endif
