/* The algorithms of a sheet, each with its name. What they solve is for the caller to check. */
#ifndef RECORDS_IMPORT_SHEET_ROWS_H
#define RECORDS_IMPORT_SHEET_ROWS_H

#include "core/base/text_buffer.h"
#include "records/import/line_reader.h"

/* What it points to holds only during the call. */
typedef struct {
    uint32_t line;
    const rubik_error *refusal; /* if not NULL the row cannot be read, and has no name or moves */
    const char *name;           /* may be empty */
    const char *moves;          /* in plain notation */
    const char *written;        /* the same as the sheet has them, with their brackets */
} sheet_row;

typedef void sheet_row_callback(void *context, const sheet_row *row);

/* Takes the lines over, and calls `each` for every row in order. A row that is refused does not
 * stop it. It fails if the lines do, are a timer's export, or have no row. `notes` gets a line for
 * each thing that the user should know about how they were read. */
rubik_status sheet_read_rows(line_reader lines, sheet_row_callback *each, void *context,
                             text_buffer *notes, rubik_error *error);

#endif
