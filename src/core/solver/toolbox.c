#include "core/solver/toolbox.h"

/* Rough figures, which only choose between tables and never change an answer. */
#define BRANCHING 13.35
#define SECONDS_PER_PROBE 16e-9
#define SECONDS_PER_BYTE_LOADED 0.4e-9

rubik_status toolbox_open(toolbox *box, rubik_solver *solver, solver_watch *watch,
                          rubik_error *error) {
    *box = (toolbox){.solver = solver,
                     .watch = watch,
                     .shortening = {.group = &solver->group, .kernel = solver->kernel},
                     .proving = {.group = &solver->group, .kernel = solver->kernel},
                     .filter = TABLE_NEAR_FILTER};
    const void *table = NULL;
    rubik_status status =
        store_fetch(&solver->store, TABLE_NEAR_FILTER, true, watch, &table, error);
    box->proving.filter = table;
    if (status == RUBIK_OK) {
        status = store_fetch(&solver->store, TABLE_NEAR_CUBES, true, watch, &table, error);
        box->proving.near = table;
    }
    return status;
}

void toolbox_close(toolbox *box) {
    table_store *store = &box->solver->store;
    if (box->proving.filter != NULL) {
        store_release(store, box->filter);
    }
    if (box->proving.near != NULL) {
        store_release(store, TABLE_NEAR_CUBES);
    }
    if (box->shortening.tables != NULL) {
        store_release(store, TABLE_TWO_PHASE);
    }
    if (box->shortening.outskirts != NULL) {
        store_release(store, TABLE_OUTSKIRTS);
    }
}

static double load_seconds(const table_recipe *recipe) {
    return (double)recipe->bytes * SECONDS_PER_BYTE_LOADED;
}

/* Whoever allows a table to be made will want it for later cubes too, so a second is enough. */
static bool is_worth_making(const table_recipe *recipe, double at_stake) {
    return at_stake > 1 || at_stake > recipe->seconds / 2;
}

static void tell_of_spoilt_table(rubik_solver *solver, table_id id) {
    if ((atomic_fetch_or(&solver->told_spoilt, 1U << id) >> id & 1) == 0) {
        const table_recipe *recipe = &solver->store.recipes[id];
        cache_tell(&solver->store.cache,
                   "%s (%s) cannot be used; it is made again when there is time", recipe->title,
                   recipe->file);
    }
}

/* Loads or makes a table that the search can do without, if `at_stake` seconds of work justify it
 * and there is time. Failing is no error, but being cancelled is. */
static rubik_status consider(toolbox *box, table_id id, double at_stake, bool may_make,
                             const void **table) {
    table_store *store = &box->solver->store;
    const table_recipe *recipe = &store->recipes[id];
    *table = store_borrow(store, id);
    if (*table != NULL || (box->refused >> id & 1) != 0 || at_stake < load_seconds(recipe)) {
        return RUBIK_OK;
    }
    const table_state state = store_state(store, id);
    const double time_left = watch_seconds_left(box->watch);
    const int threads = id == TABLE_OUTSKIRTS ? 1 : crew_size(box->watch);
    /* A slow table with a file was asked for once, so mending it is not making it unasked. */
    const bool may_mend = recipe->announced && (state == TABLE_CACHED || state == TABLE_SPOILT);
    const bool make = (may_mend || (may_make && is_worth_making(recipe, at_stake))) &&
                      time_left > 4 * recipe->seconds / threads &&
                      (state != TABLE_MAKING || id != TABLE_OUTSKIRTS);
    const bool load =
        (state == TABLE_CACHED || state == TABLE_LOADING) && time_left > 2 * load_seconds(recipe);
    if (!make && !load) {
        if (state == TABLE_SPOILT && recipe->announced) {
            tell_of_spoilt_table(box->solver, id);
        }
        return RUBIK_OK;
    }
    rubik_error why = {0};
    const rubik_status status = store_fetch(store, id, make, box->watch, table, &why);
    if (status == RUBIK_NO_MEMORY) {
        box->refused |= 1U << id;
        cache_tell(&store->cache, "%s; going on without it", why.message);
    }
    return status == RUBIK_CANCELLED ? status : RUBIK_OK;
}

rubik_status toolbox_for_shortening(toolbox *box, bool may_make, rubik_error *error) {
    const void *table = NULL;
    rubik_status status = RUBIK_OK;
    if (box->shortening.tables == NULL) {
        status = store_fetch(&box->solver->store, TABLE_TWO_PHASE, true, box->watch, &table, error);
        box->shortening.tables = table;
    }
    if (status == RUBIK_OK && box->shortening.outskirts == NULL) {
        const double spent = (double)atomic_load(&box->solver->shortening_ns) / NS_PER_SECOND;
        status = consider(box, TABLE_OUTSKIRTS, spent / 2, may_make, &table);
        box->shortening.outskirts = table;
    }
    return status;
}

/* Every sequence down to one turn above the filter's depth is a node, of six look-ups or so. */
static double seconds_with(const toolbox *box, table_id filter, int length) {
    const table_recipe *recipe = &box->solver->store.recipes[filter];
    double probes = 6 * recipe->probe_factor;
    for (int left = length; left > recipe->shape.depth + 1; left--) {
        probes *= BRANCHING;
    }
    return probes * SECONDS_PER_PROBE;
}

double toolbox_proof_seconds(const toolbox *box, int length) {
    return seconds_with(box, box->filter, length) / crew_size(box->watch);
}

/* No filter is made while a better one only waits to be worth loading. */
static bool is_best_in_reach(toolbox *box, table_id id) {
    for (table_id better = id + 1; better < TABLE_COUNT; better++) {
        if ((box->refused >> better & 1) == 0 && store_is_ready(&box->solver->store, better)) {
            return false;
        }
    }
    return true;
}

static void change_filter(toolbox *box, table_id id, const distance_filter *filter) {
    store_release(&box->solver->store, box->filter);
    if (box->filter != TABLE_NEAR_FILTER) {
        store_drop(&box->solver->store, box->filter);
    }
    box->filter = id;
    box->proving.filter = filter;
}

rubik_status toolbox_for_proving(toolbox *box, int length, bool may_make) {
    const double at_stake = (double)atomic_load(&box->solver->proving_ns) / NS_PER_SECOND +
                            seconds_with(box, box->filter, length);
    for (table_id id = TABLE_LARGE_FILTER; id > box->filter; id--) {
        /* The stopgap is not for a search that could as well make the default filter. */
        const bool awaits_default = may_make && box->watch->deadline_ns == 0 &&
                                    (box->refused >> TABLE_DEFAULT_FILTER & 1) == 0;
        const bool allowed =
            id == TABLE_DEFAULT_FILTER ? may_make : id == TABLE_STOPGAP_FILTER && !awaits_default;
        const bool wanted = allowed && is_worth_making(&box->solver->store.recipes[id], at_stake) &&
                            is_best_in_reach(box, id);
        const void *filter = NULL;
        const rubik_status status = consider(box, id, at_stake, wanted, &filter);
        if (status != RUBIK_OK) {
            return status;
        }
        if (filter != NULL) {
            change_filter(box, id, filter);
        }
    }
    return RUBIK_OK;
}
