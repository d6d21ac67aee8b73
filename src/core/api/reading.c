#include "core/api/reading.h"

#include "core/api/options.h"
#include "core/api/puzzle.h"
#include "core/text/reader.h"

#include <string.h>

static rubik_status check_reading(const cube_reading *reading, reading_needs needs,
                                  rubik_error *error) {
    if (needs.needs_moves && reading->is_state) {
        return error_set(error, RUBIK_BAD_INPUT, "this is a state, where moves are needed");
    }
    return needs.is_for_value && puzzle_needs_handle(reading->start.size)
               ? puzzle_refuse_size(reading->is_state ? RUBIK_IMPOSSIBLE_CUBE : RUBIK_BAD_INPUT,
                                    reading->start.size, "rubik_puzzle_read", error)
               : RUBIK_OK;
}

static rubik_status read_text(const char *text, const rubik_read_options *options,
                              reading_needs needs, cube_reading *reading, rubik_error *error) {
    if (options->input > RUBIK_INPUT_MOVES ||
        (options->input == RUBIK_INPUT_STATES &&
         (needs.needs_moves || needs.from != NULL || options->from != NULL))) {
        return error_set(error, RUBIK_BAD_ARGUMENT,
                         "the kind of input is unknown, or is states where moves are needed");
    }
    coloured_cube from;
    reader_options chosen = {.size = options->size != 0 ? options->size : 3,
                             .input = options->input,
                             .niss = options->niss,
                             .from = needs.from};
    if (needs.from == NULL && options->from != NULL) {
        const rubik_status status = puzzle_unpack_value(options->from, &from, error);
        if (status != RUBIK_OK) {
            return status;
        }
        chosen.from = &from;
    } else if (needs.is_for_value && puzzle_needs_handle(chosen.size)) {
        return puzzle_refuse_size(RUBIK_BAD_ARGUMENT, chosen.size, "rubik_puzzle_read", error);
    }
    /* One byte past the limit is enough for the reader to refuse it. */
    const rubik_status status =
        reader_read(cursor_over(text, strnlen(text, READER_MAX_TEXT + 1)), chosen, reading, error);
    return status == RUBIK_OK ? check_reading(reading, needs, error) : status;
}

rubik_status reading_from_public(const char *text, const rubik_read_options *options,
                                 reading_needs needs, cube_reading *reading, rubik_error *error) {
    rubik_read_options chosen;
    rubik_status status = options_copy(&chosen, sizeof chosen, options, error);
    status = status != RUBIK_OK ? status : read_text(text, &chosen, needs, reading, error);
    for (reading_note note = 0; status == RUBIK_OK && chosen.note != NULL && note < NOTE_COUNT;
         note++) {
        if (reading_notes_has(reading->notes, note)) {
            chosen.note(chosen.context, reading_note_text(note));
        }
    }
    return status;
}
