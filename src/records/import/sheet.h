/* Sheets of algorithms, which have a name with each: in a column, before a colon, in brackets, or
 * on a line of its own. Names such as "F" and "Ub" are moves too, so the whole sheet decides. */
#ifndef RECORDS_IMPORT_SHEET_H
#define RECORDS_IMPORT_SHEET_H

#include "core/text/read/case_name.h"
#include "core/text/reading.h"
#include "records/import/sheet_table.h"

/* All zeros is a file that has no names, though it may have headings. */
typedef struct {
    sheet_table table;
    bool has_name_lines;
    bool has_names_at[NAME_PLACE_COUNT];
    bool may_have_names; /* something stands where names do, but it all reads as moves */
    size_t entries;      /* that have a name */
} sheet_layout;

typedef struct {
    size_t all, no_moves;
    size_t unlike_moves;
} name_count;

/* All zeros is a new one. Its owner frees `table.row`. */
typedef struct {
    table_survey table;
    size_t lines, plain_lines;
    name_count own_lines, at[NAME_PLACE_COUNT];
    size_t pairs; /* a name's line, and then another */
    bool starts_with_name, after_name;
} sheet_survey;

/* For a line that is not blank. Says whether more lines could change the result. */
bool sheet_survey_add(sheet_survey *survey, text_cursor line, uint32_t number);
sheet_layout sheet_survey_result(const sheet_survey *survey);

/* Whether the line would have a name, in a sheet of lines like it. */
bool sheet_line_has_name(text_cursor line);

/* Whether the text is a heading such as "Scramble:", and no more. */
bool sheet_is_heading(text_cursor text);

/* All zeros, but for the layout, is a new one. Its owner frees `row`. */
typedef struct {
    sheet_layout layout;
    csv_row row;
    reading_words name; /* of the last cube */
    uint32_t name_line; /* of a name that has had no cube yet, or 0 */
    size_t left_out;    /* lines that are neither a cube nor its name */
    uint32_t first_left_out;
    bool noted_names, noted_columns;
} sheet_reader;

typedef enum { SHEET_CUBE, SHEET_NO_CUBE, SHEET_REFUSED } sheet_line;

/* Whether the line is a name, in a sheet that has them on lines of their own. */
bool sheet_is_name_line(const sheet_reader *reader, text_cursor line);

/* Narrows the last line that `lines` gave to its cube, and sets the reader's name. The first time
 * that it makes a choice, it adds a line to `notes`. */
sheet_line sheet_read_line(sheet_reader *reader, line_reader *lines, text_cursor *line,
                           text_buffer *notes, rubik_error *error);

/* Call it when the lines have ended. */
void sheet_finish(sheet_reader *reader);

#endif
