/* Finds out which column of a table of solves is which. */
#ifndef RECORDS_IMPORT_FORMATS_TABLE_LAYOUT_H
#define RECORDS_IMPORT_FORMATS_TABLE_LAYOUT_H

#include "records/import/csv_row.h"
#include "records/import/formats/table_columns.h"
#include "records/import/solve_reader.h"

enum { MOST_COLUMNS = 512 };

/* Columns count from 1, as the fields of a csv_row do. */
typedef struct {
    const table_timer *timer; /* NULL for somebody's own table */
    char separator;
    bool has_header;
    bool is_guessed;         /* from what the columns hold */
    bool has_puzzle_columns; /* each attempt is of the puzzle that its column is named after */
    size_t unnamed_penalty;  /* a column of another kind that holds only penalties, or 0 */
    size_t width;
    table_column columns[MOST_COLUMNS + 1];
    uint16_t phases[MOST_COLUMNS]; /* the columns of the phases, in the order of their numbers */
    size_t phase_count;
    size_t places[COLUMN_KINDS]; /* of the first column of each kind, or 0 */
} table_layout;

/* Sets the layout if the line is a header, or a row of a timer that writes none. `row` then holds
 * its fields. */
bool table_layout_find(table_layout *layout, csv_row *row, text_cursor line, solve_purpose purpose);

/* Sets it by the fields of a header, even one that names no time. */
void table_layout_read_header(table_layout *layout, const csv_row *header, char separator);

/* Fills in `places`. */
void table_layout_index(table_layout *layout);

/* Some names say too little: "Time" may be the time of day, and "id" no number. The first row
 * settles them. */
void table_layout_settle(table_layout *layout, const csv_row *row);

/* Splits a line that need not be a row, so that an open quotation mark takes no more lines. */
void table_layout_split(csv_row *row, text_cursor line, char separator);

/* A row's number, as in "12", "12." or "12.0". */
bool table_layout_read_number(text_cursor field, uint32_t *number);

/* Reads "", "OK", "+2" or "DNF", which mean a penalty under any name. */
bool table_layout_read_plain_penalty(text_cursor field, solve_penalty *penalty);

/* Whether the field has several words, as a scramble has and a group of stickers has not. */
bool table_layout_is_scramble(text_cursor field);

#endif
