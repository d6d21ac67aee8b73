/* The solves of a csTimer export, whichever of the three it is. */
#ifndef RECORDS_IMPORT_CSTIMER_EXPORT_READER_H
#define RECORDS_IMPORT_CSTIMER_EXPORT_READER_H

#include "records/import/cstimer/csv.h"
#include "records/import/cstimer/json_reader.h"
#include "records/import/cstimer/time_list.h"

typedef enum { EXPORT_NONE, EXPORT_TIME_LIST, EXPORT_CSV, EXPORT_JSON } export_kind;

typedef struct {
    export_kind kind;
    line_reader *lines;
    time_list_reader time_list;
    csv_reader csv;
    json_reader *json;
    exported_solve solve;
} export_reader;

/* `lines` must be uncommitted. Close the reader even if this fails. */
rubik_status export_open(export_reader *reader, export_kind kind, line_reader *lines,
                         rubik_error *error);

/* The next solve, which may be a damaged one. NULL at the end, or if the lines have failed. */
const exported_solve *export_next(export_reader *reader);

void export_close(export_reader *reader);

#endif
