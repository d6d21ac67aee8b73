#include "records/import/cube_source.h"

#include "core/text/scramble_size.h"
#include "records/import/solve_reader.h"

#include <stdlib.h>

struct cube_source {
    source_options options;
    coloured_cube from;
    line_reader lines;
    bool finished;

    solve_reader export; /* it has no format in a file of cubes */
    cube_lines texts;
    size_t taken, other_puzzles, empty_scrambles;
    bool has_groups, noted_groups;

    source_cube cube;
};

/* ---- Opening ---- */

static rubik_status choose_layout(cube_source *source, rubik_error *error) {
    source->texts = (cube_lines){.lines = &source->lines,
                                 .layout = source->options.layout,
                                 .is_literal = source->options.reader.input != RUBIK_INPUT_ANY};
    const bool looks = cube_lines_must_look(&source->texts, source->options.reader.size);
    if (looks) {
        const rubik_status status = solve_reader_open(&source->export, &source->lines, error);
        if (status != RUBIK_OK || source->export.format != NULL) {
            return status;
        }
    }
    cube_lines_start(&source->texts, looks);
    return line_reader_status(&source->lines, error);
}

rubik_status cube_source_open(line_reader lines, source_options options, cube_source **source,
                              rubik_error *error) {
    cube_source *opened = calloc(1, sizeof *opened);
    if (opened == NULL) {
        line_reader_close(&lines);
        return error_no_memory(error);
    }
    if (options.reader.from != NULL) {
        opened->from = *options.reader.from;
        options.reader.from = &opened->from;
        options.reader.size = opened->from.state.size;
    }
    opened->options = options;
    opened->lines = lines;
    opened->lines.before_reading = options.before_reading;
    opened->lines.context = options.context;
    const rubik_status status = choose_layout(opened, error);
    if (status != RUBIK_OK) {
        cube_source_close(opened);
        return status;
    }
    *source = opened;
    return RUBIK_OK;
}

void cube_source_close(cube_source *source) {
    if (source != NULL) {
        cube_lines_free(&source->texts);
        solve_reader_close(&source->export);
        line_reader_close(&source->lines);
        text_buffer_free(&source->cube.notes);
        reader_free_reading(&source->cube.reading);
        free(source);
    }
}

bool cube_source_is_export(const cube_source *source) {
    return source->export.format != NULL;
}

bool cube_source_is_dialogue(const cube_source *source) {
    return source->lines.is_pipe && !cube_source_is_export(source);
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
    cube->text = text;
    cube->status = reader_read(text, options, &cube->reading, &cube->error);
    if (cube->status != RUBIK_OK) {
        cube->error.line = cube->error.line > 0 && line > 0 ? cube->error.line + line - 1 : line;
        return cube;
    }
    cube->larger_size = scramble_larger_size(&cube->reading.moves);
    const reading_notes notes = cube->reading.notes;
    source->has_groups |= cube->reading.has_groups;
    source->noted_groups |= reading_notes_has(notes, NOTE_BRACKETS_AS_GROUPS);
    reading_notes_write(notes, &cube->notes);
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

static const source_cube *next_cube(cube_source *source) {
    source_cube *cube = &source->cube;
    cube_text next;
    if (!cube_lines_next(&source->texts, &next, &cube->notes, &cube->error)) {
        return NULL;
    }
    if (next.status != RUBIK_OK) {
        return refusal(source, next.status, &cube->error, next.line);
    }
    source->taken++;
    read_text(source, next.text, next.line, source->options.reader);
    if (next.name->text[0] != '\0') {
        cube->reading.name = *next.name;
    }
    return cube;
}

/* ---- Either ---- */

const source_cube *cube_source_next(cube_source *source) {
    if (source->finished) {
        return NULL;
    }
    rubik_error *error = &source->cube.error;
    text_buffer_clear(&source->cube.notes);
    const source_cube *cube =
        source->export.format != NULL ? next_scramble(source) : next_cube(source);
    if (cube != NULL) {
        return cube->notes.failed ? refusal(source, error_no_memory(error), error, cube->line)
                                  : cube;
    }
    source->finished = true;
    const line_reader *lines = &source->lines;
    if (lines->status != RUBIK_OK) {
        return refusal(source, lines->status, &lines->error, lines->number + 1);
    }
    /* An empty argument is no moves. */
    const bool empty_argument = source->options.layout == SOURCE_SINGLE && source->taken == 0;
    return empty_argument ? read_text(source, cursor_of(""), 1, source->options.reader) : NULL;
}

void cube_source_add_notes(const cube_source *source, text_buffer *notes) {
    const int size = source->options.reader.size;
    if (source->other_puzzles + source->empty_scrambles > 0) {
        text_buffer_format(notes, "took %zu %dx%d %s, and left out %zu of other puzzles",
                           source->taken, size, size, source->taken == 1 ? "solve" : "solves",
                           source->other_puzzles);
        if (source->empty_scrambles > 0) {
            text_buffer_format(notes, " and %zu with no scramble", source->empty_scrambles);
        }
        text_buffer_add_string(notes, "\n");
    } else if (source->taken == 0 && source->options.layout != SOURCE_SINGLE &&
               source->cube.status == RUBIK_OK) {
        text_buffer_add_string(notes, "the input holds no cube\n");
    }
    cube_lines_add_notes(&source->texts, notes);
    if (source->texts.speaks_of_inverse && source->has_groups && !source->noted_groups) {
        text_buffer_format(notes, "%s\n", reading_note_text(NOTE_BRACKETS_AS_GROUPS));
    }
}
