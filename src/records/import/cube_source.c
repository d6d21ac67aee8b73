#include "records/import/cube_source.h"

#include "core/text/public_cube.h"
#include "core/text/read/write_up.h"
#include "records/import/cube_layout.h"
#include "records/import/solve_reader.h"

#include <stdlib.h>

enum { MOST_WATCHED_LINES = 400 };

struct cube_source {
    source_options options;
    coloured_cube from;
    line_reader lines;
    bool finished;

    solve_reader export; /* it has no format in a file of cubes */
    size_t taken, other_puzzles, empty_scrambles;

    cube_layout layout;
    sheet_reader sheet;
    text_buffer joined; /* a cube of several lines */
    text_cursor held;   /* a line that ended a block and is not yet used, if `at` is not NULL */

    /* A pipe that starts with a cube is answered line by line. The survey then only watches, so
     * that a note can tell what a file of the same lines would have been. */
    bool answers_at_once, surveys;
    layout_survey survey;

    comment_count comments;
    bool speaks_of_inverse, has_groups, noted_groups;

    source_cube cube;
    short_text note;
};

/* ---- Opening ---- */

static bool is_told_the_kind(const cube_source *source) {
    return source->options.reader.input != RUBIK_INPUT_ANY;
}

/* Such a line is a sheet's first row only if it shows that by itself. */
static bool starts_with_cube(cube_source *source) {
    line_reader *lines = &source->lines;
    layout_survey survey = {0};
    text_cursor line;
    bool found = false;
    while (!found && line_reader_look(lines, &line)) {
        layout_survey_add(&survey, line);
        found = !cursor_is_blank(line);
    }
    const bool is_cube = found && cube_layout_stands_alone(line);
    if (!layout_survey_finish(&survey, &source->layout)) {
        lines->status = error_no_memory(&lines->error);
    }
    line_reader_rewind(lines);
    return is_cube;
}

static void survey_start(cube_source *source) {
    line_reader *lines = &source->lines;
    const bool counts_comments = source->options.layout >= SOURCE_DETECT;
    for (text_cursor line; line_reader_look(lines, &line) &&
                           (layout_survey_add(&source->survey, line) || counts_comments);) {
    }
    if (!layout_survey_finish(&source->survey, &source->layout)) {
        lines->status = error_no_memory(&lines->error);
    }
}

/* The window has no flags, so it settles what they would have said. */
static source_layout settle(source_layout asked, const cube_layout *found) {
    const bool is_write_up = found->scramble_headings == 1 && found->sheet.table.separator == 0;
    const bool has_comments =
        cube_layout_is_reconstructions(found->comments) && found->sheet.table.separator == 0;
    if (asked == SOURCE_WHOLE) {
        return found->sheet.entries > 1 && !is_write_up && !has_comments ? SOURCE_LINES : asked;
    }
    if (asked == SOURCE_DETECT && !found->state_blocks) {
        return is_write_up && found->sheet.entries + found->comments.commented > 1 ? SOURCE_WHOLE
               : has_comments                                                      ? asked
                                                                                   : SOURCE_LINES;
    }
    return asked;
}

static rubik_status choose_layout(cube_source *source, rubik_error *error) {
    source_layout *layout = &source->options.layout;
    line_reader *lines = &source->lines;
    const bool is_given = *layout == SOURCE_SINGLE || is_told_the_kind(source);
    source->answers_at_once =
        !is_given && lines->is_pipe && *layout < SOURCE_DETECT && starts_with_cube(source);
    source->surveys = source->answers_at_once && *layout == SOURCE_LINES;
    if (!is_given && !source->answers_at_once) {
        const rubik_status status = solve_reader_open(&source->export, lines, error);
        if (status != RUBIK_OK || source->export.format != NULL) {
            return status;
        }
        survey_start(source);
        *layout = settle(*layout, &source->layout);
    }
    source->sheet.layout = source->layout.sheet;
    line_reader_commit(lines);
    return line_reader_status(lines, error);
}

