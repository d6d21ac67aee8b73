/* A table's file in the cache folder: a header, and then its memory as it is. A table is not kept
 * if `folder` is empty or its spec names no file. */
#ifndef CORE_SOLVER_TABLES_TABLE_FILE_H
#define CORE_SOLVER_TABLES_TABLE_FILE_H

#include "core/platform/locked_file.h"
#include "core/solver/tables/table_spec.h"

/* "RUBIKTAB", the file format and the table's version in 32 bits each, and its size and checksum in
 * 64. Numbers are in the machine's byte order, like the table's, so a foreign file is outdated. */
enum { TABLE_HEADER_SIZE = 32, TABLE_FILE_FORMAT = 1 };

typedef struct {
    uint32_t format, version;
    uint64_t bytes, checksum;
} table_header;

typedef enum {
    TABLE_FILE_GOOD,
    TABLE_FILE_ABSENT,
    TABLE_FILE_UNREADABLE,
    TABLE_FILE_SHORT,
    TABLE_FILE_OUTDATED,
    TABLE_FILE_DAMAGED
} table_file_status;

/* "cut short", "damaged" and so on. */
const char *table_file_status_text(table_file_status file_status);

/* Checks the first `size` bytes of a file of `file_size` bytes. They may be anything at all. */
table_file_status table_file_parse_header(const void *bytes, size_t size, uint64_t file_size,
                                          const table_spec *spec, table_header *header);

/* Looks at the header and the size only. */
table_file_status table_file_peek(const char *folder, const table_spec *spec, table_header *header);

/* Reads the table from a file whose header is good and has this checksum. It sets `file_status`
 * only if the file turns out unreadable or damaged. */
rubik_status table_file_load(const char *folder, const table_spec *spec, uint64_t checksum,
                             void *table, progress_monitor *monitor,
                             table_file_status *file_status);

/* RUBIK_OK too if the table is not kept. */
rubik_status table_file_save(const char *folder, const table_spec *spec, const void *table,
                             progress_monitor *monitor, rubik_error *error);

/* Takes the lock for making the table, or returns false if another process has it. If no lock file
 * can be made, `lock` is left NULL and the caller goes ahead without one. */
bool table_file_try_lock(const char *folder, const table_spec *spec, locked_file **lock);

/* Removes what a killed build of the table left. */
void table_file_remove_stale(const char *folder, const table_spec *spec);

/* Adds the file's size to `bytes_freed`. */
rubik_status table_file_remove(const char *folder, const table_spec *spec, uint64_t *bytes_freed,
                               rubik_error *error);

#endif
