/* A sheet of algorithms that has columns: CSV, cells copied from a spreadsheet, or Markdown. */
#ifndef RECORDS_IMPORT_SHEET_TABLE_H
#define RECORDS_IMPORT_SHEET_TABLE_H

#include "core/text/reading.h"
#include "records/import/csv_row.h"

enum { TABLE_SEPARATORS = 4, TABLE_MOST_COLUMNS = 32 };

/* Columns count from 1. All zeros is no table. */
typedef struct {
    char separator;
    size_t cube_column, name_column;
    uint32_t header_line; /* or 0 */
    size_t header_width;
} sheet_table;

/* What the lines so far look like, cut at one separator. */
typedef struct {
    size_t rows;       /* that have a cube, and something else */
    size_t tight_rows; /* have no space after a first cell such as "F", as "F, R U" would */
    struct {
        size_t cubes, names, move_names; /* cells of each kind, in those rows */
    } columns[TABLE_MOST_COLUMNS + 1];
    bool is_declared; /* by Markdown's |---|---|, or by a header such as "Algorithm" */
    uint32_t header_line;
    size_t header_width, header_name_column, header_cube_column;
} table_tally;

/* All zeros is a new one. */
typedef struct {
    table_tally by[TABLE_SEPARATORS];
    csv_row row;
} table_survey;

/* Says whether the line may be a row. */
bool table_survey_add(table_survey *survey, text_cursor line, uint32_t number);

/* `lines` is how many were added, and `plain_lines` how many of those are nothing but moves. */
sheet_table table_survey_result(const table_survey *survey, size_t lines, size_t plain_lines);

/* Reads a cell or a line for a survey, which asks only whether it is a cube of some size. */
rubik_status sheet_table_read_cube(text_cursor text, cube_reading *reading);

typedef enum {
    ROW_CUBE,
    ROW_NOT_SPLIT, /* the line has no columns */
    ROW_NO_CUBE,   /* its cell is empty, or holds words */
    ROW_LAYOUT,    /* the header, a rule or an empty row */
    ROW_REFUSED
} row_kind;

/* Its cursors hold until the row or the line changes. */
typedef struct {
    row_kind kind;
    text_cursor cube, name;
    bool has_more_cubes; /* in later columns */
} table_entry;

/* `line` is the last that `lines` gave. A quoted cell may take more of them. */
table_entry sheet_table_read(const sheet_table *table, csv_row *row, line_reader *lines,
                             text_cursor line, rubik_error *error);

#endif
