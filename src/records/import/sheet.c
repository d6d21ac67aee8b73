#include "records/import/sheet.h"

enum { MOST_LINES_TO_A_NAME = 5, LONGEST_SURVEYED = 4096 };

static bool is_list_number(text_cursor text) {
    cursor_skip_spaces(&text);
    return cursor_take_list_number(&text) && cursor_at_end(cursor_trimmed(text));
}

bool sheet_is_heading(text_cursor text) {
    const named_text named = case_name_before(text);
    return (case_name_is_certain(named) && cursor_is_blank(named.rest)) || is_list_number(text);
}

/* The name that is all that the line holds, but for a list's number. */
static named_text name_alone(text_cursor line) {
    if (case_name_before(line).kind != NAME_NONE) {
        return (named_text){0};
    }
    cursor_skip_spaces(&line);
    cursor_take_list_number(&line);
    const name_kind kind = case_name_kind(line);
    /* "R U // the pair" is no name, whatever its comment says. */
    const bool has_comment = cursor_holds(line, "//") || cursor_holds(line, "/*");
    return (named_text){has_comment || case_name_is_side(line) ? NAME_NONE : kind,
                        .name = case_name_bare(line)};
}

/* ---- Finding the names ---- */

bool sheet_line_has_name(text_cursor line) {
    bool has_name = false;
    for (name_place place = 0; place < NAME_PLACE_COUNT; place++) {
        has_name = has_name || case_name_at(line, place).kind != NAME_NONE;
    }
    return has_name;
}

/* Says whether there was one. */
static bool count_name(name_count *count, named_text named) {
    if (named.kind == NAME_NONE) {
        return false;
    }
    count->all++;
    count->no_moves += named.kind > NAME_ALSO_MOVES;
    count->unlike_moves += named.kind == NAME_ALSO_MOVES && case_name_is_unlike_moves(named.name);
    return true;
}

bool sheet_survey_add(sheet_survey *survey, text_cursor line, uint32_t number) {
    const bool is_surveyed = cursor_left(line) <= LONGEST_SURVEYED;
    const bool is_row = is_surveyed && table_survey_add(&survey->table, line, number);
    const bool is_first = survey->lines == survey->at[NAME_BEFORE_COLON].all; /* but for headings */
    const bool is_name = is_surveyed && !is_row && count_name(&survey->own_lines, name_alone(line));
    bool is_plain = !is_row && !is_name;
    for (name_place place = 0; is_surveyed && !is_name && place < NAME_PLACE_COUNT; place++) {
        is_plain &= !count_name(&survey->at[place], case_name_at(line, place));
    }
    const word_count words = case_name_count_words(line);
    survey->starts_with_name |= is_first && is_name;
    survey->pairs += survey->after_name && !is_name;
    survey->after_name = is_name;
    survey->lines++;
    survey->plain_lines += is_plain && words.moves > 0 && words.prose == 0;
    return survey->plain_lines <= MOST_LINES_TO_A_NAME * (survey->lines - survey->plain_lines + 1);
}

static bool is_on_most_lines(const sheet_survey *survey, name_count count) {
    return count.all > 1 && 2 * count.all > survey->lines - survey->own_lines.all;
}

/* Brackets hold moves too, such as the turn of the top that an algorithm starts or ends with. */
static bool has_names_at(const sheet_survey *survey, name_place place) {
    const name_count count = survey->at[place];
    const bool stand_in_column =
        count.all > 1 && survey->plain_lines == 0 && count.no_moves + count.unlike_moves > 0;
    switch (place) {
    case NAME_BEFORE_COLON:
        return count.no_moves > 0 || stand_in_column;
    case NAME_IN_FIRST_BRACKETS:
        return (is_on_most_lines(survey, count) || survey->lines == 1) && count.no_moves > 0;
    case NAME_IN_LAST_BRACKETS:
        return is_on_most_lines(survey, count) && count.no_moves > 0 &&
               2 * (count.no_moves + count.unlike_moves) > count.all;
    default:
        return is_on_most_lines(survey, count) &&
               2 * (count.no_moves + count.unlike_moves) > survey->plain_lines;
    }
}

sheet_layout sheet_survey_result(const sheet_survey *survey) {
    sheet_layout layout = {
        .table = table_survey_result(&survey->table, survey->lines, survey->plain_lines)};
    if (layout.table.separator != 0) {
        layout.entries = survey->lines;
        return layout;
    }
    const name_count names = survey->own_lines;
    const bool alternates = survey->starts_with_name && survey->pairs > 1 &&
                            2 * survey->pairs > names.all &&
                            survey->lines - names.all <= MOST_LINES_TO_A_NAME * survey->pairs;
    layout.has_name_lines = alternates && names.no_moves > 0;
    layout.may_have_names = alternates && names.no_moves == 0;
    layout.entries = layout.has_name_lines ? survey->pairs : 0;
    for (name_place place = 0; place < NAME_PLACE_COUNT; place++) {
        layout.has_names_at[place] = has_names_at(survey, place);
        layout.entries += layout.has_names_at[place] ? survey->at[place].all : 0;
    }
    return layout;
}

