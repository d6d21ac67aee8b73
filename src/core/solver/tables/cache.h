/* The folder where tables are kept between runs, and all that can go wrong with it. */
#ifndef CORE_SOLVER_TABLES_CACHE_H
#define CORE_SOLVER_TABLES_CACHE_H

#include "core/platform/files.h"
#include "core/platform/locked_file.h"
#include "core/platform/system.h"
#include "core/solver/tables/table_file.h"

typedef struct {
    char folder[FILES_PATH_SIZE]; /* empty if there is none */
    void (*message)(void *context, const char *text);
    void *context;
} table_cache;

void cache_tell(const table_cache *cache, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

file_verdict cache_peek(const table_cache *cache, const table_recipe *recipe);

/* Zeroed memory for a table, unless that and `spare_bytes` more would make the machine swap. */
rubik_status cache_allocate(const table_recipe *recipe, size_t spare_bytes, system_memory *memory,
                            rubik_error *error);

/* `memory` is set only if the verdict is good. */
rubik_status cache_load(const table_cache *cache, const table_recipe *recipe, solver_watch *watch,
                        system_memory *memory, file_verdict *verdict, rubik_error *error);

/* RUBIK_OK too if the table is not to be kept. */
rubik_status cache_save(const table_cache *cache, const table_recipe *recipe, const void *table,
                        solver_watch *watch, rubik_error *error);

/* Waits until no other process is making the table, and says whether one was. Where no lock can be
 * made, `lock` is NULL and the caller goes ahead without. */
rubik_status cache_take_turn(const table_cache *cache, const table_recipe *recipe,
                             solver_watch *watch, locked_file **lock, bool *waited);

/* Removes what a killed build of the table left. */
void cache_tidy(const table_cache *cache, const table_recipe *recipe);

/* Adds the file's size to `bytes_freed`. */
rubik_status cache_remove(const table_cache *cache, const table_recipe *recipe,
                          uint64_t *bytes_freed, rubik_error *error);

#endif
