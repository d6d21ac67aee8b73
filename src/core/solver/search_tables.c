#include "core/solver/search_tables.h"

/* A rough figure, which only chooses between tables and never changes an answer. */
#define SECONDS_PER_BYTE_LOADED 0.4e-9

rubik_status search_tables_fetch(search_tables *tables, table_id id, bool may_make,
                                 rubik_error *error) {
    if (tables->held[id] != NULL) {
        return RUBIK_OK;
    }
    return table_manager_fetch(&tables->solver->manager, id, may_make, tables->monitor,
                               &tables->held[id], error);
}

search_tables search_tables_open(rubik_solver *solver, progress_monitor *monitor) {
    return (search_tables){.solver = solver,
                           .monitor = monitor,
                           .two_phase = {.group = &solver->group, .kernel = solver->kernel},
                           .optimal = {.group = &solver->group, .kernel = solver->kernel},
                           .pruning = TABLE_SMALL_PRUNING};
}

static void change_pruning_table(search_tables *tables, table_id id) {
    table_manager_release(&tables->solver->manager, tables->pruning);
    tables->held[tables->pruning] = NULL;
    if (tables->pruning != TABLE_SMALL_PRUNING) {
        table_manager_unload(&tables->solver->manager, tables->pruning);
    }
    tables->pruning = id;
    tables->optimal.pruning = tables->held[id];
}

rubik_status search_tables_for_near_cubes(search_tables *tables, rubik_error *error) {
    if (tables->optimal.near != NULL) {
        return RUBIK_OK;
    }
    rubik_status status = search_tables_fetch(tables, TABLE_SMALL_PRUNING, true, error);
    if (status == RUBIK_OK) {
        status = search_tables_fetch(tables, TABLE_NEAR_CUBES, true, error);
    }
    tables->optimal.pruning = tables->held[TABLE_SMALL_PRUNING];
    tables->optimal.near = tables->held[TABLE_NEAR_CUBES];
    /* A deeper table that is in memory anyway rules out the first lengths far sooner. */
    for (table_id id = TABLE_LARGE_PRUNING; status == RUBIK_OK && id > tables->pruning; id--) {
        tables->held[id] = table_manager_borrow(&tables->solver->manager, id);
        if (tables->held[id] != NULL) {
            change_pruning_table(tables, id);
        }
    }
    return status;
}

void search_tables_close(search_tables *tables) {
    for (table_id id = 0; id < TABLE_COUNT; id++) {
        if (tables->held[id] != NULL) {
            table_manager_release(&tables->solver->manager, id);
        }
    }
}

static double load_seconds(const table_spec *spec) {
    return (double)spec->bytes * SECONDS_PER_BYTE_LOADED;
}

/* Whoever allows a table to be made will want it for later cubes too, so a second is enough. */
static bool is_worth_making(const table_spec *spec, double work_seconds) {
    return work_seconds > 1 || work_seconds > spec->seconds / 2;
}

static void report_unusable_table(rubik_solver *solver, table_id id) {
    if ((atomic_fetch_or(&solver->reported_unusable, 1U << id) >> id & 1) == 0) {
        const table_spec *spec = &solver->manager.specs[id];
        table_manager_report(&solver->manager,
                             "%s (%s) cannot be used; it is made again when there is time",
                             spec->title, spec->file);
    }
}

/* Loads or makes an optional table, if `work_seconds` of searching justify it and there is time.
 * Failing is not an error, but being cancelled is. */
static rubik_status fetch_if_worthwhile(search_tables *tables, table_id id, double work_seconds,
                                        bool may_make) {
    table_manager *manager = &tables->solver->manager;
    const table_spec *spec = &manager->specs[id];
    tables->held[id] = table_manager_borrow(manager, id);
    if (tables->held[id] != NULL || (tables->refused >> id & 1) != 0 ||
        work_seconds < load_seconds(spec)) {
        return RUBIK_OK;
    }
    const table_state state = table_manager_state(manager, id);
    const double time_left = monitor_seconds_left(tables->monitor);
    const int threads = id == TABLE_FRONTIER ? 1 : pool_size(tables->monitor);
    /* A slow table that has a file was once asked for, so it may be repaired without asking
     * again. */
    const bool may_repair = spec->is_slow && (state == TABLE_CACHED || state == TABLE_UNUSABLE);
    const bool make = (may_repair || (may_make && is_worth_making(spec, work_seconds))) &&
                      time_left > 4 * spec->seconds / threads &&
                      (state != TABLE_MAKING || id != TABLE_FRONTIER);
    const bool load =
        (state == TABLE_CACHED || state == TABLE_LOADING) && time_left > 2 * load_seconds(spec);
    if (!make && !load) {
        if (state == TABLE_UNUSABLE && spec->is_slow) {
            report_unusable_table(tables->solver, id);
        }
        return RUBIK_OK;
    }
    rubik_error why = {0};
    const rubik_status status = search_tables_fetch(tables, id, make, &why);
    if (status == RUBIK_NO_MEMORY) {
        tables->refused |= 1U << id;
        table_manager_report(manager, "%s; going on without it", why.message);
    }
    return status == RUBIK_CANCELLED ? status : RUBIK_OK;
}

