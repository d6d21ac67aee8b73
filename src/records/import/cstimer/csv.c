#include "records/import/cstimer/csv.h"

#include "core/base/safe_text.h"
#include "core/text/reader.h"

#include <string.h>

/* A field of a header or a first row, which holds no separator. */
static text_cursor take_plain_field(text_cursor *line, char separator) {
    text_cursor field = cursor_trimmed(cursor_take_until(line, separator));
    if (cursor_left(field) >= 2 && field.end[-1] == '"' && cursor_take(&field, '"')) {
        field.end--;
    }
    return cursor_trimmed(field);
}

static bool read_time(text_cursor field, exported_solve *solve) {
    return exported_take_time(&field, solve) && cursor_at_end(field);
}

static bool is_number(text_cursor field) {
    uint32_t number = 0;
    return cursor_take_number(&field, &number) > 0 && cursor_at_end(field);
}

static bool read_header(text_cursor line, csv_layout *layout) {
    static const char *const names[COLUMN_KINDS] = {"no.", "time", "comment", "scramble", "date"};
    while (!cursor_at_end(line)) {
        const text_cursor field = take_plain_field(&line, layout->separator);
        layout->width++;
        for (int column = 0; column < COLUMN_KINDS; column++) {
            if (layout->places[column] == 0 && cursor_is_word(field, names[column])) {
                layout->places[column] = layout->width;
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

/* A number, a time, any comment, and a scramble, which no state in groups of digits has. */
static bool is_usual_row(text_cursor line, char separator) {
    exported_solve solve = {0};
    if (!is_number(take_plain_field(&line, separator)) ||
        !read_time(take_plain_field(&line, separator), &solve)) {
        return false;
    }
    take_plain_field(&line, separator);
    const text_cursor scramble = take_plain_field(&line, separator);
    return cursor_left(scramble) > 2 && !is_one_word(scramble);
}

typedef enum { LINE_OTHER, LINE_HEADER, LINE_ROW } line_kind;

static line_kind find_layout(text_cursor line, csv_layout *layout) {
    for (const char *separator = ";,\t|"; *separator != '\0'; separator++) {
        csv_layout found = {.separator = *separator};
        if (read_header(line, &found)) {
            *layout = found;
            return LINE_HEADER;
        }
        if (is_usual_row(line, *separator)) {
            *layout = (csv_layout){*separator, .width = 6, .places = {1, 2, 3, 4, 5}};
            return LINE_ROW;
        }
    }
    return LINE_OTHER;
}

bool csv_starts_table(text_cursor line) {
    csv_layout layout;
    return find_layout(line, &layout) != LINE_OTHER;
}

/* How far a row has been split. */
typedef struct {
    size_t place; /* of the field that is being read, from 1 */
    size_t length;
    bool in_quotes;
    bool has_text;
} row_progress;

static void add_to_field(csv_reader *reader, row_progress *row, text_cursor text) {
    row->length += cursor_left(text);
    row->has_text = row->has_text || !cursor_is_blank(text);
    for (int column = 0; column < COLUMN_KINDS; column++) {
        if (reader->layout.places[column] == row->place) {
            buffer_add_as_utf8(&reader->fields[column], text.at, cursor_left(text));
        }
    }
}

static void take_quoted(csv_reader *reader, row_progress *row, text_cursor *line) {
    while (row->in_quotes) {
        const text_cursor part = cursor_take_until(line, '"');
        add_to_field(reader, row, part);
        if (part.end == line->end) {
            add_to_field(reader, row, cursor_over("\n", 1));
            return;
        }
        row->in_quotes = cursor_take(line, '"');
        add_to_field(reader, row, cursor_over("\"", row->in_quotes));
    }
}

static void split_line(csv_reader *reader, row_progress *row, text_cursor line, bool heed_quotes) {
    for (;; row->place++) {
        while (!row->in_quotes && cursor_take(&line, ' ')) {
        }
        row->in_quotes = row->in_quotes || (heed_quotes && cursor_take(&line, '"'));
        take_quoted(reader, row, &line);
        const text_cursor rest = cursor_take_until(&line, reader->layout.separator);
        add_to_field(reader, row, rest);
        if (rest.end == line.end) {
            return;
        }
    }
}

static row_progress start_row(csv_reader *reader, text_cursor line, bool heed_quotes) {
    row_progress row = {.place = 1};
    for (int column = 0; column < COLUMN_KINDS; column++) {
        buffer_clear(&reader->fields[column]);
    }
    split_line(reader, &row, line, heed_quotes);
    return row;
}

static row_progress read_row(csv_reader *reader, line_reader *lines, text_cursor line) {
    row_progress row = start_row(reader, line, true);
    if (row.in_quotes) {
        /* csTimer does not escape a comment that merely starts with a quotation mark. */
        row = start_row(reader, line, false);
        row = row.place == reader->layout.width ? row : start_row(reader, line, true);
    }
    while (row.in_quotes && row.length <= READER_MAX_TEXT && line_reader_next(lines, &line)) {
        split_line(reader, &row, line, true);
    }
    return row;
}

static text_cursor field_of(const csv_reader *reader, csv_column column) {
    return cursor_trimmed(cursor_over(reader->fields[column].bytes, reader->fields[column].length));
}

static void make_solve(const csv_reader *reader, const row_progress *row, bool unended,
                       exported_solve *solve) {
    const text_cursor time = field_of(reader, COLUMN_TIME);
    const text_cursor scramble = field_of(reader, COLUMN_SCRAMBLE);
    const text_cursor comment = field_of(reader, COLUMN_COMMENT);
    if (row->in_quotes) {
        exported_refuse(solve, "a quoted field is never closed");
    } else if (row->place < reader->layout.places[COLUMN_SCRAMBLE]) {
        exported_refuse(solve, "the row ends before its scramble, which is field %zu",
                        reader->layout.places[COLUMN_SCRAMBLE]);
    } else if (row->place == reader->layout.places[COLUMN_SCRAMBLE] &&
               row->place < reader->layout.width && unended) {
        exported_refuse(
            solve, "the file ends in the middle of this row, so its scramble may be cut short");
    } else if (cursor_at_end(scramble) && reader->layout.places[COLUMN_NUMBER] != 0 &&
               !is_number(field_of(reader, COLUMN_NUMBER))) {
        exported_refuse(solve, "the row has neither a number nor a scramble, so it is no solve");
    } else if (!read_time(time, solve)) {
        char quoted[32];
        text_make_safe(time.at, cursor_left(time), quoted, sizeof quoted);
        exported_refuse(solve, "\"%s\" is not a time, such as 12.34, 1:02.50, 14.20+ or DNF(13.10)",
                        quoted);
    }
    buffer_add(&solve->scramble, scramble.at, cursor_left(scramble));
    buffer_add(&solve->comment, comment.at, cursor_left(comment));
    exported_read_date(field_of(reader, COLUMN_DATE), solve);
    for (int column = 0; column < COLUMN_KINDS; column++) {
        solve->scramble.failed |= reader->fields[column].failed;
    }
}

bool csv_next(csv_reader *reader, line_reader *lines, exported_solve *solve) {
    for (text_cursor line; line_reader_next(lines, &line);) {
        if (reader->layout.separator == 0 && find_layout(line, &reader->layout) != LINE_ROW) {
            continue;
        }
        exported_start(solve, lines->number);
        const row_progress row = read_row(reader, lines, line);
        /* Files that were joined repeat the header. */
        if (row.has_text && !cursor_is_word(field_of(reader, COLUMN_TIME), "time")) {
            make_solve(reader, &row, lines->unended, solve);
            return true;
        }
    }
    return false;
}

void csv_free(csv_reader *reader) {
    for (int column = 0; column < COLUMN_KINDS; column++) {
        buffer_free(&reader->fields[column]);
    }
}
