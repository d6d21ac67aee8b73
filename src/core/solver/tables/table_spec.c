#include "core/solver/tables/table_spec.h"

#include "core/solver/big/phase_tables.h"
#include "core/solver/optimal/near_cubes.h"
#include "core/solver/optimal/pruning_maker.h"
#include "core/solver/pocket.h"

#define MIB ((size_t)1 << 20)

const table_spec table_specs[TABLE_COUNT] = {
    [TABLE_POCKET] = {.file = "2x2.table",
                      .title = "the 2x2 table",
                      .version = 1,
                      .bytes = sizeof(pocket_table),
                      .seconds = 0.1},
    [TABLE_TWO_PHASE] = {.file = "two-phase.table",
                         .title = "the two-phase table",
                         .version = 1,
                         .bytes = sizeof(two_phase_tables),
                         .seconds = 0.1},
    [TABLE_FRONTIER] = {.file = "outskirts.table", /* users have it under this name */
                        .title = "the second two-phase table",
                        .version = 1,
                        .bytes = sizeof(frontier_table),
                        .seconds = 0.5},
    [TABLE_NEAR_CUBES] = {.file = "near-cubes.table",
                          .title = "the table of near cubes",
                          .version = 1,
                          .bytes = sizeof(near_cubes),
                          .seconds = 0.02},
    [TABLE_SMALL_PRUNING] = {.file = "optimal-small.table",
                             .title = "the small optimal table",
                             .version = 3,
                             .bytes = 3 * MIB,
                             .seconds = 0.02,
                             .shape = {.depth = 7, .listed = 6, .outer_bits = 5, .grade_bits = 2}},
    [TABLE_FALLBACK_PRUNING] =
        {.title = "the stopgap optimal table",
         .bytes = 32 * MIB,
         .scratch_bytes = 10 * MIB,
         .seconds = 0.15,
         .shape = {.depth = 8, .listed = 7, .outer_bits = 6, .grade_bits = 2}},
    [TABLE_DEFAULT_PRUNING] =
        {.file = "optimal-default.table",
         .title = "the default optimal table",
         .version = 3,
         .bytes = 252 * MIB,
         .scratch_bytes = 10 * MIB,
         .seconds = 0.6,
         .is_slow = true,
         .shape = {.depth = 9, .listed = 7, .outer_bits = 6, .grade_bits = 2}},
    [TABLE_LARGE_PRUNING] = {.file = "optimal-large.table",
                             .title = "the large optimal table",
                             .version = 3,
                             .bytes = 2004 * MIB,
                             .scratch_bytes = 10 * MIB,
                             .seconds = 8,
                             .is_slow = true,
                             .shape = {.depth = 10, .listed = 7, .outer_bits = 6, .grade_bits = 2}},
    [TABLE_4X4] = {.file = "4x4.table",
                   .title = "the 4x4 table",
                   .version = 1,
                   .bytes = 66 * MIB,
                   .seconds = 0.5},
    [TABLE_5X5] = {.file = "5x5-small.table",
                   .title = "the small 5x5 table",
                   .version = 1,
                   .bytes = 77 * MIB,
                   .seconds = 0.7},
    [TABLE_6X6_AND_7X7] = {.file = "7x7.table",
                           .title = "the 6x6 and 7x7 table",
                           .version = 1,
                           .bytes = 4 * MIB,
                           .seconds = 0.2},
    /* It is as long as the small one, so their versions must differ. */
    [TABLE_LARGER_5X5] = {.file = "5x5.table",
                          .title = "the larger 5x5 table",
                          .version = 101,
                          .bytes = 77 * MIB,
                          .seconds = 5,
                          .is_slow = true},
};

static rubik_status make_two_phase(two_phase_tables *tables, const cube_group *group,
                                   progress_monitor *monitor) {
    const rubik_status status = endgame_make(&tables->endgame, group, monitor);
    return status == RUBIK_OK ? phase2_make(&tables->phase2, group, monitor) : status;
}

rubik_status table_spec_make_frontier(frontier_table *frontier, const two_phase_tables *tables,
                                      const cube_group *group, work_part part,
                                      progress_monitor *monitor) {
    const bool made =
        endgame_make_frontier(&frontier->endgame, &tables->endgame, group, part, monitor) &&
        phase2_make_frontier(&frontier->phase2, &tables->phase2, part, monitor);
    return made ? RUBIK_OK : RUBIK_CANCELLED;
}

rubik_status table_spec_make(table_id id, const table_spec *spec, void *table, const void *source,
                             const cube_group *group, progress_monitor *monitor) {
    switch (id) {
    case TABLE_POCKET:
        return pocket_make(table, group, monitor);
    case TABLE_TWO_PHASE:
        return make_two_phase(table, group, monitor);
    case TABLE_FRONTIER:
        return table_spec_make_frontier(table, source, group, (work_part){0, 1}, monitor);
    case TABLE_NEAR_CUBES:
        return near_cubes_make(table, group, monitor);
    case TABLE_4X4:
    case TABLE_5X5:
    case TABLE_6X6_AND_7X7:
        return phase_table_make((phase_family)(id - TABLE_4X4), false, table, monitor);
    case TABLE_LARGER_5X5:
        return phase_table_make(PHASES_5X5, true, table, monitor);
    default:
        return pruning_make(table, spec->bytes, spec->shape, group, monitor);
    }
}