rubik_status cube_source_open(line_reader lines, source_options options, cube_source **source,
                              rubik_error *error) {
    cube_source *opened = calloc(1, sizeof *opened);
    if (opened == NULL) {
        line_reader_close(&lines);
        return error_no_memory(error);
    }
    rubik_status status = RUBIK_OK;
    if (options.from != NULL) {
        status = cube_from_public(options.from, &opened->from.state, error);
        opened->from.scheme = scheme_of_public(options.from);
        options.reader.from = &opened->from;
        options.reader.size = opened->from.state.size;
    }
    opened->options = options;
    opened->lines = lines;
    opened->lines.before_reading = options.before_reading;
    opened->lines.context = options.context;
    status = status != RUBIK_OK ? status : choose_layout(opened, error);
    if (status != RUBIK_OK) {
        cube_source_close(opened);
        return status;
    }
    *source = opened;
    return RUBIK_OK;
}

void cube_source_close(cube_source *source) {
    if (source != NULL) {
        layout_survey_finish(&source->survey, &source->layout);
        solve_reader_close(&source->export);
        line_reader_close(&source->lines);
        csv_row_free(&source->sheet.row);
        text_buffer_free(&source->joined);
        text_buffer_free(&source->cube.notes);
        reader_free_reading(&source->cube.reading);
        free(source);
    }
}

bool cube_source_is_dialogue(const cube_source *source) {
    return source->lines.is_pipe && source->export.format == NULL;
}

/* ---- One cube ---- */

static const source_cube *refusal(cube_source *source, rubik_status status,
                                  const rubik_error *error, uint32_t line) {
    source->cube.status = status;
    source->cube.error = *error;
    source->cube.line = line;
    return &source->cube;
}

static const source_cube *read_text(cube_source *source, text_cursor text, uint32_t line,
                                    reader_options options) {
    source_cube *cube = &source->cube;
    cube->line = line;
    cube->status = reader_read(text, options, &cube->reading, &cube->error);
    if (cube->status != RUBIK_OK) {
        cube->error.line = cube->error.line > 0 && line > 0 ? cube->error.line + line - 1 : line;
        return cube;
    }
    cube->result = cube_of_reading(&cube->reading);
    const reading_notes notes = cube->reading.notes;
    source->has_groups |= cube->reading.has_groups;
    source->noted_groups |= reading_notes_has(notes, NOTE_BRACKETS_AS_GROUPS);
    reading_notes_write(notes, &cube->notes);
    if (source->sheet.name.text[0] != '\0') {
        cube->reading.name = source->sheet.name;
    }
    return cube;
}

/* ---- Exports ---- */

/* A relay or a multi-blind attempt: "1) R U ...", then "2) F D ..." on the next line. */
static bool is_several_scrambles(text_cursor text) {
    bool numbered = false;
    for (cursor_take_until(&text, '\n'); !numbered && !cursor_at_end(text);
         cursor_take_until(&text, '\n')) {
        cursor_skip_spaces(&text);
        numbered = cursor_take_list_number(&text);
    }
    return numbered;
}

static const source_cube *next_scramble(cube_source *source) {
    const int size = source->options.reader.size;
    const coloured_cube fresh = {cube_fresh(size), scheme_western()};
    reader_options options = source->options.reader;
    options.from = options.from != NULL ? options.from : &fresh;
    for (const imported_solve *solve; (solve = solve_reader_next(&source->export)) != NULL;) {
        if (solve->status != RUBIK_OK) {
            return refusal(source, solve->status, &solve->error, solve->line);
        }
        const text_cursor text = cursor_over(solve->scramble.bytes, solve->scramble.length);
        const bool is_other_puzzle = solve->has_session && solve->size != size;
        if (cursor_is_blank(text) && !is_other_puzzle) {
            source->empty_scrambles++;
        } else if (is_other_puzzle || is_several_scrambles(text) ||
                   read_text(source, text, solve->line, options)->status == RUBIK_BAD_INPUT ||
                   source->cube.status == RUBIK_IMPOSSIBLE_CUBE) {
            source->other_puzzles++;
        } else {
            source->taken++;
            return &source->cube;
        }
    }
    return NULL;
}

/* ---- Files of cubes ---- */

static bool next_line(cube_source *source, text_cursor *line) {
    if (source->held.at != NULL) {
        *line = source->held;
        source->held.at = NULL;
        return true;
    }
    if (!line_reader_next(&source->lines, line)) {
        return false;
    }
    if (source->surveys) {
        source->surveys =
            layout_survey_add(&source->survey, *line) && source->lines.number < MOST_WATCHED_LINES;
    }
    return true;
}

