/* One row of a table as a solve. */
#ifndef RECORDS_IMPORT_FORMATS_TABLE_ROW_H
#define RECORDS_IMPORT_FORMATS_TABLE_ROW_H

#include "records/import/formats/table_layout.h"

typedef struct {
    const table_layout *layout;
    const csv_row *fields;
    size_t time_place; /* of the time to take, as a row may have several */
} table_row;

/* The field of the first column of that kind. It is empty if there is none. */
text_cursor table_row_field(table_row row, column_kind kind);

/* Fills in a solve that has been started, or marks it as damaged. It sets the place in `misread` of
 * each column that has something which may change the result, and was not understood. */
void table_row_read(table_row row, imported_solve *solve, bool misread[MOST_COLUMNS + 1]);

#endif
