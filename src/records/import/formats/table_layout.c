#include "records/import/formats/table_layout.h"

#include "records/times/loose_name.h"
#include "records/times/puzzle_type.h"

#include <string.h>

void table_layout_split(csv_row *row, text_cursor line, char separator) {
    csv_row_split(row, line, separator, CSV_ROW_QUOTED, NULL);
    if (row->is_unclosed) {
        csv_row_split(row, line, separator, CSV_ROW_UNQUOTED, NULL);
    }
    row->count = row->text.failed ? 0 : row->count;
}

bool table_layout_read_number(text_cursor field, uint32_t *number) {
    const bool has_digits = cursor_take_number(&field, number) > 0;
    if (cursor_take(&field, '.')) {
        cursor_take(&field, '0');
    }
    return has_digits && cursor_at_end(field);
}

bool table_layout_read_plain_penalty(text_cursor field, solve_penalty *penalty) {
    *penalty = cursor_is_word(field, "DNF")  ? PENALTY_DNF
               : cursor_is_word(field, "+2") ? PENALTY_PLUS_TWO
                                             : PENALTY_NONE;
    return *penalty != PENALTY_NONE || cursor_at_end(field) || cursor_is_word(field, "OK");
}

bool table_layout_is_scramble(text_cursor field) {
    const size_t length = cursor_left(field);
    while (ascii_is_alphanumeric(cursor_peek(field))) {
        field.at++;
    }
    return length > 2 && !cursor_at_end(field);
}

static bool is_time(text_cursor field) {
    return written_time_read(field, UNIT_UNSAID, &(written_time){0});
}

void table_layout_index(table_layout *layout) {
    memset(layout->places, 0, sizeof layout->places);
    for (size_t place = layout->width; place > 0; place--) {
        layout->places[layout->columns[place].kind] = place;
    }
}

/* ---- By the header ---- */

static const table_timer *timer_of(const csv_row *header) {
    const table_timer *timer = NULL;
    for (size_t i = 0; (timer = table_timer_at(i)) != NULL; i++) {
        for (size_t place = 1; timer->sign != NULL && place <= header->count; place++) {
            const loose_name name = loose_name_of(csv_row_field(header, place));
            if (loose_name_is_among(&name, timer->sign)) {
                return timer;
            }
        }
    }
    return NULL;
}

/* The first number in a name such as "P.2". */
static uint32_t number_in(text_cursor name) {
    uint32_t number = 0;
    while (cursor_take_number(&name, &number) == 0 && !cursor_at_end(name)) {
        cursor_next(&name);
    }
    return number;
}

static void add_phase(table_layout *layout, const csv_row *header, size_t place) {
    const uint32_t number = number_in(csv_row_field(header, place));
    size_t index = layout->phase_count++;
    for (; index > 0 && number_in(csv_row_field(header, layout->phases[index - 1])) > number;
         index--) {
        layout->phases[index] = layout->phases[index - 1];
    }
    layout->phases[index] = (uint16_t)place;
}

static bool names_time(const table_layout *layout) {
    const size_t *places = layout->places;
    return places[COLUMN_TIME] != 0 || places[COLUMN_ATTEMPT] != 0 ||
           places[COLUMN_RAW_TIME] != 0 || places[COLUMN_RESULT] != 0;
}

static bool names_puzzle(text_cursor name) {
    return puzzle_type_named(name) != NULL && !is_time(name);
}

/* "Date,3x3,2x2,OH". */
static void find_puzzle_columns(table_layout *layout, const csv_row *header) {
    size_t count = 0;
    for (size_t place = 1; place <= layout->width; place++) {
        count += names_puzzle(csv_row_field(header, place));
    }
    layout->has_puzzle_columns = count > 1;
    for (size_t place = 1; count > 1 && place <= layout->width; place++) {
        if (names_puzzle(csv_row_field(header, place))) {
            layout->columns[place].kind = COLUMN_ATTEMPT;
        }
    }
    table_layout_index(layout);
}

void table_layout_read_header(table_layout *layout, const csv_row *header, char separator) {
    *layout = (table_layout){.timer = timer_of(header), .separator = separator, .has_header = true};
    for (size_t place = 1; place <= header->count && place <= MOST_COLUMNS; place++) {
        const text_cursor name = csv_row_field(header, place);
        layout->columns[place] = table_column_named(name);
        if (layout->columns[place].kind == COLUMN_PHASE ||
            layout->columns[place].kind == COLUMN_PHASE_END) {
            add_phase(layout, header, place);
        }
        layout->width = place < header->count || !cursor_at_end(name) ? place : layout->width;
    }
    table_layout_index(layout);
    if (!names_time(layout)) {
        find_puzzle_columns(layout, header);
    }
}

static bool is_header(const table_layout *layout, const csv_row *row, solve_purpose purpose) {
    const size_t *places = layout->places;
    if (purpose == WANT_CUBES) {
        return places[COLUMN_TIME] != 0 && places[COLUMN_SCRAMBLE] != 0 &&
               places[COLUMN_ALGORITHM] == 0;
    }
    size_t names = 0;
    for (size_t place = 1; place <= row->count; place++) {
        const text_cursor field = csv_row_field(row, place);
        names += !cursor_at_end(field);
        if (ascii_is_digit(cursor_peek(field)) && is_time(field)) {
            return false; /* "Time,12.34" is a label and its value */
        }
    }
    return names > 1 && names_time(layout);
}

