#include "core/api/reading.h"

#include "core/api/options.h"
#include "core/text/public_cube.h"
#include "core/text/reader.h"

#include <string.h>

static rubik_status read_text(const char *text, const rubik_read_options *options, bool needs_moves,
                              cube_reading *reading, rubik_error *error) {
    if (options->input > RUBIK_INPUT_MOVES ||
        (options->input == RUBIK_INPUT_STATES && (needs_moves || options->from != NULL))) {
        return error_set(error, RUBIK_BAD_ARGUMENT,
                         "the kind of input is unknown, or is states where moves are needed");
    }
    coloured_cube from;
    reader_options chosen = {options->size != 0 ? options->size : 3, options->input, options->niss,
                             NULL};
    if (options->from != NULL) {
        const rubik_status status = cube_from_public(options->from, &from.state, error);
        if (status != RUBIK_OK) {
            return status;
        }
        from.scheme = scheme_of_public(options->from);
        chosen.from = &from;
    }
    /* One byte past the limit is enough for the reader to refuse it. */
    const rubik_status status =
        reader_read(cursor_over(text, strnlen(text, READER_MAX_TEXT + 1)), chosen, reading, error);
    return status == RUBIK_OK && needs_moves && reading->is_state
               ? error_set(error, RUBIK_BAD_INPUT, "this is a state, where moves are needed")
               : status;
}

rubik_status reading_from_public(const char *text, const rubik_read_options *options,
                                 bool needs_moves, cube_reading *reading, rubik_error *error) {
    rubik_read_options chosen;
    rubik_status status = options_copy(&chosen, sizeof chosen, options, error);
    status = status != RUBIK_OK ? status : read_text(text, &chosen, needs_moves, reading, error);
    for (reading_note note = 0; status == RUBIK_OK && chosen.note != NULL && note < NOTE_COUNT;
         note++) {
        if (reading_notes_has(reading->notes, note)) {
            chosen.note(chosen.context, reading_note_text(note));
        }
    }
    return status;
}
