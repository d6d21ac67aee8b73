#include "records/import/csv_row.h"

#include "core/base/array.h"
#include "core/text/reader.h"

#include <csv.h>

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

void csv_row_split(csv_row *row, text_cursor line, char separator, csv_quotes quotes,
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

text_cursor csv_row_field(const csv_row *row, size_t number) {
    if (number == 0 || number > row->count) {
        return cursor_over(NULL, 0);
    }
    const size_t start = number > 1 ? row->ends[number - 2] : 0;
    return cursor_trimmed(
        cursor_over(text_buffer_text(&row->text) + start, row->ends[number - 1] - start));
}

void csv_row_free(csv_row *row) {
    text_buffer_free(&row->text);
    free(row->ends);
}