/* ---- By a timer's row ---- */

/* Prisma's are in its user's language, so they are known only by their digits. */
static bool may_be_date(text_cursor field) {
    size_t digits = 0;
    for (text_cursor rest = field; !cursor_at_end(rest);) {
        digits += ascii_is_digit(cursor_next(&rest));
    }
    return digits >= 4 && !is_time(field) &&
           (written_date_read(field).seconds != 0 ||
            memchr(field.at, ':', cursor_left(field)) != NULL);
}

/* Strict, because a state that is written in groups of digits has numbers and times too. */
static bool is_row_of(const table_timer *timer, const csv_row *row) {
    bool fits = true;
    for (size_t i = 0; fits && i < MOST_UNNAMED_COLUMNS; i++) {
        const text_cursor field = csv_row_field(row, i + 1);
        written_time time;
        switch (timer->columns[i]) {
        case COLUMN_NUMBER:
            fits = table_layout_read_number(field, &(uint32_t){0});
            break;
        case COLUMN_TIME:
            fits =
                written_time_read(field, UNIT_UNSAID, &time) && !(time.doubts & TIME_HAS_NO_UNIT);
            break;
        case COLUMN_PENALTY:
            fits = written_time_read_penalty(field, &(solve_penalty){PENALTY_NONE});
            break;
        case COLUMN_DATE: /* csTimer's may be missing */
            fits = timer->sign != NULL || may_be_date(field);
            break;
        case COLUMN_SCRAMBLE:
            fits = table_layout_is_scramble(field) && !is_time(field) &&
                   written_date_read(field).seconds == 0;
            break;
        default:
            break;
        }
    }
    return fits;
}

static bool read_row(table_layout *layout, const csv_row *row, char separator) {
    const table_timer *timer = NULL;
    for (size_t i = 0; (timer = table_timer_at(i)) != NULL; i++) {
        if (timer->separators != NULL && strchr(timer->separators, separator) != NULL &&
            is_row_of(timer, row)) {
            *layout = (table_layout){.timer = timer, .separator = separator};
            for (size_t column = 0; column < MOST_UNNAMED_COLUMNS; column++) {
                layout->columns[column + 1].kind = timer->columns[column];
                layout->width += timer->columns[column] != COLUMN_UNKNOWN;
            }
            table_layout_index(layout);
            layout->phases[0] = (uint16_t)layout->places[COLUMN_PHASE];
            layout->phase_count = layout->phases[0] != 0;
            return true;
        }
    }
    return false;
}

bool table_layout_find(table_layout *layout, csv_row *row, text_cursor line,
                       solve_purpose purpose) {
    for (const char *separator = ";,\t|"; *separator != '\0'; separator++) {
        if (memchr(line.at, *separator, cursor_left(line)) != NULL) {
            table_layout_split(row, line, *separator);
            table_layout_read_header(layout, row, *separator);
            if (is_header(layout, row, purpose) || read_row(layout, row, *separator)) {
                return true;
            }
        }
    }
    return false;
}

/* ---- By the first row ---- */

static bool may_hold_time(column_kind kind) {
    return kind == COLUMN_TIME || kind == COLUMN_RAW_TIME || kind == COLUMN_RESULT ||
           kind == COLUMN_ATTEMPT;
}

static bool has_duration(const table_layout *layout, const csv_row *row) {
    for (size_t place = 1; place <= layout->width; place++) {
        const text_cursor field = csv_row_field(row, place);
        if (may_hold_time(layout->columns[place].kind) && !written_date_is_clock(field) &&
            is_time(field)) {
            return true;
        }
    }
    return false;
}

void table_layout_settle(table_layout *layout, const csv_row *row) {
    const size_t *places = layout->places;
    /* In "Date,Time,Solve" it is the last that has the solve's time. */
    const text_cursor number = csv_row_field(row, places[COLUMN_NUMBER]);
    if (written_date_is_clock(csv_row_field(row, places[COLUMN_TIME])) && is_time(number) &&
        !table_layout_read_number(number, &(uint32_t){0})) {
        layout->columns[places[COLUMN_NUMBER]].kind = COLUMN_TIME;
    }
    const bool has_other = has_duration(layout, row);
    for (size_t place = 1; place <= layout->width; place++) {
        const text_cursor field = csv_row_field(row, place);
        column_kind *kind = &layout->columns[place].kind;
        if (*kind == COLUMN_TIME && has_other && written_date_is_clock(field)) {
            *kind = COLUMN_CLOCK;
        } else if (*kind == COLUMN_TIME && has_other && written_date_of_field(field).seconds != 0) {
            *kind = COLUMN_DATE;
        } else if (*kind == COLUMN_NUMBER && !table_layout_read_number(field, &(uint32_t){0})) {
            *kind = cursor_at_end(field) || !is_time(field) ? COLUMN_HARMLESS : COLUMN_UNKNOWN;
        }
    }
    table_layout_index(layout);
    const size_t stand_in =
        places[COLUMN_RAW_TIME] != 0 ? places[COLUMN_RAW_TIME] : places[COLUMN_RESULT];
    if (places[COLUMN_TIME] == 0 && places[COLUMN_ATTEMPT] == 0 && stand_in != 0) {
        layout->columns[stand_in].kind = COLUMN_TIME;
        table_layout_index(layout);
    }
}
