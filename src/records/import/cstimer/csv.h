/* csTimer's CSV, "No.;Time;Comment;Scramble;Date;P.1", also as a spreadsheet saves it again. */
#ifndef RECORDS_IMPORT_CSTIMER_CSV_H
#define RECORDS_IMPORT_CSTIMER_CSV_H

#include "records/import/cstimer/exported_solve.h"
#include "records/import/line_reader.h"

/* Whether the line is the header, or the first row of a table that has lost it. */
bool csv_starts_table(text_cursor line);

typedef enum {
    COLUMN_NUMBER,
    COLUMN_TIME,
    COLUMN_COMMENT,
    COLUMN_SCRAMBLE,
    COLUMN_DATE,
    COLUMN_KINDS
} csv_column;

typedef struct {
    char separator; /* 0 until the table starts */
    size_t width;
    size_t places[COLUMN_KINDS]; /* from 1; 0 for a column that is not there */
} csv_layout;

/* All zeros is its start. */
typedef struct {
    csv_layout layout;
    text_buffer fields[COLUMN_KINDS];
} csv_reader;

/* False at the end of the lines. */
bool csv_next(csv_reader *reader, line_reader *lines, exported_solve *solve);
void csv_free(csv_reader *reader);

#endif
