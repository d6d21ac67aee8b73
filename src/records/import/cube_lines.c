#include "records/import/cube_lines.h"

#include "core/text/read/write_up.h"
#include "core/text/reader.h"

enum { MOST_WATCHED_LINES = 400, LONGEST_SOLVE = 1 << 14 };

static bool is_table(const sheet_layout *sheet) {
    return sheet->table.separator != 0;
}

/* ---- Choosing the layout ---- */

static void finish_survey(cube_lines *cubes) {
    if (!layout_survey_finish(&cubes->survey, &cubes->found)) {
        cubes->lines->status = error_no_memory(&cubes->lines->error);
    }
}

/* Such a line is a sheet's first row only if it shows that by itself. */
static bool starts_with_cube(cube_lines *cubes) {
    text_cursor line;
    bool has_line = false;
    while (!has_line && line_reader_look(cubes->lines, &line)) {
        layout_survey_add(&cubes->survey, line);
        has_line = !cursor_is_blank(line);
    }
    const bool is_cube = has_line && cube_layout_stands_alone(line);
    finish_survey(cubes);
    line_reader_rewind(cubes->lines);
    return is_cube;
}

/* A short text whose later lines solve its first is a reconstruction, however much it looks like a
 * sheet or a time list. */
static bool is_one_solve(line_reader *lines, int size) {
    const text_cursor text = line_reader_all(lines, LONGEST_SOLVE);
    cube_reading reading = {0};
    const bool is_solve =
        cursor_left(text) <= LONGEST_SOLVE &&
        reader_read(text, (reader_options){.size = size}, &reading, NULL) == RUBIK_OK &&
        reading_is_one_solve(&reading);
    reader_free_reading(&reading);
    return is_solve;
}

bool cube_lines_must_look(cube_lines *cubes, int size) {
    if (cubes->layout == SOURCE_SINGLE || cubes->is_literal) {
        return false;
    }
    const bool is_settled = cubes->layout == SOURCE_LINES || cubes->layout == SOURCE_BLOCKS;
    if (!is_settled && is_one_solve(cubes->lines, size)) {
        cubes->layout = SOURCE_WHOLE;
        return false;
    }
    if (!is_settled || !cubes->lines->is_pipe || !starts_with_cube(cubes)) {
        return true;
    }
    cubes->answers_at_once = cubes->watches = cubes->layout == SOURCE_LINES;
    return false;
}

/* The window has no flags, so this settles what they would have said. */
static source_layout settle(source_layout asked, const cube_layout *found) {
    const bool is_write_up = !is_table(&found->sheet) && found->scramble_headings == 1;
    const bool has_comments =
        !is_table(&found->sheet) && cube_layout_is_reconstructions(found->comments);
    if (asked == SOURCE_WHOLE && found->scramble_headings > 1 && has_comments) {
        return SOURCE_DETECT;
    }
    if (asked == SOURCE_WHOLE) {
        return found->sheet.entries > 1 && !is_write_up && !has_comments ? SOURCE_LINES : asked;
    }
    if (asked != SOURCE_DETECT || found->state_blocks) {
        return asked;
    }
    if (is_write_up && found->sheet.entries + found->comments.commented > 1) {
        return SOURCE_WHOLE;
    }
    return has_comments ? asked : SOURCE_LINES;
}

void cube_lines_start(cube_lines *cubes, bool looks) {
    if (looks) {
        const bool counts_comments =
            cubes->layout == SOURCE_DETECT || cubes->layout == SOURCE_WHOLE;
        bool wants_more = true;
        for (text_cursor line; wants_more && line_reader_look(cubes->lines, &line);) {
            wants_more = layout_survey_add(&cubes->survey, line) || counts_comments;
        }
        finish_survey(cubes);
        cubes->layout = settle(cubes->layout, &cubes->found);
    }
    cubes->sheet.layout = cubes->found.sheet;
    line_reader_commit(cubes->lines);
}

