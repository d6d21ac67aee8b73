/* A table on disk: a header, and then its memory as it is. */
#ifndef CORE_SOLVER_TABLES_TABLE_FILE_H
#define CORE_SOLVER_TABLES_TABLE_FILE_H

#include "core/solver/tables/catalogue.h"

/* "RUBIKTAB", the file format and the table's version in 32 bits each, and its size and checksum in
 * 64. Numbers are in the machine's byte order, like the table's, so a foreign file is outdated. */
enum { TABLE_HEADER_SIZE = 32, TABLE_FILE_FORMAT = 1 };

typedef struct {
    uint32_t format, version;
    uint64_t bytes, checksum;
} table_header;

typedef enum {
    FILE_GOOD,
    FILE_ABSENT,
    FILE_UNREADABLE,
    FILE_SHORT,
    FILE_OUTDATED,
    FILE_DAMAGED
} file_verdict;

/* "cut short", "damaged" and so on. */
const char *file_verdict_text(file_verdict verdict);

/* Judges the first `size` bytes of a file of `file_size`, which may be anything at all. */
file_verdict table_header_parse(const void *bytes, size_t size, uint64_t file_size,
                                const table_recipe *recipe, table_header *header);

/* Looks at the header and the size only. */
file_verdict table_file_peek(const char *path, const table_recipe *recipe);

/* Reads the table and checks its sum. Unless the verdict is good, `table` holds rubbish. */
rubik_status table_file_load(const char *path, const table_recipe *recipe, void *table,
                             solver_watch *watch, file_verdict *verdict);

/* Returns 0 or an errno value, which is ECANCELED if the watch stopped it. */
int table_file_save(const char *path, const table_recipe *recipe, const void *table,
                    solver_watch *watch);

#endif