/* A line that was cut at the limit may have had more than white space. */
static bool is_empty(text_cursor line) {
    return cursor_left(line) <= READER_MAX_TEXT && cursor_at_end(cursor_trimmed(line));
}

/* Past the limit only enough is kept for the reader to refuse it. */
static void add_line(cube_source *source, text_cursor line, bool first) {
    if (source->joined.length <= READER_MAX_TEXT) {
        text_buffer_add_string(&source->joined, first ? "" : "\n");
        text_buffer_add(&source->joined, line.at, cursor_left(line));
    }
}

/* Returns the text of the cube that starts with this line, taking more lines if it needs them. */
static text_cursor join_lines(cube_source *source, text_cursor line) {
    const line_reader *lines = &source->lines;
    const source_layout layout = source->options.layout;
    const uint32_t state_lines = source->layout.state_lines;
    const bool whole = layout >= SOURCE_WHOLE;
    const bool may_wait =
        layout != SOURCE_LINES || !(source->answers_at_once || is_told_the_kind(source));
    bool in_comment = may_wait && cube_layout_ends_in_comment(line, false);
    bool in_block = layout != SOURCE_LINES && lines->number > state_lines && !is_empty(line) &&
                    source->sheet.layout.table.separator == 0;
    if (!whole && lines->number > state_lines && !in_comment && !in_block) {
        return line;
    }
    /* With what stands before it on its line, so that columns count from there. */
    const size_t indent = (size_t)(line.at - line.start);
    text_buffer_clear(&source->joined);
    add_line(source, (text_cursor){line.start, line.start, line.end}, true);
    while ((whole || in_block || in_comment || lines->number < state_lines) &&
           next_line(source, &line)) {
        if (!whole && !in_comment && sheet_is_name_line(&source->sheet, line)) {
            source->held = line;
            break;
        }
        add_line(source, line, false);
        in_block = in_block && (in_comment || !is_empty(line));
        in_comment = cube_layout_ends_in_comment(line, in_comment);
    }
    text_cursor text = cursor_over(source->joined.bytes, source->joined.length);
    text.at += source->joined.failed ? 0 : indent;
    return text;
}

/* In a block or a whole text, names and headings are the reader's to find. */
static sheet_line take_off_name(cube_source *source, text_cursor *line) {
    const source_layout layout = source->options.layout;
    const bool is_sheet =
        source->sheet.layout.table.separator != 0 || sheet_is_name_line(&source->sheet, *line);
    if (is_told_the_kind(source) || layout >= SOURCE_WHOLE ||
        (layout != SOURCE_LINES && !is_sheet) || cursor_left(*line) > READER_MAX_TEXT ||
        cursor_is_blank(*line)) {
        return SHEET_CUBE;
    }
    const text_cursor whole = *line;
    const sheet_line kind = sheet_read_line(&source->sheet, &source->lines, line,
                                            &source->cube.notes, &source->cube.error);
    if (kind == SHEET_NO_CUBE && source->answers_at_once && layout == SOURCE_LINES) {
        *line = whole; /* it is owed a reply */
        return SHEET_CUBE;
    }
    return kind;
}

static bool holds_cube(const cube_source *source, text_cursor text) {
    const source_layout layout = source->options.layout;
    if (is_told_the_kind(source) || cursor_left(text) > READER_MAX_TEXT) {
        return true;
    }
    const bool is_block = layout == SOURCE_BLOCKS || layout == SOURCE_DETECT;
    return !cursor_is_blank(text) && !(is_block && sheet_is_heading(text));
}

static const source_cube *next_cube(cube_source *source) {
    rubik_error *error = &source->cube.error;
    for (text_cursor line; next_line(source, &line);) {
        const uint32_t number = source->lines.number;
        const sheet_line kind = take_off_name(source, &line);
        const text_cursor text = kind == SHEET_CUBE ? join_lines(source, line) : line;
        if (source->joined.failed || source->sheet.row.text.failed) {
            return refusal(source, error_no_memory(error), error, number);
        }
        if (kind == SHEET_REFUSED) {
            return refusal(source, RUBIK_BAD_INPUT, error, number);
        }
        if (kind == SHEET_CUBE && source->lines.status == RUBIK_OK && holds_cube(source, text)) {
            source->taken++;
            source->sheet.name_line = 0;
            cube_layout_count_line(&source->comments, text);
            return read_text(source, text, number, source->options.reader);
        }
        source->speaks_of_inverse = source->speaks_of_inverse || (source->lines.number == number &&
                                                                  write_up_speaks_of_inverse(text));
    }
    return NULL;
}