void cube_lines_free(cube_lines *cubes) {
    layout_survey_finish(&cubes->survey, &cubes->found);
    csv_row_free(&cubes->sheet.row);
    text_buffer_free(&cubes->joined);
}

/* ---- One cube's text ---- */

static bool is_one_cube(const cube_lines *cubes) {
    return cubes->layout == SOURCE_WHOLE || cubes->layout == SOURCE_SINGLE;
}

static bool has_blocks(const cube_lines *cubes) {
    return cubes->layout == SOURCE_BLOCKS || cubes->layout == SOURCE_DETECT;
}

static bool next_line(cube_lines *cubes, text_cursor *line) {
    if (cubes->held.at != NULL) {
        *line = cubes->held;
        cubes->held.at = NULL;
        return true;
    }
    if (!line_reader_next(cubes->lines, line)) {
        return false;
    }
    cubes->watches = cubes->watches && layout_survey_add(&cubes->survey, *line) &&
                     cubes->lines->number < MOST_WATCHED_LINES;
    return true;
}

/* A line that was cut at the limit may have had more than white space. */
static bool is_empty(text_cursor line) {
    return cursor_left(line) <= READER_MAX_TEXT && cursor_at_end(cursor_trimmed(line));
}

/* Past the limit only enough is kept for the reader to refuse it. */
static void join_line(cube_lines *cubes, text_cursor line) {
    if (cubes->joined.length <= READER_MAX_TEXT) {
        text_buffer_add_string(&cubes->joined, "\n");
        text_buffer_add(&cubes->joined, line.at, cursor_left(line));
    }
}

/* Returns the text of the cube that starts with this line, taking more lines if it needs them. */
static text_cursor join_lines(cube_lines *cubes, text_cursor line) {
    const line_reader *lines = cubes->lines;
    const uint32_t state_lines = cubes->found.state_lines;
    const bool whole = is_one_cube(cubes);
    bool in_comment =
        !cubes->answers_at_once && !cubes->is_literal && cube_layout_ends_in_comment(line, false);
    bool in_block = has_blocks(cubes) && lines->number > state_lines && !is_empty(line) &&
                    !is_table(&cubes->sheet.layout);
    if (!whole && lines->number > state_lines && !in_comment && !in_block) {
        return line;
    }
    /* With any name that stands before it, so that columns count from there. */
    const size_t indent = (size_t)(line.at - line.start);
    text_buffer_clear(&cubes->joined);
    text_buffer_add(&cubes->joined, line.start, indent + cursor_left(line));
    while ((whole || in_block || in_comment || lines->number < state_lines) &&
           next_line(cubes, &line)) {
        if (!whole && !in_comment && sheet_is_name_line(&cubes->sheet, line)) {
            cubes->held = line;
            break;
        }
        join_line(cubes, line);
        in_block = in_block && (in_comment || !is_empty(line));
        in_comment = cube_layout_ends_in_comment(line, in_comment);
    }
    text_cursor text = cursor_over(cubes->joined.bytes, cubes->joined.length);
    text.at += cubes->joined.failed ? 0 : indent;
    return text;
}

/* Inside a block or a whole text, names and headings are the reader's to find. */
static bool may_have_name(const cube_lines *cubes, text_cursor line) {
    if (cubes->is_literal || is_one_cube(cubes) || cursor_left(line) > READER_MAX_TEXT ||
        cursor_is_blank(line)) {
        return false;
    }
    return !has_blocks(cubes) || is_table(&cubes->sheet.layout) ||
           sheet_is_name_line(&cubes->sheet, line);
}

static bool holds_cube(const cube_lines *cubes, text_cursor text) {
    return cubes->is_literal || cursor_left(text) > READER_MAX_TEXT ||
           !(cursor_is_blank(text) || (has_blocks(cubes) && sheet_is_heading(text)));
}

static void count_numbering(cube_lines *cubes, text_cursor text) {
    const bool is_indented = text.at == text.start && cursor_skip_spaces(&text);
    const bool is_numbered = cursor_take_list_number(&text);
    cubes->has_wrapped_lines |= cubes->was_numbered && is_indented && !is_numbered;
    cubes->was_numbered = is_numbered;
}

