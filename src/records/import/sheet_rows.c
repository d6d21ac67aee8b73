#include "records/import/sheet_rows.h"

#include "core/text/move_words.h"
#include "records/import/cube_source.h"

#include <stdlib.h>

#define NO_ROWS "there is no algorithm in it"

/* "R U R' U R U2 R' // Sune" has its name in the comment. */
static const char *name_of(const cube_reading *reading) {
    const bool is_in_comment = reading->name.text[0] == '\0' && reading->label_count == 1;
    return is_in_comment ? reading->labels[0].words.text : reading->name.text;
}

/* False if there is no memory. */
static bool give_row(const source_cube *cube, sheet_row_callback *each, void *context) {
    const cube_reading *reading = &cube->reading;
    rubik_error refusal = cube->error;
    if (cube->status == RUBIK_OK && (reading->is_state || reading->start.size != 3)) {
        error_set_at(&refusal, RUBIK_BAD_INPUT, cube->line, 0, "these are not moves for a 3x3");
    } else if (cube->status == RUBIK_OK) {
        char *moves = text_moves_allocated(reading->moves.moves, reading->moves.count);
        if (moves != NULL) {
            each(context, &(sheet_row){cube->line, NULL, name_of(reading), moves});
            free(moves);
            return true;
        }
        return false;
    }
    refusal.line = refusal.line != 0 ? refusal.line : cube->line;
    each(context, &(sheet_row){cube->line, &refusal, "", ""});
    return true;
}

static rubik_status give_rows(cube_source *source, sheet_row_callback *each, void *context,
                              rubik_error *error) {
    if (cube_source_is_export(source)) {
        return error_set(error, RUBIK_BAD_INPUT, "this is a timer's export, not algorithms");
    }
    size_t rows = 0;
    for (const source_cube *cube; (cube = cube_source_next(source)) != NULL; rows++) {
        if (cube->status == RUBIK_SYSTEM_ERROR || cube->status == RUBIK_NO_MEMORY) {
            return error_set(error, cube->status, "%s", cube->error.message);
        }
        if (!give_row(cube, each, context)) {
            return error_no_memory(error);
        }
    }
    return rows > 0 ? RUBIK_OK : error_set(error, RUBIK_BAD_INPUT, NO_ROWS);
}

/* A sheet's lines never belong together, whatever comments they have. */
static void add_notes(const cube_source *source, text_buffer *notes) {
    text_buffer all = {0};
    cube_source_add_notes(source, &all);
    notes->failed |= all.failed;
    for (text_cursor rest = cursor_of(text_buffer_text(&all)); !cursor_at_end(rest);) {
        const text_cursor note = cursor_take_line(&rest);
        if (!cursor_holds(note, "--blocks")) {
            text_buffer_format(notes, "%.*s\n", (int)cursor_left(note), note.at);
        }
    }
    text_buffer_free(&all);
}

/* ---- The file in which the window keeps them ---- */

#define STORED_NAME "rubik-algorithms"
enum { STORED_VERSION = 1 };

/* "OLL 27 = R U R' U R U2 R'". False if there is no memory. */
static bool give_stored_row(text_cursor line, uint32_t number, sheet_row_callback *each,
                            void *context) {
    const bool has_name = cursor_holds(line, "=");
    source_cube cube = {.line = number};
    const reading_words name = reading_words_of(cursor_take_until(&line, '='));
    const reader_options options = {.size = 3, .input = RUBIK_INPUT_MOVES};
    cube.status = has_name
                      ? reader_read(line, options, &cube.reading, &cube.error)
                      : error_set(&cube.error, RUBIK_BAD_INPUT, "a line should be CASE = MOVES");
    cube.error.line = number;
    cube.reading.name = name;
    const bool has_memory = cube.status != RUBIK_NO_MEMORY && give_row(&cube, each, context);
    reader_free_reading(&cube.reading);
    return has_memory;
}

static rubik_status give_stored_rows(line_reader *lines, text_cursor version,
                                     sheet_row_callback *each, void *context, rubik_error *error) {
    uint64_t number = 0;
    if (!cursor_is_number(cursor_trimmed(version), 10, STORED_VERSION, &number) || number == 0) {
        return error_set_at(error, RUBIK_BAD_INPUT, 1, 0,
                            "this is a format of algorithms that needs a newer Rubik");
    }
    line_reader_commit(lines);
    size_t rows = 0;
    for (text_cursor line; line_reader_next(lines, &line);) {
        const text_cursor text = cursor_trimmed(line);
        if (!cursor_at_end(text) && cursor_peek(text) != '#' && rows++ > 0 &&
            !give_stored_row(line, lines->number, each, context)) {
            return error_no_memory(error);
        }
    }
    const rubik_status status = line_reader_status(lines, error);
    return status != RUBIK_OK || rows > 1 ? status : error_set(error, RUBIK_BAD_INPUT, NO_ROWS);
}

/* ---- Either ---- */

rubik_status sheet_read_rows(line_reader lines, sheet_row_callback *each, void *context,
                             text_buffer *notes, rubik_error *error) {
    /* Nobody waits for an answer to each line, so a pipe is looked through as a file is. */
    lines.is_pipe = false;
    text_cursor first;
    if (line_reader_first(&lines, &first) && cursor_take_word(&first, STORED_NAME)) {
        const rubik_status status = give_stored_rows(&lines, first, each, context, error);
        line_reader_close(&lines);
        return status;
    }
    line_reader_rewind(&lines);
    cube_source *source = NULL;
    rubik_status status = cube_source_open(
        lines, (source_options){.layout = SOURCE_LINES, .reader.size = 3}, &source, error);
    if (status == RUBIK_OK) {
        status = give_rows(source, each, context, error);
    }
    if (status == RUBIK_OK) {
        add_notes(source, notes);
    }
    cube_source_close(source);
    return status;
}
