#include "core/text/reader.h"

#include "core/cube/colouring.h"
#include "core/cube/legality.h"
#include "core/text/read/link.h"
#include "core/text/read/notation.h"
#include "core/text/read/state_refusal.h"
#include "core/text/read/stickers.h"

#include <string.h>

static rubik_status check_arguments(size_t length, int size, rubik_error *error) {
    if (size < CUBE_MIN_SIZE || size > CUBE_MAX_OFFERED_SIZE) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "the size must be 2 or 3, not %d", size);
    }
    if (length > READER_MAX_TEXT) {
        return error_set(error, RUBIK_BAD_INPUT,
                         "the text for one cube is longer than the limit of 1 MiB");
    }
    return RUBIK_OK;
}

/* If the stickers are a legal cube, sets all of `reading` but its moves. */
static bool stickers_to_cube(const sticker_text *stickers, cube_reading *reading) {
    numbered_stickers numbered;
    if (stickers->size == 0 || !stickers_to_numbers(stickers, &numbered) ||
        !cube_is_legal(&numbered.cube)) {
        return false;
    }
    const coloured_cube cube = numbered.kind == SYMBOLS_OTHER ? colouring_as_held(&numbered.cube)
                                                              : colouring_of(&numbered.cube);
    const bool has_scheme = numbered.kind == SYMBOLS_COLOURS;
    *reading = (cube_reading){.start = cube.state,
                              .moves = reading->moves,
                              .is_state = true,
                              .has_scheme = has_scheme,
                              .scheme = has_scheme ? cube.scheme : scheme_western()};
    if (numbered.kind == SYMBOLS_FACES && !cube_equal(&cube.state, &numbered.cube)) {
        reading->note = "the letters do not lie as the faces U, R, F, D, L and B do, so they were "
                        "read as colours";
    }
    return true;
}

static rubik_status read_from_link(text_cursor text, int size, cube_reading *reading,
                                   rubik_error *error) {
    link_details link = {.size = size};
    const rubik_status status = link_read(text, size, &reading->moves, &link, error);
    reading->start = cube_fresh(link.size);
    reading->setup_count = link.setup_count;
    if (link.ends_at_setup) {
        reading->note = "the link shows its moves ending at its setup, but here they start from it";
    }
    return status;
}

static rubik_status read_state_or_moves(text_cursor text, int size, cube_reading *reading,
                                        rubik_error *error) {
    sticker_text stickers;
    if (!stickers_are_six_strings(text)) {
        stickers_scan(text, &stickers);
    } else if (stickers_scan_six_strings(text, &stickers, error) != RUBIK_OK) {
        return RUBIK_BAD_INPUT;
    }
    if (stickers.verdict != STICKERS_NO && stickers_to_cube(&stickers, reading)) {
        return RUBIK_OK;
    }
    if (stickers.verdict == STICKERS_YES) {
        return state_refusal_explain(&stickers, text, error);
    }
    const rubik_status status =
        notation_read(text, size, &reading->moves, reading->moves.count, error);
    const bool balanced = stickers_are_balanced(&stickers);
    if (status == RUBIK_BAD_INPUT && (balanced || stickers.verdict == STICKERS_IF_NOT_MOVES)) {
        return state_refusal_explain(&stickers, text, error);
    }
    reading->start = cube_fresh(size);
    if (balanced || stickers.resembles_state) {
        reading->note =
            "the letters were read as moves, because as stickers they make no legal cube";
    }
    return status;
}

/* Appends to reading->moves, even when it refuses, and sets the rest of `reading`. */
static rubik_status read_any(const char *text, size_t length, int size, cube_reading *reading,
                             rubik_error *error) {
    const rubik_status status = check_arguments(length, size, error);
    if (status != RUBIK_OK) {
        return status;
    }
    const text_cursor cursor = cursor_over(text, length);
    return link_is_address(cursor) ? read_from_link(cursor, size, reading, error)
                                   : read_state_or_moves(cursor, size, reading, error);
}

rubik_status reader_read_moves(const char *text, size_t length, int size, move_list *moves,
                               rubik_error *error) {
    cube_reading reading = {.moves = *moves};
    rubik_status status = read_any(text, length, size, &reading, error);
    if (status == RUBIK_OK && reading.is_state) {
        status = error_set(error, RUBIK_BAD_INPUT, "this is a state, where moves are needed");
    } else if (status == RUBIK_OK && reading.start.size != size) {
        status =
            error_set(error, RUBIK_BAD_INPUT, "the link is for a %dx%d, but the cube is a %dx%d",
                      reading.start.size, reading.start.size, size, size);
    }
    reading.moves.count = status == RUBIK_OK ? reading.moves.count : moves->count;
    *moves = reading.moves;
    return status;
}

rubik_status reader_read_cube(const char *text, size_t length, int size, cube_reading *reading,
                              rubik_error *error) {
    /* The new moves go after the old ones, which a refusal must leave. */
    const size_t old_count = reading->moves.count;
    cube_reading fresh = {.moves = reading->moves, .scheme = scheme_western()};
    const rubik_status status = read_any(text, length, size, &fresh, error);
    if (status != RUBIK_OK) {
        reading->moves = fresh.moves;
        reading->moves.count = old_count;
        return status;
    }
    fresh.moves.count -= old_count;
    if (old_count > 0) {
        memmove(fresh.moves.moves, fresh.moves.moves + old_count,
                fresh.moves.count * sizeof(cube_move));
    }
    *reading = fresh;
    return RUBIK_OK;
}

cube_state reader_result(const cube_reading *reading) {
    cube_state cube = reading->start;
    cube_apply_all(&cube, reading->moves.moves, reading->moves.count);
    return cube;
}

void reader_free_reading(cube_reading *reading) {
    move_list_free(&reading->moves);
    *reading = (cube_reading){0};
}