/* ---- Reading the lines ---- */

static sheet_line leave_out(sheet_reader *reader, uint32_t number) {
    reader->first_left_out = reader->left_out++ == 0 ? number : reader->first_left_out;
    return SHEET_NO_CUBE;
}

/* True the first time. */
static bool once(bool *done) {
    const bool is_first = !*done;
    *done = true;
    return is_first;
}

static void note_table(sheet_reader *reader, table_entry entry, text_buffer *notes) {
    const sheet_table *table = &reader->layout.table;
    if (once(&reader->noted_names)) {
        text_buffer_format(notes, "the cubes were read from column %zu", table->cube_column);
        if (table->name_column != 0) {
            text_buffer_format(notes, ", and their names from column %zu", table->name_column);
        }
        text_buffer_add_string(notes, "\n");
    }
    if (entry.has_more_cubes && once(&reader->noted_columns)) {
        text_buffer_add_string(notes,
                               "of several columns of algorithms, only the first was read\n");
    }
}

static sheet_line read_row(sheet_reader *reader, line_reader *lines, text_cursor *line,
                           text_buffer *notes, rubik_error *error) {
    const uint32_t number = lines->number;
    const table_entry entry =
        sheet_table_read(&reader->layout.table, &reader->row, lines, *line, error);
    reader->name = reading_words_of(entry.kind == ROW_CUBE ? entry.name : cursor_of(""));
    switch (entry.kind) {
    case ROW_CUBE:
        note_table(reader, entry, notes);
        *line = entry.cube;
        return SHEET_CUBE;
    case ROW_NOT_SPLIT: {
        const word_count words = case_name_count_words(*line);
        return words.prose > words.moves ? leave_out(reader, number) : SHEET_CUBE;
    }
    case ROW_NO_CUBE:
        return leave_out(reader, number);
    case ROW_LAYOUT:
        return SHEET_NO_CUBE;
    default:
        return SHEET_REFUSED;
    }
}

bool sheet_is_name_line(const sheet_reader *reader, text_cursor line) {
    return reader->layout.has_name_lines && name_alone(line).kind != NAME_NONE;
}

void sheet_finish(sheet_reader *reader) {
    if (reader->name_line != 0) {
        leave_out(reader, reader->name_line);
    }
    reader->name_line = 0;
}

static void note_names(sheet_reader *reader, const char *where, text_buffer *notes) {
    if (once(&reader->noted_names)) {
        text_buffer_format(notes, "words %s, such as \"%s\", were read as names and not as moves\n",
                           where, reader->name.text);
    }
}

/* One that is certain, or that stands where the sheet has its names. */
static named_text find_name(sheet_layout *layout, text_cursor line) {
    const named_text before = case_name_before(line);
    if (case_name_is_certain(before)) {
        layout->has_names_at[NAME_BEFORE_COLON] |= before.place == NAME_BEFORE_COLON;
        return before;
    }
    named_text named = {0};
    for (name_place place = 0; named.kind == NAME_NONE && place < NAME_PLACE_COUNT; place++) {
        named = layout->has_names_at[place] ? case_name_at(line, place) : named;
    }
    return named;
}

sheet_line sheet_read_line(sheet_reader *reader, line_reader *lines, text_cursor *line,
                           text_buffer *notes, rubik_error *error) {
    static const char *const places[NAME_PLACE_COUNT] = {"before a colon or a dash", "in brackets",
                                                         "in brackets", "in the first column"};
    if (reader->layout.table.separator != 0) {
        return read_row(reader, lines, line, notes, error);
    }
    if (is_list_number(*line)) {
        return SHEET_NO_CUBE;
    }
    const named_text named = find_name(&reader->layout, *line);
    const bool is_heading = named.kind != NAME_NONE && cursor_is_blank(named.rest);
    if (is_heading || sheet_is_name_line(reader, *line)) {
        sheet_finish(reader);
        reader->name = reading_words_of(is_heading ? named.name : name_alone(*line).name);
        reader->name_line = lines->number;
        return SHEET_NO_CUBE;
    }
    if (named.kind != NAME_NONE) {
        reader->name = reading_words_of(named.name);
        *line = named.rest;
        if (named.place != NAME_BEFORE_COLON || !case_name_is_certain(named)) {
            note_names(reader, places[named.place], notes);
        }
    } else if (reader->layout.has_name_lines) {
        note_names(reader, "on lines of their own", notes);
    } else if (reader->name_line == 0) {
        reader->name.text[0] = '\0';
    }
    reader->name_line = 0;
    return SHEET_CUBE;
}
