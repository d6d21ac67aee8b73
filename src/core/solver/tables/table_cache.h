/* The folder where tables are kept between runs. */
#ifndef CORE_SOLVER_TABLES_TABLE_CACHE_H
#define CORE_SOLVER_TABLES_TABLE_CACHE_H

#include "core/base/error.h"
#include "core/platform/locked_file.h"
#include "core/platform/system.h"
#include "core/solver/tables/table_file.h"

typedef struct {
    char folder[FILES_PATH_SIZE]; /* empty if there is none */
    void (*message)(void *context, const char *text);
    void *context;
} table_cache;

/* Sends a line to the message callback, if there is one. */
void table_cache_report(const table_cache *cache, const char *format, ...) PRINTF_LIKE(2, 3);

table_file_status table_cache_peek(const table_cache *cache, const table_spec *spec);

/* Zeroed memory for a table, unless that and `spare_bytes` more would make the machine swap. */
rubik_status table_cache_allocate(const table_spec *spec, size_t spare_bytes, system_memory *memory,
                                  rubik_error *error);

/* `memory` is set only if `file_status` is TABLE_FILE_GOOD. */
rubik_status table_cache_load(const table_cache *cache, const table_spec *spec,
                              progress_monitor *monitor, system_memory *memory,
                              table_file_status *file_status, rubik_error *error);

/* RUBIK_OK too if the table is not to be kept. */
rubik_status table_cache_save(const table_cache *cache, const table_spec *spec, const void *table,
                              progress_monitor *monitor, rubik_error *error);

/* Takes the lock for making the table, and says whether it had to wait for another process. If no
 * lock file can be made, `lock` is NULL and the caller goes ahead without one. */
rubik_status table_cache_lock(const table_cache *cache, const table_spec *spec,
                              progress_monitor *monitor, locked_file **lock, bool *waited);

/* Removes what a killed build of the table left. */
void table_cache_remove_stale(const table_cache *cache, const table_spec *spec);

/* Adds the file's size to `bytes_freed`. */
rubik_status table_cache_remove(const table_cache *cache, const table_spec *spec,
                                uint64_t *bytes_freed, rubik_error *error);

#endif