bool cube_lines_next(cube_lines *cubes, cube_text *cube, text_buffer *notes, rubik_error *error) {
    for (text_cursor line; next_line(cubes, &line);) {
        *cube = (cube_text){.line = cubes->lines->number, .name = &cubes->sheet.name};
        sheet_line kind = may_have_name(cubes, line)
                              ? sheet_read_line(&cubes->sheet, cubes->lines, &line, notes, error)
                              : SHEET_CUBE;
        if (kind == SHEET_NO_CUBE && cubes->answers_at_once) {
            kind = SHEET_CUBE; /* it is owed a reply, which will be a refusal */
        }
        cube->text = kind == SHEET_CUBE ? join_lines(cubes, line) : line;
        if (cubes->joined.failed || cubes->sheet.row.text.failed) {
            cube->status = error_no_memory(error);
            return true;
        }
        if (kind == SHEET_REFUSED) {
            cube->status = RUBIK_BAD_INPUT;
            return true;
        }
        if (kind == SHEET_CUBE && cubes->lines->status == RUBIK_OK &&
            holds_cube(cubes, cube->text)) {
            cubes->sheet.name_line = 0;
            count_numbering(cubes, cube->text);
            cube_layout_count_line(&cubes->comments, cube->text);
            return true;
        }
        /* A row that took more lines has lost its first. */
        cubes->speaks_of_inverse |=
            cubes->lines->number == cube->line && write_up_speaks_of_inverse(cube->text);
    }
    sheet_finish(&cubes->sheet);
    if (cubes->answers_at_once) {
        finish_survey(cubes);
    }
    return false;
}

/* ---- Notes ---- */

static void add_note(text_buffer *notes, bool applies, const char *note) {
    if (applies) {
        text_buffer_format(notes, "%s\n", note);
    }
}

/* Each line was a cube, but there are signs that they were meant otherwise. */
static void note_doubts(const cube_lines *cubes, text_buffer *notes) {
    const cube_layout *found = &cubes->found;
    const sheet_layout *used = &cubes->sheet.layout;
    const bool split_state =
        found->state_blocks || (cubes->answers_at_once && found->state_lines > 0);
    const bool took_names =
        is_table(used) || used->has_names_at[NAME_BEFORE_COLON] || cubes->sheet.noted_names;
    add_note(notes,
             split_state || (!is_table(used) && cube_layout_is_reconstructions(cubes->comments)),
             "each line was read as a cube, but these lines seem to belong together: --blocks "
             "reads each run of lines as one");
    add_note(notes, found->resembles_state && !split_state,
             "each line was read as moves, because as stickers they make no legal cube together");
    add_note(notes, cubes->answers_at_once && found->sheet.entries > 1 && !took_names,
             "a pipe that starts with a cube has one on every line, but these seem to have names: "
             "give them as a file");
    add_note(notes, cubes->has_wrapped_lines,
             "an indented line was read as a cube of its own, not as the rest of the numbered one "
             "above it");
    add_note(notes, found->sheet.may_have_names,
             "what may be names was read as moves, because all of it is moves");
}

void cube_lines_add_notes(const cube_lines *cubes, text_buffer *notes) {
    const sheet_reader *sheet = &cubes->sheet;
    add_note(notes,
             cubes->layout == SOURCE_DETECT && cubes->found.state_lines == 0 &&
                 cubes->comments.lines > 0,
             "each run of lines was read as one cube");
    if (cubes->layout == SOURCE_LINES && !cubes->is_literal) {
        note_doubts(cubes, notes);
    }
    if (cubes->answers_at_once) {
        return; /* no line was left out */
    }
    if (sheet->left_out == 1) {
        text_buffer_format(notes, "line %u has no cube, and was left out\n", sheet->first_left_out);
    } else if (sheet->left_out > 1) {
        text_buffer_format(notes,
                           "%zu lines have no cube, and were left out; the first is line %u\n",
                           sheet->left_out, sheet->first_left_out);
    }
}
