/* csTimer's CSV, "No.;Time;Comment;Scramble;Date;P.1", also as a spreadsheet saves it again. */
#include "records/import/solve_reader.h"

#include "core/base/array.h"
#include "core/base/safe_text.h"
#include "core/text/reader.h"

#include <csv.h>
#include <string.h>

/* ---- One row, split into its fields by libcsv ---- */

/* All zeros is an empty one. Each split replaces what it holds, and reuses its memory. */
typedef struct {
    text_buffer text; /* the fields, one after another; `text.failed` if memory ran out */
    size_t *ends;     /* of each field in `text` */
    size_t count, capacity;
    bool is_unclosed; /* the row ends inside quotation marks */
} csv_row;

/* With CSV_ROW_UNQUOTED, a quotation mark is an ordinary character. */
typedef enum { CSV_ROW_QUOTED, CSV_ROW_UNQUOTED } csv_quotes;

static void add_field(void *bytes, size_t length, void *context) {
    csv_row *row = context;
    text_buffer_add(&row->text, bytes, length);
    row->text.failed |= !ARRAY_PUSH(row->ends, row->count, row->capacity, row->text.length);
}

static void end_row(int line_end, void *context) {
    (void)line_end;
    ((csv_row *)context)->is_unclosed = false;
}

/* Returns how many bytes libcsv took. It stops at a quotation mark that is out of place. */
static size_t parse(struct csv_parser *parser, csv_row *row, const char *bytes, size_t length) {
    const size_t taken = csv_parse(parser, bytes, length, add_field, end_row, row);
    row->text.failed |= taken < length && csv_error(parser) != CSV_EPARSE;
    return taken;
}

/* Timers leave comments such as `"lucky" skip` unescaped. In its lenient mode libcsv would run such
 * a field into the next ones, so it is strict here, and the field ends at the next separator. */
static void parse_line(struct csv_parser *parser, csv_row *row, text_cursor line) {
    const char separator = (char)csv_get_delim(parser);
    while (!row->text.failed) {
        const char *start = line.at;
        line.at += parse(parser, row, line.at, cursor_left(line));
        if (cursor_at_end(line)) {
            parse(parser, row, "\n", 1);
            return;
        }
        while (line.at > start && line.at[-1] == ' ') {
            line.at--; /* libcsv drops the spaces at the end of a field */
        }
        const text_cursor rest = cursor_take_until(&line, separator);
        const bool ends_row = rest.end == line.end;
        parse(parser, row, ends_row ? "\n" : &separator, 1);
        text_buffer_add(&row->text, rest.at, cursor_left(rest));
        if (row->text.failed) {
            return;
        }
        row->ends[row->count - 1] = row->text.length;
        if (ends_row) {
            return;
        }
    }
}

/* A quoted field that the line leaves open goes on in the lines of `more`, unless that is NULL. */
static void split_row(csv_row *row, text_cursor line, char separator, csv_quotes quotes,
                      line_reader *more) {
    text_buffer_clear(&row->text);
    row->count = 0;
    row->is_unclosed = true;
    struct csv_parser parser;
    row->text.failed = csv_init(&parser, CSV_STRICT | CSV_REPALL_NL) != 0;
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_quote(&parser, quotes == CSV_ROW_QUOTED ? '"' : '\r'); /* no line holds a CR */
    size_t length = 0;
    do {
        length += cursor_left(line) + 1;
        parse_line(&parser, row, line);
    } while (row->is_unclosed && !row->text.failed && length <= READER_MAX_TEXT && more != NULL &&
             line_reader_next(more, &line));
    /* Gives the field that is still open, if there is one. */
    row->text.failed |= csv_fini(&parser, add_field, NULL, row) != 0;
    csv_free(&parser);
}

/* Counts from 1, and leaves off white space. A field that the row does not have is empty. */
static text_cursor field_at(const csv_row *row, size_t number) {
    if (number == 0 || number > row->count) {
        return cursor_over(NULL, 0);
    }
    const size_t start = number > 1 ? row->ends[number - 2] : 0;
    return cursor_trimmed(
        cursor_over(text_buffer_text(&row->text) + start, row->ends[number - 1] - start));
}

static void free_row(csv_row *row) {
    text_buffer_free(&row->text);
    free(row->ends);
}

/* ---- The table ---- */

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
        const text_cursor field = field_at(row, place);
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
    const text_cursor scramble = field_at(row, 4);
    return is_number(field_at(row, 1)) && read_time(field_at(row, 2), &solve) &&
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
        split_row(row, line, *separator, CSV_ROW_QUOTED, NULL);
        if (row->is_unclosed) {
            split_row(row, line, *separator, CSV_ROW_UNQUOTED, NULL);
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
    free_row(&reader.row);
    return kind != LINE_OTHER;
}

static void read_row(table_reader *reader, line_reader *lines, text_cursor line) {
    csv_row *row = &reader->row;
    split_row(row, line, reader->layout.separator, CSV_ROW_QUOTED, NULL);
    if (row->is_unclosed) {
        /* csTimer does not escape a comment that merely starts with a quotation mark. */
        split_row(row, line, reader->layout.separator, CSV_ROW_UNQUOTED, NULL);
        if (row->count != reader->layout.width) {
            split_row(row, line, reader->layout.separator, CSV_ROW_QUOTED, lines);
        }
    }
}

static text_cursor field_of(const table_reader *reader, column_kind column) {
    return field_at(&reader->row, reader->layout.places[column]);
}

static bool has_text(const csv_row *row) {
    for (size_t place = 1; place <= row->count; place++) {
        if (!cursor_is_blank(field_at(row, place))) {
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
    free_row(&((table_reader *)state)->row);
}

const solve_format cstimer_csv_format = {.recognises = starts_table,
                                         .may_have_heading = true,
                                         .state_size = sizeof(table_reader),
                                         .next = next_solve,
                                         .close = close_reader};
