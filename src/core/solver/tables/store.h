/* The tables that are in memory, shared by a solver's threads. The first thread to want one loads
 * or makes it, with no lock held, so the others can go on with the rest. */
#ifndef CORE_SOLVER_TABLES_STORE_H
#define CORE_SOLVER_TABLES_STORE_H

#include "core/solver/tables/cache.h"

#include <pthread.h>

typedef enum {
    TABLE_ABSENT,
    TABLE_SPOILT, /* its file is there, but of no use */
    TABLE_CACHED, /* as far as its header shows */
    TABLE_LOADING,
    TABLE_MAKING,
    TABLE_HELD
} table_state;

typedef struct {
    table_state state; /* absent, loading, making or held */
    system_memory memory;
    int users;
    bool bad_file;   /* its checksum failed, and it has not been saved since */
    double fraction; /* made so far, for threads that wait */
} table_slot;

typedef struct {
    table_recipe recipes[TABLE_COUNT];
    table_cache cache;
    const cube_group *group;

    pthread_mutex_t mutex; /* guards the rest */
    table_slot slots[TABLE_COUNT];
    bool told_of_cache;
} table_store;

void store_init(table_store *store, const table_cache *cache, const cube_group *group);
void store_free(table_store *store);

table_state store_state(table_store *store, table_id id);
/* Whether it can be had without making it. */
bool store_is_ready(table_store *store, table_id id);
bool store_has_file(table_store *store, table_id id);

/* The table if it is in memory, or NULL. Whatever these two give must be released. */
const void *store_borrow(table_store *store, table_id id);

/* Loads the table if need be. If that fails it is made, or without `may_make` it stays NULL. */
rubik_status store_fetch(table_store *store, table_id id, bool may_make, solver_watch *watch,
                         const void **table, rubik_error *error);

void store_release(table_store *store, table_id id);

/* Fetches the table and sees that it is cached. */
rubik_status store_build(table_store *store, table_id id, solver_watch *watch, rubik_error *error);

/* Frees the table's memory, unless it is in use. */
void store_drop(table_store *store, table_id id);

#endif