const source_cube *cube_source_next(cube_source *source) {
    if (source->finished) {
        return NULL;
    }
    text_buffer_clear(&source->cube.notes);
    const source_cube *cube =
        source->export.format != NULL ? next_scramble(source) : next_cube(source);
    if (cube != NULL) {
        return cube->notes.failed
                   ? refusal(source, error_no_memory(&source->cube.error), &cube->error, cube->line)
                   : cube;
    }
    source->finished = true;
    sheet_finish(&source->sheet);
    if (source->answers_at_once && !layout_survey_finish(&source->survey, &source->layout)) {
        source->lines.status = error_no_memory(&source->lines.error);
    }
    const line_reader *lines = &source->lines;
    if (lines->status != RUBIK_OK) {
        return refusal(source, lines->status, &lines->error, lines->number + 1);
    }
    /* An empty argument is no moves. */
    const bool empty_argument = source->options.layout == SOURCE_SINGLE && source->taken == 0;
    return empty_argument ? read_text(source, cursor_of(""), 1, source->options.reader) : NULL;
}

/* ---- The closing note ---- */

static void add_note(cube_source *source, bool applies, const char *note) {
    if (applies) {
        short_text_add(&source->note, "%s%s", source->note.text[0] != '\0' ? "; " : "", note);
    }
}

static void note_export(cube_source *source) {
    const int size = source->options.reader.size;
    if (source->other_puzzles + source->empty_scrambles > 0) {
        source->note = short_text_of(
            "took %zu %dx%d %s, and left out %zu of other puzzles", source->taken, size, size,
            source->taken == 1 ? "solve" : "solves", source->other_puzzles);
    }
    if (source->empty_scrambles > 0) {
        short_text_add(&source->note, " and %zu with no scramble", source->empty_scrambles);
    }
}

static void note_lines(cube_source *source) {
    const cube_layout *found = &source->layout;
    const sheet_layout *used = &source->sheet.layout;
    const bool split_state = source->answers_at_once && found->state_lines > 0;
    const bool played_names = source->answers_at_once && found->sheet.entries > 1 &&
                              used->table.separator == 0 && !used->has_names_at[NAME_BEFORE_COLON];
    add_note(source,
             split_state || found->state_blocks ||
                 (used->table.separator == 0 && cube_layout_is_reconstructions(source->comments)),
             "each line was read as a cube, but these lines seem to belong together: --blocks "
             "reads each run of lines as one");
    add_note(source, found->resembles_state && !found->state_blocks,
             "each line was read as moves, because as stickers they make no legal cube together");
    add_note(source, played_names,
             "a pipe that starts with a cube has one on every line, but these seem to have names: "
             "give them as a file");
    add_note(source, found->sheet.may_have_name_lines,
             "the short lines were read as cubes, not as names, because all of them are moves");
}

const char *cube_source_note(cube_source *source) {
    const source_layout layout = source->options.layout;
    const sheet_reader *sheet = &source->sheet;
    source->note.text[0] = '\0';
    note_export(source);
    add_note(source,
             source->note.text[0] == '\0' && source->taken == 0 && layout != SOURCE_SINGLE &&
                 source->cube.status == RUBIK_OK,
             "the input holds no cube");
    if (source->export.format != NULL || is_told_the_kind(source)) {
        return source->note.text;
    }
    add_note(source,
             layout == SOURCE_DETECT && source->layout.state_lines == 0 && source->taken > 0,
             "each run of lines was read as one cube");
    if (layout == SOURCE_LINES) {
        note_lines(source);
    }
    add_note(
        source, sheet->left_out > 0,
        sheet->left_out == 1
            ? short_text_of("line %u has no cube, and was left out", sheet->first_left_out).text
            : short_text_of("%zu lines have no cube, and were left out; the first is line %u",
                            sheet->left_out, sheet->first_left_out)
                  .text);
    add_note(source, source->speaks_of_inverse && source->has_groups && !source->noted_groups,
             reading_note_text(NOTE_BRACKETS_AS_GROUPS));
    return source->note.text;
}
