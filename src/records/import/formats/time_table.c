/* A table of solves: csTimer's CSV, another timer's, or somebody's spreadsheet. */
#include "core/base/safe_text.h"
#include "records/import/formats/table_guess.h"
#include "records/import/formats/table_row.h"
#include "records/times/loose_name.h"

#include <string.h>

enum { MOST_NAMED_COLUMNS = 6 };

typedef struct {
    solve_purpose purpose;
    table_layout layout;
    csv_row header;
    uint32_t first_line; /* the header's, or that of the row which showed the layout */
    bool is_settled;     /* by a first row */

    csv_row row;
    uint32_t row_line;
    size_t time_place; /* of the last time that was taken from the row */

    bool misread[MOST_COLUMNS + 1];
    size_t placeholders, summaries;
    uint32_t first_summary; /* its line */
} table_reader;

/* ---- Finding the table ---- */

static bool starts_table(text_cursor line, solve_purpose purpose) {
    table_layout layout;
    csv_row row = {0};
    const bool found = table_layout_find(&layout, &row, line, purpose);
    csv_row_free(&row);
    return found;
}

static bool is_unnamed_table(line_reader *lines) {
    table_layout layout;
    csv_row header = {0};
    const bool found = table_guess(lines, &layout, &header, &(uint32_t){0});
    csv_row_free(&header);
    return found;
}

static rubik_status start(void *state, line_reader *lines, solve_purpose purpose,
                          rubik_error *error) {
    table_reader *reader = state;
    reader->purpose = purpose;
    text_cursor line;
    bool has_line = line_reader_first(lines, &line);
    while (has_line && !table_layout_find(&reader->layout, &reader->header, line, purpose)) {
        has_line = line_reader_look(lines, &line);
    }
    reader->first_line = lines->number;
    if (!has_line && !table_guess(lines, &reader->layout, &reader->header, &reader->first_line)) {
        return error_no_memory(error); /* nothing else can have changed since it was found */
    }
    if (purpose == WANT_TIMES) {
        table_guess_penalty(lines, &reader->layout, &reader->row);
    }
    reader->header.count = reader->layout.has_header ? reader->header.count : 0;
    return line_reader_status(lines, error);
}

/* ---- Rows ---- */

static void split_row(table_reader *reader, line_reader *lines, text_cursor line) {
    table_layout *layout = &reader->layout;
    csv_row *row = &reader->row;
    if (!reader->is_settled && layout->timer != NULL && layout->timer->row_separator != '\0') {
        table_layout_split(row, line, layout->timer->row_separator);
        if (row->count >= layout->places[COLUMN_SCRAMBLE]) {
            layout->separator = layout->timer->row_separator;
        }
    }
    csv_row_split(row, line, layout->separator, CSV_ROW_QUOTED, NULL);
    if (row->is_unclosed) {
        /* csTimer does not escape a comment that merely starts with a quotation mark. */
        csv_row_split(row, line, layout->separator, CSV_ROW_UNQUOTED, NULL);
        if (row->count != layout->width) {
            csv_row_split(row, line, layout->separator, CSV_ROW_QUOTED, lines);
        }
    }
}

/* An empty row, a comment, or the rule under a Markdown table's header. */
static bool is_filler(const csv_row *row) {
    for (size_t place = 1; place <= row->count; place++) {
        text_cursor field = csv_row_field(row, place);
        const bool is_rule = cursor_take_word(&field, "--") || cursor_take_word(&field, ":-");
        if (!is_rule && !cursor_is_blank(field)) {
            return false;
        }
    }
    return true;
}

static bool is_summary(table_row row) {
    const text_cursor first = csv_row_field(row.fields, 1);
    const column_kind kind = row.layout->columns[1].kind;
    if (ascii_is_digit(cursor_peek(first)) || kind == COLUMN_SESSION || kind == COLUMN_COMMENT ||
        !cursor_at_end(table_row_field(row, COLUMN_SCRAMBLE))) {
        return false;
    }
    const loose_name label = loose_name_of(first);
    return loose_name_is_among(&label, "average* avg* mean* median total* sum best* worst* ao# mo# "
                                       "Среднее Лучшее Итого 平均 最佳 最好");
}

