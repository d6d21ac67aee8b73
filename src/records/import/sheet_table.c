#include "records/import/sheet_table.h"

#include "core/text/read/case_name.h"
#include "core/text/reader.h"

#include <string.h>

enum { FEWEST_MOVES = 2, FEWEST_RUN_TOGETHER = 4 };

/* Commas come last, since moves may have them too. */
static const char separators[TABLE_SEPARATORS] = {'|', '\t', ';', ','};

/* ---- Rows and cells ---- */

/* A comment may have commas. */
static text_cursor without_comment(text_cursor line) {
    for (text_cursor rest = line; !cursor_at_end(rest);) {
        const text_cursor word = cursor_take_run(&rest);
        text_cursor start = word;
        if (cursor_take_word(&start, "//") || (cursor_take(&start, '#') && cursor_at_end(start))) {
            line.end = word.at;
            break;
        }
        cursor_skip_spaces(&rest);
    }
    return line;
}

static bool has_separator(text_cursor line, char separator) {
    return memchr(line.at, separator, cursor_left(line)) != NULL;
}

static void split(csv_row *row, text_cursor line, char separator, line_reader *more) {
    if (separator == '|') {
        cursor_skip_spaces(&line);
        cursor_take(&line, '|');
    }
    csv_row_split(row, line, separator, separator == '|' ? CSV_ROW_UNQUOTED : CSV_ROW_QUOTED, more);
}

static text_cursor cell_at(const csv_row *row, size_t column) {
    return case_name_bare(csv_row_field(row, column));
}

static size_t filled_width(const csv_row *row) {
    size_t width = row->count;
    while (width > 0 && cursor_at_end(cell_at(row, width))) {
        width--;
    }
    return width;
}

static bool is_rule(text_cursor line) {
    const bool has_dashes = cursor_holds(line, "-");
    while (ascii_index("|-: \t", cursor_peek(line)) >= 0) {
        line.at++;
    }
    return has_dashes && cursor_at_end(line);
}

rubik_status sheet_table_read_cube(text_cursor text, cube_reading *reading) {
    const rubik_status status = reader_read(text, (reader_options){.size = 3}, reading, NULL);
    return status != RUBIK_BAD_INPUT || case_name_kind(text) != NAME_NONE
               ? status
               : reader_read(text, (reader_options){.size = CUBE_MAX_SIZE}, reading, NULL);
}

/* A single move is more likely a name, or one of "R, U, F". */
static bool holds_cube(text_cursor cell) {
    if (case_name_is_unlike_moves(cell)) {
        return false;
    }
    cube_reading reading = {0};
    const rubik_status status = sheet_table_read_cube(cell, &reading);
    const size_t fewest = case_name_count_words(cell).all > 1 ? FEWEST_MOVES : FEWEST_RUN_TOGETHER;
    const bool is_cube = status == RUBIK_OK && (reading.is_state || reading.moves.count >= fewest);
    reader_free_reading(&reading);
    return is_cube || status == RUBIK_IMPOSSIBLE_CUBE;
}

/* ---- Finding the columns ---- */

static bool heads_cubes(text_cursor cell) {
    return cursor_holds(cell, "alg") || cursor_holds(cell, "scramble") ||
           cursor_holds(cell, "moves") || cursor_holds(cell, "state");
}

static void take_header(table_tally *tally, const csv_row *row, uint32_t number) {
    size_t cube_column = 0;
    size_t words = 0;
    size_t name_column = 0;
    for (size_t column = row->count; column > 0; column--) {
        const text_cursor cell = cell_at(row, column);
        const word_count counted = case_name_count_words(cell);
        if (counted.moves > 1) {
            return; /* a row with a slip in its moves */
        }
        words += counted.prose > 0;
        cube_column = heads_cubes(cell) ? column : cube_column;
        name_column =
            !heads_cubes(cell) && (cursor_holds(cell, "name") || cursor_holds(cell, "case"))
                ? column
                : name_column;
    }
    if ((words > 0 || cube_column != 0) && filled_width(row) > 1) {
        tally->is_declared = cube_column != 0;
        tally->header_cube_column = cube_column;
        tally->header_line = number;
        tally->header_width = filled_width(row);
        tally->header_name_column = name_column;
    }
}

/* "12", or "E1" for an extra scramble. */
static bool is_row_number(text_cursor cell) {
    uint64_t number = 0;
    cursor_take(&cell, 'E');
    return cursor_is_number(cell, 10, UINT32_MAX, &number);
}

static bool take_row(table_tally *tally, const csv_row *row) {
    const size_t width = row->count < TABLE_MOST_COLUMNS ? row->count : TABLE_MOST_COLUMNS;
    bool is_cube[TABLE_MOST_COLUMNS + 1] = {false};
    size_t first_cube = 0;
    for (size_t column = width; column > 0; column--) {
        is_cube[column] = holds_cube(cell_at(row, column));
        first_cube = is_cube[column] ? column : first_cube;
    }
    if (first_cube == 0 || width < 2) {
        return false;
    }
    tally->rows++;
    for (size_t column = 1; column <= width; column++) {
        const text_cursor cell = cell_at(row, column);
        const name_kind kind = is_cube[column] ? NAME_NONE : case_name_kind(cell);
        const bool is_before = column < first_cube;
        tally->columns[column].cubes += is_cube[column];
        tally->columns[column].names +=
            kind == NAME_PROSE || kind == NAME_SHORT || (is_before && is_row_number(cell));
        tally->columns[column].move_names += kind == NAME_ALSO_MOVES;
    }
    return true;
}