/* Makes the parts of the frontier table that `spent` seconds of two-phase have earned. They begin
 * when the table would have paid for itself, and add about a third to the time of each search. */
static rubik_status make_frontier_gradually(search_tables *tables, double spent) {
    table_manager *manager = &tables->solver->manager;
    const double seconds = manager->specs[TABLE_FRONTIER].seconds;
    const double earned = FRONTIER_PARTS * (spent / seconds - 4) / 8;
    if (earned < 1 || monitor_seconds_left(tables->monitor) < seconds / 4 ||
        (tables->refused >> TABLE_FRONTIER & 1) != 0) {
        return RUBIK_OK;
    }
    const rubik_status status = table_manager_make_frontier(
        manager, tables->held[TABLE_TWO_PHASE],
        earned < FRONTIER_PARTS ? (int)earned : FRONTIER_PARTS, tables->monitor);
    tables->refused |= (uint32_t)(status == RUBIK_NO_MEMORY) << TABLE_FRONTIER;
    return status == RUBIK_CANCELLED ? status : RUBIK_OK;
}

rubik_status search_tables_for_two_phase(search_tables *tables, bool may_make, rubik_error *error) {
    rubik_status status = search_tables_fetch(tables, TABLE_TWO_PHASE, true, error);
    if (status == RUBIK_OK && tables->held[TABLE_FRONTIER] == NULL) {
        const double spent = (double)atomic_load(&tables->solver->two_phase_ns) / NS_PER_SECOND;
        const bool gradually = may_make && tables->solver->is_threadless;
        status = fetch_if_worthwhile(tables, TABLE_FRONTIER, spent / 2, may_make && !gradually);
        if (status == RUBIK_OK && gradually && tables->held[TABLE_FRONTIER] == NULL) {
            status = make_frontier_gradually(tables, spent);
        }
    }
    tables->two_phase.tables = tables->held[TABLE_TWO_PHASE];
    tables->two_phase.frontier = tables->held[TABLE_FRONTIER];
    return status;
}

static double seconds_on_one_thread(const search_tables *tables, int length) {
    return proof_seconds(tables->solver->manager.specs[tables->pruning].shape, length);
}

double search_tables_proof_seconds(const search_tables *tables, int length) {
    return seconds_on_one_thread(tables, length) / pool_size(tables->monitor);
}

/* False if a better pruning table could be loaded, since this one is then not worth making. */
static bool is_best_available(search_tables *tables, table_id id) {
    for (table_id better = id + 1; better <= TABLE_LARGE_PRUNING; better++) {
        if ((tables->refused >> better & 1) == 0 &&
            table_manager_is_ready(&tables->solver->manager, better)) {
            return false;
        }
    }
    return true;
}

rubik_status search_tables_for_optimal(search_tables *tables, int length, bool may_make,
                                       rubik_error *error) {
    const rubik_status started = search_tables_for_near_cubes(tables, error);
    if (started != RUBIK_OK) {
        return started;
    }
    const double work_seconds = (double)atomic_load(&tables->solver->optimal_ns) / NS_PER_SECOND +
                                seconds_on_one_thread(tables, length);
    for (table_id id = TABLE_LARGE_PRUNING; id > tables->pruning; id--) {
        /* The fallback table is not made for a search that may make the default one. */
        const bool awaits_default = may_make && tables->monitor->deadline_ns == 0 &&
                                    (tables->refused >> TABLE_DEFAULT_PRUNING & 1) == 0;
        const bool allowed = id == TABLE_DEFAULT_PRUNING
                                 ? may_make
                                 : id == TABLE_FALLBACK_PRUNING && !awaits_default;
        const bool wanted = allowed &&
                            is_worth_making(&tables->solver->manager.specs[id], work_seconds) &&
                            is_best_available(tables, id);
        const rubik_status status = fetch_if_worthwhile(tables, id, work_seconds, wanted);
        if (status != RUBIK_OK) {
            return status;
        }
        if (tables->held[id] != NULL) {
            change_pruning_table(tables, id);
        }
    }
    return RUBIK_OK;
}
