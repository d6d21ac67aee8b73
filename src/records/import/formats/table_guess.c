#include "records/import/formats/table_guess.h"

#include "core/text/reader.h"

#include <string.h>

enum { GUESSED_COLUMNS = 32 };

/* How many of a column's fields are of each kind. One field may be of several. */
typedef struct {
    size_t filled, times, whole, dates, clocks, penalties, scrambles;
    size_t steps; /* whole numbers that are one more or less than the last */
    uint32_t first_number, last_number;
} column_tally;

typedef struct {
    size_t rows, width;
    uint32_t header_line; /* the last one before the rows that has several fields and no time */
    column_tally columns[GUESSED_COLUMNS + 1];
} table_tally;

static bool is_moves(text_cursor field) {
    move_list moves = {0};
    const bool are_moves =
        table_layout_is_scramble(field) &&
        reader_read_moves(field.at, cursor_left(field), 3, &moves, NULL) == RUBIK_OK &&
        moves.count > 1;
    move_list_free(&moves);
    return are_moves;
}

static void count_field(column_tally *column, text_cursor field) {
    const bool is_date = written_date_of_field(field).seconds != 0;
    uint32_t number = 0;
    column->filled++;
    column->dates += is_date;
    column->times += !is_date && written_time_read(field, UNIT_UNSAID, &(written_time){0});
    column->clocks += written_date_is_clock(field);
    column->penalties += written_time_read_penalty(field, &(solve_penalty){PENALTY_NONE});
    column->scrambles += is_moves(field);
    if (table_layout_read_number(field, &number)) {
        column->steps += column->whole > 0 &&
                         (number == column->last_number + 1 || number + 1 == column->last_number);
        column->first_number = column->whole++ == 0 ? number : column->first_number;
        column->last_number = number;
    }
}

static bool has_time(const csv_row *row) {
    for (size_t place = 1; place <= row->count; place++) {
        const text_cursor field = csv_row_field(row, place);
        if (!ascii_is_letter(cursor_peek(field)) &&
            written_time_read(field, UNIT_UNSAID, &(written_time){0})) {
            return true;
        }
    }
    return false;
}

static void count_lines(line_reader *lines, char separator, csv_row *row, table_tally *table) {
    line_reader_rewind(lines);
    for (text_cursor line; line_reader_look(lines, &line);) {
        table_layout_split(row, line, separator);
        if (!has_time(row)) {
            const bool may_be_header = table->rows == 0 && !cursor_at_end(csv_row_field(row, 2));
            table->header_line = may_be_header ? lines->number : table->header_line;
            continue;
        }
        table->rows++;
        for (size_t place = 1; place <= row->count && place <= GUESSED_COLUMNS; place++) {
            if (!cursor_at_end(csv_row_field(row, place))) {
                count_field(&table->columns[place], csv_row_field(row, place));
                table->width = place > table->width ? place : table->width;
            }
        }
    }
}

static bool is_counter(const table_tally *table, size_t place, char separator) {
    const column_tally *column = &table->columns[place];
    /* "12,34" and "13,45" may be times with decimal commas. */
    const bool may_be_seconds =
        separator == ',' && table->width == 2 && table->columns[2].whole == table->rows;
    return table->rows > 1 && column->whole == table->rows && 2 * column->steps >= table->rows &&
           (!may_be_seconds || column->first_number <= 1);
}

static column_kind kind_of(const table_tally *table, size_t place, char separator) {
    const column_tally *column = &table->columns[place];
    const size_t half = column->filled / 2;
    if (column->dates > half) {
        return COLUMN_DATE;
    }
    if (place == 1 && is_counter(table, place, separator)) {
        return COLUMN_NUMBER;
    }
    if (place > 1 && table->columns[place - 1].dates > half && column->clocks == column->filled &&
        place < table->width) {
        return COLUMN_CLOCK;
    }
    if (column->filled > 0 && column->penalties == column->filled && table->rows > 1) {
        return COLUMN_PENALTY;
    }
    /* Under a name that is not the time's, whole numbers may be anything: a size, an age, a count.
     */
    if (column->times > half && (table->header_line == 0 || column->whole < column->filled)) {
        return COLUMN_TIME;
    }
    return column->scrambles > half ? COLUMN_SCRAMBLE : COLUMN_UNKNOWN;
}

/* Names the columns that the header did not, and says whether they make a table. */
static bool fill_in(table_layout *layout, const table_tally *table) {
    size_t counts[COLUMN_KINDS] = {0};
    layout->width = table->width > layout->width ? table->width : layout->width;
    for (size_t place = 1; place <= table->width; place++) {
        column_kind *kind = &layout->columns[place].kind;
        if (*kind == COLUMN_UNKNOWN || *kind == COLUMN_NUMBER) {
            *kind = kind_of(table, place, layout->separator);
        }
        counts[*kind] += table->columns[place].filled > 0;
    }
    layout->is_guessed = true;
    table_layout_index(layout);
    const size_t others = counts[COLUMN_NUMBER] + counts[COLUMN_DATE] + counts[COLUMN_SCRAMBLE] +
                          counts[COLUMN_HARMLESS];
    return counts[COLUMN_TIME] > 0 &&
           (others > 0 || (counts[COLUMN_TIME] == 1 && table->width > 1 && table->rows > 1));
}

bool table_guess(line_reader *lines, table_layout *layout, csv_row *header, uint32_t *header_line) {
    for (const char *separator = "\t;|,"; *separator != '\0'; separator++) {
        table_tally table = {0};
        count_lines(lines, *separator, header, &table);
        *layout = (table_layout){.separator = *separator};
        *header_line = table.header_line;
        header->count = 0;
        line_reader_rewind(lines);
        for (text_cursor line;
             lines->number < table.header_line && line_reader_look(lines, &line);) {
            table_layout_split(header, line, *separator);
            table_layout_read_header(layout, header, *separator);
        }
        if (fill_in(layout, &table)) {
            return true;
        }
    }
    return false;
}

void table_guess_penalty(line_reader *lines, table_layout *layout, csv_row *row) {
    if (layout->timer != NULL || layout->places[COLUMN_PENALTY] != 0 ||
        layout->places[COLUMN_ATTEMPT] != 0) {
        return;
    }
    bool has_penalty[MOST_COLUMNS + 1] = {false};
    bool has_other[MOST_COLUMNS + 1] = {false};
    for (text_cursor line; line_reader_look(lines, &line);) {
        table_layout_split(row, line, layout->separator);
        const size_t count = has_time(row) ? row->count : 0;
        for (size_t place = 1; place <= count && place <= layout->width; place++) {
            solve_penalty penalty = PENALTY_NONE;
            has_other[place] |=
                !table_layout_read_plain_penalty(csv_row_field(row, place), &penalty);
            has_penalty[place] |= penalty != PENALTY_NONE;
        }
    }
    for (size_t place = layout->width; place > 0; place--) {
        const column_kind kind = layout->columns[place].kind;
        if ((kind == COLUMN_UNKNOWN || kind == COLUMN_COMMENT) && has_penalty[place] &&
            !has_other[place]) {
            layout->unnamed_penalty = place;
        }
    }
}
