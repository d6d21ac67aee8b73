#include "core/solver/tables/catalogue.h"

#include "core/solver/optimal/near_cubes.h"
#include "core/solver/pocket.h"
#include "core/solver/twophase/tables.h"

#define MIB ((size_t)1 << 20)

static rubik_status make_pocket(const table_recipe *recipe, void *table, const void *source,
                                const cube_group *group, solver_watch *watch) {
    (void)recipe;
    (void)source;
    return pocket_make(table, group, watch);
}

static rubik_status make_two_phase(const table_recipe *recipe, void *table, const void *source,
                                   const cube_group *group, solver_watch *watch) {
    (void)recipe;
    (void)source;
    two_phase_tables *tables = table;
    const rubik_status status = endings_make(&tables->endings, group, watch);
    return status == RUBIK_OK ? phase2_make(&tables->phase2, group, watch) : status;
}

static rubik_status make_outskirts(const table_recipe *recipe, void *table, const void *source,
                                   const cube_group *group, solver_watch *watch) {
    (void)recipe;
    const two_phase_tables *tables = source;
    outskirts_table *outskirts = table;
    const rubik_status status =
        endings_make_outskirts(&outskirts->endings, &tables->endings, group, watch);
    return status == RUBIK_OK ? phase2_make_outskirts(&outskirts->phase2, &tables->phase2, watch)
                              : status;
}

static rubik_status make_near_cubes(const table_recipe *recipe, void *table, const void *source,
                                    const cube_group *group, solver_watch *watch) {
    (void)recipe;
    (void)source;
    return near_cubes_make(table, group, watch);
}

static rubik_status make_filter(const table_recipe *recipe, void *table, const void *source,
                                const cube_group *group, solver_watch *watch) {
    (void)source;
    return filter_make(table, recipe->bytes, recipe->shape, group, watch);
}

table_recipe catalogue_recipe(table_id id) {
    static const table_recipe recipes[TABLE_COUNT] = {
        [TABLE_POCKET] = {.file = "2x2.table",
                          .title = "the 2x2 table",
                          .version = 1,
                          .bytes = sizeof(pocket_table),
                          .seconds = 0.1,
                          .make = make_pocket},
        [TABLE_TWO_PHASE] = {.file = "two-phase.table",
                             .title = "the two-phase table",
                             .version = 1,
                             .bytes = sizeof(two_phase_tables),
                             .seconds = 0.1,
                             .make = make_two_phase},
        [TABLE_OUTSKIRTS] = {.file = "outskirts.table",
                             .title = "the second two-phase table",
                             .version = 1,
                             .bytes = sizeof(outskirts_table),
                             .seconds = 0.5,
                             .make = make_outskirts},
        [TABLE_NEAR_CUBES] = {.file = "near-cubes.table",
                              .title = "the table of near cubes",
                              .version = 1,
                              .bytes = sizeof(near_cubes),
                              .seconds = 0.02,
                              .make = make_near_cubes},
        [TABLE_NEAR_FILTER] = {.file = "optimal-small.table",
                               .title = "the small optimal table",
                               .version = 2,
                               .bytes = 1 * MIB,
                               .seconds = 0.02,
                               .make = make_filter,
                               .shape = {.depth = 7, .listed = 6, .outer_bits = 3, .grade_bits = 3},
                               .probe_factor = 1.0},
        [TABLE_STOPGAP_FILTER] =
            {.title = "the stopgap optimal table",
             .bytes = 32 * MIB,
             .scratch_bytes = 8 * MIB,
             .seconds = 1,
             .make = make_filter,
             .shape = {.depth = 9, .listed = 7, .outer_bits = 2, .grade_bits = 2},
             .probe_factor = 2},
        [TABLE_DEFAULT_FILTER] =
            {.file = "optimal-default.table",
             .title = "the default optimal table",
             .version = 2,
             .bytes = 260 * MIB,
             .scratch_bytes = 96 * MIB,
             .seconds = 13,
             .announced = true,
             .make = make_filter,
             .shape = {.depth = 10, .listed = 8, .outer_bits = 1, .grade_bits = 2},
             .probe_factor = 3.5},
        [TABLE_LARGE_FILTER] =
            {.file = "optimal-large.table",
             .title = "the large optimal table",
             .version = 2,
             .bytes = 2008 * MIB,
             .scratch_bytes = 96 * MIB,
             .seconds = 190,
             .announced = true,
             .make = make_filter,
             .shape = {.depth = 11, .listed = 8, .outer_bits = 1, .grade_bits = 3},
             .probe_factor = 5},
    };
    return recipes[id];
}
