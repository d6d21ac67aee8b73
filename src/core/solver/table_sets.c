/* Tables as users see them: named sets, which can be built and cleared. */
#include "core/solver/common/thread_pool.h"
#include "core/solver/general/step_tables.h"
#include "core/solver/solver.h"
#include "core/solver/solver_private.h"

#include <string.h>

#define SMALL_TABLES ((1U << TABLE_FALLBACK_PRUNING) - 1)

static const struct {
    const char *name, *purpose;
    uint32_t own_tables; /* building any set makes the small ones too */
} sets[TABLE_SET_COUNT] = {
    [TABLES_SMALL] = {"small", "solves any cube at once; made when needed", SMALL_TABLES},
    [TABLES_DEFAULT] = {"default", "proves a shortest solution in a second or two",
                        1U << TABLE_DEFAULT_PRUNING},
    [TABLES_LARGE] = {"large", "proves one about three times as fast", 1U << TABLE_LARGE_PRUNING},
    [TABLES_4X4] = {"4x4", "solves a 4x4; made when needed", 1U << TABLE_4X4},
    [TABLES_5X5] = {"5x5", "shortens the solutions of a 5x5, 6x6 or 7x7", 1U << TABLE_LARGER_5X5},
};

table_set solver_find_tables(const char *name) {
    table_set set = 0;
    while (set < TABLE_SET_COUNT && strcmp(name, sets[set].name) != 0) {
        set++;
    }
    return set;
}

rubik_table_set solver_describe_tables(rubik_solver *solver, table_set set) {
    rubik_table_set facts = {sets[set].name, sets[set].purpose, .cached = true};
    for (uint32_t tables = sets[set].own_tables; tables != 0;) {
        const table_id id = (table_id)pop_lowest_bit(&tables);
        const table_spec *spec = &solver->manager.specs[id];
        facts.bytes += TABLE_HEADER_SIZE + spec->bytes;
        /* Saving is about a second a gibibyte, however many cores there are. */
        facts.seconds += spec->seconds / (spec->is_slow ? system_core_count() : 1) +
                         (double)spec->bytes / (1 << 30);
        facts.cached = facts.cached && table_manager_has_file(&solver->manager, id);
    }
    return facts;
}

bool solver_tables_ready(rubik_solver *solver, table_set set) {
    for (uint32_t tables = sets[set].own_tables; tables != 0;) {
        if (!table_manager_is_ready(&solver->manager, (table_id)pop_lowest_bit(&tables))) {
            return false;
        }
    }
    return true;
}

static void remove_stale_files(table_manager *manager) {
    for (table_id id = 0; id < TABLE_COUNT; id++) {
        table_file_remove_stale(manager->folder, &manager->specs[id]);
    }
}

static uint64_t bytes_to_build(const table_manager *manager, table_set set) {
    uint64_t bytes = 0;
    for (uint32_t tables = SMALL_TABLES | sets[set].own_tables; tables != 0;) {
        const table_spec *spec = &manager->specs[pop_lowest_bit(&tables)];
        bytes += spec->bytes + spec->scratch_bytes;
    }
    return bytes;
}

rubik_status solver_build_tables(rubik_solver *solver, table_set set, const solver_effort *effort,
                                 rubik_error *error) {
    progress_monitor monitor = monitor_start(effort);
    /* Threads leave their stacks behind, so those of the first tables must leave room for the last.
     */
    monitor.effort.threads =
        thread_count_that_fits(pool_size(&monitor), bytes_to_build(&solver->manager, set));
    remove_stale_files(&solver->manager);
    rubik_status outcome = RUBIK_OK;
    for (uint32_t tables = SMALL_TABLES | sets[set].own_tables; tables != 0;) {
        const rubik_status status = table_manager_build(
            &solver->manager, (table_id)pop_lowest_bit(&tables), &monitor, error);
        if (status == RUBIK_CANCELLED) {
            return error_set(error, status, "making the %s tables was cancelled", sets[set].name);
        }
        if (status != RUBIK_OK && status != RUBIK_SYSTEM_ERROR) {
            return status;
        }
        /* After a table that could not be saved, the rest are still of use in memory. */
        outcome = status != RUBIK_OK ? status : outcome;
    }
    return outcome;
}

void solver_trim(rubik_solver *solver) {
    for (table_id id = TABLE_FALLBACK_PRUNING; id < TABLE_COUNT; id++) {
        if (solver->manager.specs[id].file == NULL ||
            table_manager_has_file(&solver->manager, id)) {
            table_manager_unload(&solver->manager, id);
        }
    }
    atomic_store(&solver->optimal_ns, 0);
    step_cache_trim(&solver->steps);
}

rubik_status solver_clear_tables(rubik_solver *solver, uint64_t *bytes_freed, rubik_error *error) {
    table_manager *manager = &solver->manager;
    remove_stale_files(manager);
    uint64_t freed = 0;
    rubik_status outcome = step_files_remove(manager->folder, &freed, error);
    step_cache_trim(&solver->steps);
    for (table_id id = 0; id < TABLE_COUNT; id++) {
        const rubik_status status =
            table_file_remove(manager->folder, &manager->specs[id], &freed, error);
        outcome = status != RUBIK_OK ? status : outcome;
        table_manager_unload(manager, id);
    }
    if (outcome == RUBIK_OK && bytes_freed != NULL) {
        *bytes_freed = freed;
    }
    return outcome;
}
