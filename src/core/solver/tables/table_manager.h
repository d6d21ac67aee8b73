/* The tables that are in memory, shared by a solver's threads. The first thread to want one loads
 * or makes it, with no lock held, so the others can go on with the rest. */
#ifndef CORE_SOLVER_TABLES_TABLE_MANAGER_H
#define CORE_SOLVER_TABLES_TABLE_MANAGER_H

#include "core/platform/thread.h"
#include "core/solver/tables/table_cache.h"

typedef enum {
    TABLE_ABSENT,
    TABLE_UNUSABLE, /* its file is there, but of no use */
    TABLE_CACHED,   /* as far as its header shows */
    TABLE_LOADING,
    TABLE_MAKING,
    TABLE_IN_MEMORY
} table_state;

typedef struct {
    table_state state; /* absent, loading, making or in memory */
    system_memory memory;
    int users;
    bool bad_file;   /* its checksum failed, and it has not been saved since */
    double fraction; /* made so far, for threads that wait */
} table_slot;

typedef struct {
    table_spec specs[TABLE_COUNT]; /* a copy, which tests scale down */
    table_cache cache;
    const cube_group *group;

    thread_mutex mutex; /* guards the rest */
    table_slot slots[TABLE_COUNT];
    bool reported_save_failure;
} table_manager;

void table_manager_init(table_manager *manager, const table_cache *cache, const cube_group *group);
void table_manager_free(table_manager *manager);

table_state table_manager_state(table_manager *manager, table_id id);
/* Whether it can be had without making it. */
bool table_manager_is_ready(table_manager *manager, table_id id);
bool table_manager_has_file(table_manager *manager, table_id id);

/* The table if it is in memory, or NULL. A table that it returns must be released. */
const void *table_manager_borrow(table_manager *manager, table_id id);

/* Loads the table if need be. If that fails it is made, or without `may_make` it stays NULL. A
 * table that it gives must be released. */
rubik_status table_manager_fetch(table_manager *manager, table_id id, bool may_make,
                                 progress_monitor *monitor, const void **table, rubik_error *error);

void table_manager_release(table_manager *manager, table_id id);

/* Fetches the table and makes sure that it is cached. */
rubik_status table_manager_build(table_manager *manager, table_id id, progress_monitor *monitor,
                                 rubik_error *error);

/* Frees the table's memory, unless it is in use. */
void table_manager_unload(table_manager *manager, table_id id);

#endif