/* Files that were joined repeat the header, perhaps with other columns. */
static bool takes_header(table_reader *reader, text_cursor line) {
    const size_t *places = reader->layout.places;
    const text_cursor time = csv_row_field(
        &reader->row, places[COLUMN_TIME] != 0 ? places[COLUMN_TIME] : places[COLUMN_ATTEMPT]);
    table_layout layout;
    csv_row header = {0};
    const bool is_header = !ascii_is_digit(cursor_peek(time)) && !cursor_is_word(time, "DNF") &&
                           !reader->row.is_unclosed &&
                           table_layout_find(&layout, &header, line, reader->purpose) &&
                           layout.has_header;
    if (is_header) {
        csv_row_free(&reader->header);
        reader->header = header;
        reader->layout = layout;
        reader->is_settled = false;
    } else {
        csv_row_free(&header);
    }
    return is_header;
}

/* Before the layout's own line, a line is a heading unless it looks like a solve. */
static bool is_heading(table_reader *reader, uint32_t number, text_cursor line) {
    const table_layout *layout = &reader->layout;
    if (layout->has_header && number == reader->first_line) {
        return true;
    }
    if (layout->has_header ? number > reader->first_line : reader->is_settled) {
        return false;
    }
    table_layout_split(&reader->row, line, layout->separator);
    const text_cursor time = csv_row_field(&reader->row, layout->places[COLUMN_TIME]);
    const bool has_time = written_time_read(time, UNIT_UNSAID, &(written_time){0});
    const bool is_likely = reader->purpose == WANT_TIMES && imported_solve_is_likely(line);
    return !is_likely && (layout->has_header || !has_time);
}

static bool next_row(table_reader *reader, line_reader *lines) {
    for (text_cursor line; line_reader_next(lines, &line);) {
        reader->row_line = lines->number;
        if (is_heading(reader, lines->number, line)) {
            continue;
        }
        split_row(reader, lines, line);
        if (reader->row.text.failed) {
            return true;
        }
        const bool is_one_line = lines->number == reader->row_line; /* so `line` still holds */
        if (is_filler(&reader->row) || (is_one_line && takes_header(reader, line))) {
            continue;
        }
        if (!reader->row.is_unclosed && is_summary((table_row){&reader->layout, &reader->row, 0})) {
            reader->first_summary =
                reader->summaries++ == 0 ? reader->row_line : reader->first_summary;
            continue;
        }
        if (!reader->is_settled && reader->row_line >= reader->first_line) {
            table_layout_settle(&reader->layout, &reader->row);
            reader->is_settled = true;
        }
        const text_cursor penalty =
            csv_row_field(&reader->row, reader->layout.places[COLUMN_PENALTY]);
        const table_timer *timer = reader->layout.timer;
        if (timer == NULL || !timer->numbers_penalties || !cursor_is_word(penalty, "10")) {
            return true;
        }
        reader->placeholders++;
    }
    return false;
}

/* The place of the row's next time, or 0. */
static size_t next_attempt(const table_reader *reader, size_t after) {
    const table_layout *layout = &reader->layout;
    for (size_t place = after + 1; layout->places[COLUMN_TIME] == 0 && place <= layout->width;
         place++) {
        if (layout->columns[place].kind == COLUMN_ATTEMPT &&
            !cursor_at_end(csv_row_field(&reader->row, place))) {
            return place;
        }
    }
    return after == 0 ? layout->places[COLUMN_TIME] : 0;
}

static void make_solve(table_reader *reader, bool unended, imported_solve *solve) {
    const table_row row = {&reader->layout, &reader->row, reader->time_place};
    const size_t count = reader->row.count;
    const size_t *places = reader->layout.places;
    const bool has_scramble = !cursor_at_end(table_row_field(row, COLUMN_SCRAMBLE));
    const bool is_own = reader->layout.timer == NULL && reader->purpose == WANT_TIMES;
    if (reader->row.is_unclosed) {
        IMPORTED_SOLVE_REFUSE(solve, "a quoted field is never closed");
    } else if (count < places[COLUMN_SCRAMBLE] && (!is_own || unended)) {
        IMPORTED_SOLVE_REFUSE(solve, "the row ends before its scramble, which is field %zu",
                              places[COLUMN_SCRAMBLE]);
    } else if (count == places[COLUMN_SCRAMBLE] && count < reader->layout.width && unended) {
        IMPORTED_SOLVE_REFUSE(
            solve, "the file ends in the middle of this row, so its scramble may be cut short");
    } else if (!has_scramble && places[COLUMN_NUMBER] != 0 &&
               !table_layout_read_number(table_row_field(row, COLUMN_NUMBER), &(uint32_t){0})) {
        IMPORTED_SOLVE_REFUSE(solve,
                              "the row has neither a number nor a scramble, so it is no solve");
    } else {
        table_row_read(row, solve, reader->misread);
        if (reader->layout.has_puzzle_columns) {
            imported_solve_set_puzzle(solve, csv_row_field(&reader->header, reader->time_place));
        }
    }
}

