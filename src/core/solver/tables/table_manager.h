/* The tables that are in memory, shared by a solver's threads. The first thread to want one loads
 * or makes it, with no lock held, so the others can go on with the rest. */
#ifndef CORE_SOLVER_TABLES_TABLE_MANAGER_H
#define CORE_SOLVER_TABLES_TABLE_MANAGER_H

#include "core/base/error.h"
#include "core/platform/thread.h"
#include "core/solver/tables/table_file.h"

#include <stdatomic.h>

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
    double fraction; /* made so far, for threads that wait */
} table_slot;

typedef struct {
    table_spec specs[TABLE_COUNT]; /* a copy, which tests scale down */
    char folder[FILES_PATH_SIZE];  /* the cache folder; empty if there is none */
    void (*message)(void *context, const char *text);
    void *context;
    const cube_group *group;

    atomic_bool bad_file[TABLE_COUNT]; /* it failed to load, and has not been saved since */
    atomic_bool reported_save_failure;

    thread_mutex mutex; /* guards the slots */
    table_slot slots[TABLE_COUNT];

    /* The frontier table while it is made gradually. They belong to whoever claims its slot. */
    system_memory draft;
    int draft_parts;
} table_manager;

/* Sends a line to the message callback, if there is one. */
void table_manager_report(const table_manager *manager, const char *format, ...) PRINTF_LIKE(2, 3);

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

/* Goes on making the frontier table from `source`, until it has that many of its FRONTIER_PARTS.
 * With the last it is in memory. */
rubik_status table_manager_make_frontier(table_manager *manager, const two_phase_tables *source,
                                         int parts, progress_monitor *monitor);

/* Frees the table's memory, unless it is in use. */
void table_manager_unload(table_manager *manager, table_id id);

#endif