bool table_survey_add(table_survey *survey, text_cursor line, uint32_t number) {
    const text_cursor bare = without_comment(line);
    bool is_row = false;
    for (size_t i = 0; i < TABLE_SEPARATORS; i++) {
        table_tally *tally = &survey->by[i];
        if (!has_separator(bare, separators[i])) {
            continue;
        }
        split(&survey->row, line, separators[i], NULL);
        if (separators[i] == '|' && is_rule(line)) {
            tally->is_declared = true;
        } else if (take_row(tally, &survey->row)) {
            text_cursor rest = bare;
            cursor_take_until(&rest, separators[i]);
            tally->tight_rows += separators[i] != ',' || cursor_peek(rest) != ' ';
            is_row = true;
        } else if (tally->rows == 0 && !tally->is_declared) {
            take_header(tally, &survey->row, number);
        }
    }
    return is_row;
}

static sheet_table table_of(const table_tally *tally, char separator, size_t lines,
                            size_t plain_lines) {
    sheet_table table = {separator, .header_line = tally->header_line,
                         .header_width = tally->header_width};
    for (size_t column = TABLE_MOST_COLUMNS; column > 0; column--) {
        const size_t names = tally->columns[column].names + tally->columns[column].move_names;
        const bool has_cubes = 2 * tally->columns[column].cubes > tally->rows;
        table.cube_column =
            has_cubes && column != tally->header_name_column ? column : table.cube_column;
        table.name_column = 2 * names > tally->rows ? column : table.name_column;
    }
    /* Its cells are single moves, or are broken. */
    if (table.cube_column == 0 && tally->header_cube_column > 1) {
        table.cube_column = tally->header_cube_column;
    }
    const size_t names = tally->columns[table.name_column].names;
    const bool is_headed = tally->is_declared || table.header_line != 0;
    const bool names_first = table.name_column < table.cube_column;
    /* If the names are all moves too, no line may be without one. */
    const bool stand_in_column = names > 0 || plain_lines == 0;
    const bool is_plain_to_see =
        tally->rows > 1 || (names_first && (names > 0 || tally->tight_rows > 0));
    const bool has_names = table.name_column != 0 && stand_in_column && is_plain_to_see;
    const bool fills_file = tally->is_declared || 3 * tally->rows >= lines;
    if (tally->header_name_column != 0 && tally->header_name_column != table.cube_column) {
        table.name_column = tally->header_name_column;
    }
    return table.cube_column != 0 && fills_file && (is_headed || has_names) ? table
                                                                            : (sheet_table){0};
}

sheet_table table_survey_result(const table_survey *survey, size_t lines, size_t plain_lines) {
    sheet_table table = {0};
    for (size_t i = 0; i < TABLE_SEPARATORS && table.separator == 0; i++) {
        table = table_of(&survey->by[i], separators[i], lines, plain_lines);
    }
    return table;
}

/* ---- Reading a row ---- */

/* The cell where it stands in the line, so that a fault in it has the right column. */
static text_cursor placed(text_cursor cell, text_cursor line) {
    const size_t length = cursor_left(cell);
    for (; cursor_left(line) >= length; line.at++) {
        if (memcmp(line.at, cell.at, length) == 0) {
            line.end = line.at + length;
            return line;
        }
    }
    return cursor_over(cell.at, length);
}

static table_entry refused(uint32_t number, const char *why, rubik_error *error) {
    error_set_at(error, RUBIK_BAD_INPUT, number, 0, "%s", why);
    return (table_entry){.kind = ROW_REFUSED};
}

table_entry sheet_table_read(const sheet_table *table, csv_row *row, line_reader *lines,
                             text_cursor line, rubik_error *error) {
    const uint32_t number = lines->number;
    if (number == table->header_line || is_rule(line)) {
        return (table_entry){.kind = ROW_LAYOUT};
    }
    if (!has_separator(without_comment(line), table->separator)) {
        return (table_entry){.kind = ROW_NOT_SPLIT};
    }
    split(row, line, table->separator, lines->is_pipe ? NULL : lines);
    const text_cursor cell = cell_at(row, table->cube_column);
    const word_count words = case_name_count_words(cell);
    if (filled_width(row) == 0) {
        return (table_entry){.kind = ROW_LAYOUT};
    }
    if (row->is_unclosed) {
        return refused(number, "a quoted cell is not closed", error);
    }
    if (has_separator(cell, '\n')) {
        return refused(number, "the cell has several lines, which may be one algorithm or several",
                       error);
    }
    if (table->header_width > 0 && filled_width(row) > table->header_width) {
        return refused(
            number,
            "the row has more cells than the header: moves with commas need quotation marks",
            error);
    }
    if (words.all == 0 || (words.prose > words.moves && !holds_cube(cell))) {
        return (table_entry){.kind = ROW_NO_CUBE};
    }
    table_entry entry = {ROW_CUBE, placed(cell, lines->number == number ? line : cell),
                         cell_at(row, table->name_column), false};
    for (size_t column = table->cube_column + 1; column <= row->count && !entry.has_more_cubes;
         column++) {
        entry.has_more_cubes = holds_cube(cell_at(row, column));
    }
    return entry;
}
