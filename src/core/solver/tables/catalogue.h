/* Which tables there are, and how each is made. */
#ifndef CORE_SOLVER_TABLES_CATALOGUE_H
#define CORE_SOLVER_TABLES_CATALOGUE_H

#include "core/solver/optimal/filter.h"

/* The small ones come first, and the filters last, from the weakest to the strongest. */
typedef enum {
    TABLE_POCKET,
    TABLE_TWO_PHASE,
    TABLE_OUTSKIRTS,
    TABLE_NEAR_CUBES,
    TABLE_NEAR_FILTER,
    TABLE_STOPGAP_FILTER, /* for a long proof with no larger one */
    TABLE_DEFAULT_FILTER,
    TABLE_LARGE_FILTER,
    TABLE_COUNT
} table_id;

typedef struct table_recipe table_recipe;

/* Fills a table's zeroed memory. Only the outskirts have a `source`: the two-phase table. */
typedef rubik_status table_maker(const table_recipe *recipe, void *table, const void *source,
                                 const cube_group *group, solver_watch *watch);

struct table_recipe {
    const char *file; /* NULL if it is never cached */
    const char *title;
    uint32_t version; /* goes up whenever the same file would mean something else */
    bool announced;   /* slow enough that people are told, and that processes take turns */
    size_t bytes;
    size_t scratch_bytes; /* more, while it is made */
    double seconds;       /* to make it on one core */
    table_maker *make;
    filter_shape shape;
    double probe_factor; /* a filter's look-ups, over those of one that is never wrong */
};

table_recipe catalogue_recipe(table_id id);

#endif
