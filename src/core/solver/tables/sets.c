/* Tables as users see them: three named sets, to list, build and clear. */
#include "core/base/error.h"
#include "core/platform/system.h"
#include "core/solver/instance.h"

#include <string.h>

#define SMALL_TABLES ((1U << TABLE_STOPGAP_FILTER) - 1)

static const struct {
    const char *name, *purpose;
    uint32_t own_tables; /* building any set makes the small ones too */
} sets[TABLE_SET_COUNT] = {
    [TABLES_SMALL] = {"small", "solves any cube at once; made when needed", SMALL_TABLES},
    [TABLES_DEFAULT] = {"default", "proves a shortest solution in seconds",
                        1U << TABLE_DEFAULT_FILTER},
    [TABLES_LARGE] = {"large", "proves one several times faster", 1U << TABLE_LARGE_FILTER},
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
        const table_id id = (table_id)take_lowest(&tables);
        const table_recipe *recipe = &solver->store.recipes[id];
        facts.bytes += TABLE_HEADER_SIZE + recipe->bytes;
        /* Saving is about a second a gibibyte, however many cores there are. */
        facts.seconds += recipe->seconds / (recipe->announced ? system_core_count() : 1) +
                         (double)recipe->bytes / (1 << 30);
        facts.cached = facts.cached && store_has_file(&solver->store, id);
    }
    return facts;
}

bool solver_tables_ready(rubik_solver *solver, table_set set) {
    for (uint32_t tables = sets[set].own_tables; tables != 0;) {
        if (!store_is_ready(&solver->store, (table_id)take_lowest(&tables))) {
            return false;
        }
    }
    return true;
}

static void tidy(table_store *store) {
    for (table_id id = 0; id < TABLE_COUNT; id++) {
        cache_tidy(&store->cache, &store->recipes[id]);
    }
}

rubik_status solver_build_tables(rubik_solver *solver, table_set set, const solver_effort *effort,
                                 rubik_error *error) {
    solver_watch watch = watch_start(effort);
    tidy(&solver->store);
    rubik_status outcome = RUBIK_OK;
    for (uint32_t tables = SMALL_TABLES | sets[set].own_tables; tables != 0;) {
        const rubik_status status =
            store_build(&solver->store, (table_id)take_lowest(&tables), &watch, error);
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
    for (table_id id = TABLE_STOPGAP_FILTER; id < TABLE_COUNT; id++) {
        if (solver->store.recipes[id].file == NULL || store_has_file(&solver->store, id)) {
            store_drop(&solver->store, id);
        }
    }
    atomic_store(&solver->proving_ns, 0);
}

rubik_status solver_clear_tables(rubik_solver *solver, uint64_t *bytes_freed, rubik_error *error) {
    table_store *store = &solver->store;
    tidy(store);
    uint64_t freed = 0;
    rubik_status outcome = RUBIK_OK;
    for (table_id id = 0; id < TABLE_COUNT; id++) {
        const rubik_status status = cache_remove(&store->cache, &store->recipes[id], &freed, error);
        outcome = status != RUBIK_OK ? status : outcome;
        store_drop(store, id);
    }
    if (outcome == RUBIK_OK && bytes_freed != NULL) {
        *bytes_freed = freed;
    }
    return outcome;
}
