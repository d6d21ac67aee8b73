#include "records/import/cube_source.h"

#include "core/text/public_cube.h"
#include "records/import/cube_layout.h"
#include "records/import/solve_reader.h"

#include <stdlib.h>
#include <string.h>

struct cube_source {
    source_options options;
    cube_reading from; /* the cube of options.from */
    line_reader lines;
    bool finished;

    solve_reader export; /* it has no format in a file of cubes */
    size_t taken, other_puzzles, empty_scrambles;

    state_layout states;
    comment_count comments;
    text_buffer joined; /* a cube of several lines */

    source_cube cube;
    short_text note;
};

/* ---- Opening ---- */

/* The top row of a net is indented, and a face has nine letters. */
static bool starts_with_whole_cube(line_reader *lines) {
    text_cursor line;
    const bool is_whole = line_reader_first(lines, &line) && !cursor_is_blank(line) &&
                          cube_layout_is_cube(line) && cursor_peek(line) != ' ' &&
                          (cursor_left(line) != 9 || memchr(line.at, ' ', 9) != NULL);
    line_reader_rewind(lines);
    return is_whole;
}

static rubik_status choose_layout(cube_source *source, rubik_error *error) {
    source_layout *layout = &source->options.layout;
    line_reader *lines = &source->lines;
    if (lines->is_pipe && *layout != SOURCE_DETECT && starts_with_whole_cube(lines)) {
        line_reader_commit(lines);
        return RUBIK_OK;
    }
    if (*layout != SOURCE_SINGLE) {
        const rubik_status status = solve_reader_open(&source->export, lines, error);
        if (status != RUBIK_OK || source->export.format != NULL) {
            return status;
        }
    }
    if (*layout != SOURCE_WHOLE && *layout != SOURCE_SINGLE) {
        source->states = cube_layout_of_states(lines);
    }
    if (*layout == SOURCE_DETECT && !source->states.state_blocks &&
        !cube_layout_is_reconstructions(cube_layout_count_start(lines))) {
        *layout = SOURCE_LINES;
    }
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
        status = cube_from_public(options.from, &opened->from.start, error);
        opened->from.scheme = scheme_of_public(options.from);
        options.size = opened->from.start.size;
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
        solve_reader_close(&source->export);
        line_reader_close(&source->lines);
        text_buffer_free(&source->joined);
        reader_free_reading(&source->cube.reading);
        free(source);
    }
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
                                    bool only_moves) {
    source_cube *cube = &source->cube;
    cube_reading *reading = &cube->reading;
    const int size = source->options.size;
    cube->line = line;
    cube->text = text.at;
    cube->length = cursor_left(text);
    if (only_moves || source->options.from != NULL) {
        const bool has_start = source->options.from != NULL;
        *reading = (cube_reading){.start = has_start ? source->from.start : cube_fresh(size),
                                  .moves = reading->moves,
                                  .scheme = has_start ? source->from.scheme : scheme_western()};
        reading->moves.count = 0;
        cube->status =
            reader_read_moves(cube->text, cube->length, size, &reading->moves, &cube->error);
    } else {
        cube->status = reader_read_cube(cube->text, cube->length, size, reading, &cube->error);
    }
    if (cube->status == RUBIK_OK) {
        const cube_state result = reader_result(reading);
        cube->result = cube_to_public(&result, reading->scheme);
    } else {
        cube->error.line = cube->error.line > 0 && line > 0 ? cube->error.line + line - 1 : line;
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
    for (const imported_solve *solve; (solve = solve_reader_next(&source->export)) != NULL;) {
        if (solve->status != RUBIK_OK) {
            return refusal(source, solve->status, &solve->error, solve->line);
        }
        const text_cursor text = cursor_over(solve->scramble.bytes, solve->scramble.length);
        const bool is_other_puzzle = solve->has_session && solve->size != source->options.size;
        if (cursor_is_blank(text) && !is_other_puzzle) {
            source->empty_scrambles++;
        } else if (is_other_puzzle || is_several_scrambles(text) ||
                   read_text(source, text, solve->line, true)->status == RUBIK_BAD_INPUT ||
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

/* Whether a block comment is open at the end of the line, given whether one was at its start. */
static bool ends_in_comment(text_cursor line, bool open) {
    if (!open && memchr(line.at, '*', cursor_left(line)) == NULL) {
        return false;
    }
    while (!cursor_at_end(line)) {
        if (cursor_take_word(&line, open ? "*/" : "/*")) {
            open = !open;
        } else if (!open && (cursor_take(&line, '#') || cursor_take_word(&line, "//"))) {
            return false;
        } else {
            line.at++;
        }
    }
    return open;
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
    line_reader *lines = &source->lines;
    const source_layout layout = source->options.layout;
    const bool whole = layout == SOURCE_WHOLE || layout == SOURCE_SINGLE;
    const bool is_state = lines->number <= source->states.state_lines;
    bool in_comment = ends_in_comment(line, false);
    bool in_block = layout != SOURCE_LINES && !is_state && !is_empty(line);
    if (!whole && !is_state && !in_comment && !in_block) {
        return line;
    }
    text_buffer_clear(&source->joined);
    add_line(source, line, true);
    while ((whole || in_block || in_comment || lines->number < source->states.state_lines) &&
           line_reader_next(lines, &line)) {
        add_line(source, line, false);
        in_block = in_block && (in_comment || !is_empty(line));
        in_comment = ends_in_comment(line, in_comment);
    }
    return cursor_over(source->joined.bytes, source->joined.length);
}

static const source_cube *next_cube(cube_source *source) {
    line_reader *lines = &source->lines;
    for (text_cursor line; line_reader_next(lines, &line);) {
        const uint32_t number = lines->number;
        const text_cursor text = join_lines(source, line);
        if (source->joined.failed) {
            return refusal(source, error_no_memory(&source->cube.error), &source->cube.error,
                           number);
        }
        if (lines->status == RUBIK_OK &&
            (cursor_left(text) > READER_MAX_TEXT || !cursor_is_blank(text))) {
            source->taken++;
            cube_layout_count_line(&source->comments, text);
            return read_text(source, text, number, false);
        }
    }
    return NULL;
}

const source_cube *cube_source_next(cube_source *source) {
    if (source->finished) {
        return NULL;
    }
    const source_cube *cube =
        source->export.format != NULL ? next_scramble(source) : next_cube(source);
    if (cube != NULL) {
        return cube;
    }
    source->finished = true;
    const line_reader *lines = &source->lines;
    if (lines->status != RUBIK_OK) {
        return refusal(source, lines->status, &lines->error, lines->number + 1);
    }
    /* An empty argument is no moves. */
    const bool empty_argument = source->options.layout == SOURCE_SINGLE && source->taken == 0;
    return empty_argument ? read_text(source, cursor_over(NULL, 0), 1, true) : NULL;
}

const char *cube_source_note(cube_source *source) {
    const source_layout layout = source->options.layout;
    const int size = source->options.size;
    if (source->other_puzzles + source->empty_scrambles > 0) {
        source->note = short_text_of(
            "took %zu %dx%d %s, and left out %zu of other puzzles", source->taken, size, size,
            source->taken == 1 ? "solve" : "solves", source->other_puzzles);
        if (source->empty_scrambles > 0) {
            short_text_add(&source->note, " and %zu with no scramble", source->empty_scrambles);
        }
        return source->note.text;
    }
    if (source->taken == 0 && layout != SOURCE_SINGLE && source->cube.status == RUBIK_OK) {
        return "the input holds no cube";
    }
    if (layout == SOURCE_DETECT && source->export.format == NULL &&
        source->states.state_lines == 0) {
        return "each run of lines was read as one cube";
    }
    if (layout == SOURCE_LINES &&
        (source->states.state_blocks || cube_layout_is_reconstructions(source->comments))) {
        return "each line was read as a cube, but these lines seem to belong together: --blocks "
               "reads each run of lines as one";
    }
    if (layout == SOURCE_LINES && source->states.resembles_state) {
        return "each line was read as moves, because as stickers they make no legal cube together";
    }
    return "";
}
