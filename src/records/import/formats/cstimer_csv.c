/* csTimer's CSV, "No.;Time;Comment;Scramble;Date;P.1", also as a spreadsheet saves it again. */
#include "records/import/solve_reader.h"

#include "core/base/array.h"
#include "core/base/safe_text.h"
#include "records/import/csv_row.h"

#include <string.h>

typedef enum {
    COLUMN_NUMBER,
    COLUMN_TIME,
    COLUMN_COMMENT,
    COLUMN_SCRAMBLE,
    COLUMN_DATE,
    COLUMN_KINDS
} column_kind;

typedef struct {
    char separator;              /* 0 until the table starts */
    size_t width;                /* the number of columns */
    size_t places[COLUMN_KINDS]; /* from 1; 0 for a column that is not there */
} table_layout;

typedef struct {
    table_layout layout;
    csv_row row;
} table_reader;

static bool read_time(text_cursor field, imported_solve *solve) {
    return imported_solve_take_time(&field, solve) && cursor_at_end(field);
}

static bool is_number(text_cursor field) {
    uint32_t number = 0;
    return cursor_take_number(&field, &number) > 0 && cursor_at_end(field);
}

static bool read_header(const csv_row *row, table_layout *layout) {
    static const char *const names[COLUMN_KINDS] = {"no.", "time", "comment", "scramble", "date"};
    for (size_t place = 1; place <= row->count; place++) {
        const text_cursor field = csv_row_field(row, place);
        layout->width += place < row->count || !cursor_at_end(field);
        for (int column = 0; column < COLUMN_KINDS; column++) {
            if (layout->places[column] == 0 && cursor_is_word(field, names[column])) {
                layout->places[column] = place;
            }
        }
    }
    return layout->places[COLUMN_TIME] != 0 && layout->places[COLUMN_SCRAMBLE] != 0;
}

static bool is_one_word(text_cursor field) {
    while (ascii_is_alphanumeric(cursor_peek(field))) {
        field.at++;
    }
    return cursor_at_end(field);
}

/* A number, a time, any comment and a scramble. A state that is written in groups of digits starts
 * in the same way, but its fourth field is one word. */
static bool is_usual_row(const csv_row *row) {
    imported_solve solve = {0};
    const text_cursor scramble = csv_row_field(row, 4);
    return is_number(csv_row_field(row, 1)) && read_time(csv_row_field(row, 2), &solve) &&
           cursor_left(scramble) > 2 && !is_one_word(scramble);
}

typedef enum { LINE_OTHER, LINE_HEADER, LINE_ROW } line_kind;

/* Sets the layout if the line is the header, or the first row of a table that has lost it. */
static line_kind find_layout(table_reader *reader, text_cursor line) {
    csv_row *row = &reader->row;
    for (const char *separator = ";,\t|"; *separator != '\0'; separator++) {
        if (memchr(line.at, *separator, cursor_left(line)) == NULL) {
            continue;
        }
        csv_row_split(row, line, *separator, CSV_ROW_QUOTED, NULL);
        if (row->is_unclosed) {
            csv_row_split(row, line, *separator, CSV_ROW_UNQUOTED, NULL);
        }
        if (row->text.failed) {
            return LINE_OTHER;
        }
        table_layout found = {.separator = *separator};
        if (read_header(row, &found)) {
            reader->layout = found;
            return LINE_HEADER;
        }
        if (is_usual_row(row)) {
            reader->layout = (table_layout){*separator, .width = 6, .places = {1, 2, 3, 4, 5}};
            return LINE_ROW;
        }
    }
    return LINE_OTHER;
}

static bool starts_table(text_cursor line) {
    table_reader reader = {0};
    const line_kind kind = find_layout(&reader, line);
    csv_row_free(&reader.row);
    return kind != LINE_OTHER;
}

static void read_row(table_reader *reader, line_reader *lines, text_cursor line) {
    csv_row *row = &reader->row;
    csv_row_split(row, line, reader->layout.separator, CSV_ROW_QUOTED, NULL);
    if (row->is_unclosed) {
        /* csTimer does not escape a comment that merely starts with a quotation mark. */
        csv_row_split(row, line, reader->layout.separator, CSV_ROW_UNQUOTED, NULL);
        if (row->count != reader->layout.width) {
            csv_row_split(row, line, reader->layout.separator, CSV_ROW_QUOTED, lines);
        }
    }
}

static text_cursor field_of(const table_reader *reader, column_kind column) {
    return csv_row_field(&reader->row, reader->layout.places[column]);
}

static bool has_text(const csv_row *row) {
    for (size_t place = 1; place <= row->count; place++) {
        if (!cursor_is_blank(csv_row_field(row, place))) {
            return true;
        }
    }
    return false;
}

static void make_solve(const table_reader *reader, bool unended, imported_solve *solve) {
    const csv_row *row = &reader->row;
    const size_t *places = reader->layout.places;
    const text_cursor time = field_of(reader, COLUMN_TIME);
    const text_cursor scramble = field_of(reader, COLUMN_SCRAMBLE);
    const text_cursor comment = field_of(reader, COLUMN_COMMENT);
    if (row->is_unclosed) {
        IMPORTED_SOLVE_REFUSE(solve, "a quoted field is never closed");
    } else if (row->count < places[COLUMN_SCRAMBLE]) {
        IMPORTED_SOLVE_REFUSE(solve, "the row ends before its scramble, which is field %zu",
                              places[COLUMN_SCRAMBLE]);
    } else if (row->count == places[COLUMN_SCRAMBLE] && row->count < reader->layout.width &&
               unended) {
        IMPORTED_SOLVE_REFUSE(
            solve, "the file ends in the middle of this row, so its scramble may be cut short");
    } else if (cursor_at_end(scramble) && places[COLUMN_NUMBER] != 0 &&
               !is_number(field_of(reader, COLUMN_NUMBER))) {
        IMPORTED_SOLVE_REFUSE(solve,
                              "the row has neither a number nor a scramble, so it is no solve");
    } else if (!read_time(time, solve)) {
        char quoted[32];
        safe_text_write(time.at, cursor_left(time), quoted, sizeof quoted);
        IMPORTED_SOLVE_REFUSE(
            solve, "\"%s\" is not a time, such as 12.34, 1:02.50, 14.20+ or DNF(13.10)", quoted);
    }
    text_buffer_add_as_utf8(&solve->scramble, scramble.at, cursor_left(scramble));
    text_buffer_add_as_utf8(&solve->comment, comment.at, cursor_left(comment));
    imported_solve_read_date(field_of(reader, COLUMN_DATE), solve);
}

static bool next_solve(void *state, line_reader *lines, imported_solve *solve) {
    table_reader *reader = state;
    for (text_cursor line; line_reader_next(lines, &line);) {
        imported_solve_start(solve, lines->number);
        const bool is_row = reader->layout.separator != 0 || find_layout(reader, line) == LINE_ROW;
        if (is_row) {
            read_row(reader, lines, line);
        }
        if (reader->row.text.failed) {
            solve->status = error_no_memory(&solve->error);
            return true;
        }
        /* Files that were joined repeat the header. */
        if (is_row && has_text(&reader->row) &&
            !cursor_is_word(field_of(reader, COLUMN_TIME), "time")) {
            make_solve(reader, lines->unended, solve);
            return true;
        }
    }
    return false;
}

static void close_reader(void *state) {
    csv_row_free(&((table_reader *)state)->row);
}

const solve_format cstimer_csv_format = {.recognises = starts_table,
                                         .may_have_heading = true,
                                         .state_size = sizeof(table_reader),
                                         .next = next_solve,
                                         .close = close_reader};