static bool next_solve(void *state, line_reader *lines, imported_solve *solve) {
    table_reader *reader = state;
    reader->time_place = reader->time_place != 0 ? next_attempt(reader, reader->time_place) : 0;
    if (reader->time_place == 0) {
        if (!next_row(reader, lines)) {
            return false;
        }
        reader->time_place = reader->row.text.failed ? 0 : next_attempt(reader, 0);
    }
    imported_solve_start(solve, reader->row_line);
    if (reader->row.text.failed) {
        solve->status = error_no_memory(&solve->error);
    } else {
        make_solve(reader, lines->unended, solve);
    }
    return true;
}

/* ---- Notes ---- */

static void add_column(const table_reader *reader, size_t place, text_buffer *notes) {
    const text_cursor name = csv_row_field(&reader->header, place);
    char quoted[40];
    safe_text_write(name.at, cursor_left(name), quoted, sizeof quoted);
    if (cursor_at_end(name)) {
        text_buffer_format(notes, "%zu", place);
    } else {
        text_buffer_format(notes, "\"%s\"", quoted);
    }
}

static bool needs_note(const table_reader *reader, size_t place) {
    const table_timer *timer = reader->layout.timer;
    if (!reader->misread[place] || timer == NULL || !timer->has_harmless_columns) {
        return reader->misread[place];
    }
    const loose_name name = loose_name_of(csv_row_field(&reader->header, place));
    return strstr(name.text, "penalt") != NULL || strstr(name.text, "dnf") != NULL;
}

static void add_notes(const void *state, text_buffer *notes) {
    const table_reader *reader = state;
    if (reader->layout.is_guessed) {
        text_buffer_add_string(notes,
                               "no column is called Time, so the times were read from column ");
        add_column(reader, reader->layout.places[COLUMN_TIME], notes);
        text_buffer_add_string(notes, "\n");
    }
    if (reader->layout.unnamed_penalty != 0) {
        text_buffer_add_string(notes, "the penalties were read from column ");
        add_column(reader, reader->layout.unnamed_penalty, notes);
        text_buffer_add_string(notes, ", which holds nothing else\n");
    }
    size_t count = 0;
    for (size_t place = 1; place <= MOST_COLUMNS; place++) {
        if (needs_note(reader, place) && count++ < MOST_NAMED_COLUMNS) {
            text_buffer_add_string(
                notes, count > 1 ? ", "
                                 : "columns that were not understood were ignored, so the results "
                                   "are wrong if one holds penalties or times: ");
            add_column(reader, place, notes);
        }
    }
    text_buffer_add_string(notes, count > MOST_NAMED_COLUMNS ? " and more\n"
                                  : count > 0                ? "\n"
                                                             : "");
    if (reader->summaries > 0) {
        text_buffer_format(notes,
                           "rows that sum up the others are no solves (%zu, first on line %u)\n",
                           reader->summaries, reader->first_summary);
    }
    if (reader->placeholders > 0) {
        text_buffer_format(
            notes,
            "rows with the penalty 10 only hold a category's name, and were left out (%zu)\n",
            reader->placeholders);
    }
}

static void close_reader(void *state) {
    table_reader *reader = state;
    csv_row_free(&reader->header);
    csv_row_free(&reader->row);
}

const solve_format time_table_format = {.recognises = starts_table,
                                        .may_have_heading = true,
                                        .fits = is_unnamed_table,
                                        .state_size = sizeof(table_reader),
                                        .start = start,
                                        .next = next_solve,
                                        .add_notes = add_notes,
                                        .close = close_reader};
