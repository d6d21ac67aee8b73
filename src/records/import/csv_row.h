/* One row of a table, split into its fields by libcsv. */
#ifndef RECORDS_IMPORT_CSV_ROW_H
#define RECORDS_IMPORT_CSV_ROW_H

#include "records/import/line_reader.h"

/* All zeros is an empty one. Each split replaces what it holds, and reuses its memory. */
typedef struct {
    text_buffer text; /* the fields, one after another; `text.failed` if memory ran out */
    size_t *ends;     /* of each field in `text` */
    size_t count, capacity;
    bool is_unclosed; /* the row ends inside quotation marks */
} csv_row;

/* With CSV_ROW_UNQUOTED, a quotation mark is an ordinary character. */
typedef enum { CSV_ROW_QUOTED, CSV_ROW_UNQUOTED } csv_quotes;

/* A quoted field that the line leaves open goes on in the lines of `more`, unless that is NULL. */
void csv_row_split(csv_row *row, text_cursor line, char separator, csv_quotes quotes,
                   line_reader *more);

/* Counts from 1, and leaves off white space. A field that the row does not have is empty. */
text_cursor csv_row_field(const csv_row *row, size_t number);

void csv_row_free(csv_row *row);

#endif
