#include "records/import/sheet_rows.h"

#include "core/text/move_words.h"
#include "records/import/cube_source.h"

#include <stdlib.h>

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
    return rows > 0 ? RUBIK_OK : error_set(error, RUBIK_BAD_INPUT, "there is no algorithm in it");
}

rubik_status sheet_read_rows(line_reader lines, sheet_row_callback *each, void *context,
                             text_buffer *notes, rubik_error *error) {
    /* Nobody waits for an answer to each line, so a pipe is looked through as a file is. */
    lines.is_pipe = false;
    cube_source *source = NULL;
    rubik_status status = cube_source_open(
        lines, (source_options){.layout = SOURCE_LINES, .reader.size = 3}, &source, error);
    if (status == RUBIK_OK) {
        status = give_rows(source, each, context, error);
    }
    if (status == RUBIK_OK) {
        cube_source_add_notes(source, notes);
    }
    cube_source_close(source);
    return status;
}
