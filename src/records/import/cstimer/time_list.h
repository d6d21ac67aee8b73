/* csTimer's time list: a heading, then "N. TIME[comment]   SCRAMBLE   @date". */
#ifndef RECORDS_IMPORT_CSTIMER_TIME_LIST_H
#define RECORDS_IMPORT_CSTIMER_TIME_LIST_H

#include "records/import/cstimer/exported_solve.h"
#include "records/import/line_reader.h"

bool time_list_is_solve(text_cursor line);

/* All zeros is its start. */
typedef struct {
    bool in_list;
    bool has_line; /* the line after the last solve has been taken, and is this: */
    text_cursor line;
} time_list_reader;

/* False at the end of the lines. */
bool time_list_next(time_list_reader *reader, line_reader *lines, exported_solve *solve);

#endif
