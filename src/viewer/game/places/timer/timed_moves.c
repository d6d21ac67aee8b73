#include "viewer/game/places/timer/timed_moves.h"

#include "core/base/array.h"
#include "core/text/move_words.h"
#include "core/text/reader.h"
#include "core/text/stamped_moves.h"
#include "records/times/puzzle_type.h"

#include <stdlib.h>

void timed_moves_free(timed_moves *timed) {
    move_list_free(&timed->scramble);
    move_list_free(&timed->moves);
    free(timed->ms);
    *timed = (timed_moves){0};
}

bool timed_moves_add(timed_moves *timed, cube_move move, uint32_t ms) {
    const size_t index = timed->moves.count;
    if (!ARRAY_RESERVE(timed->ms, timed->ms_capacity, index + 1) ||
        !move_list_push(&timed->moves, move)) {
        return false;
    }
    timed->ms[index] = index > 0 && timed->ms[index - 1] > ms ? timed->ms[index - 1] : ms;
    return true;
}

void timed_moves_write(const timed_moves *timed, text_buffer *recording) {
    text_buffer_add_string(recording, "[[\"");
    for (size_t i = 0; i < timed->moves.count; i++) {
        text_buffer_format(recording, "%s%s@%u", i > 0 ? " " : "",
                           text_move(timed->moves.moves[i]).text, timed->ms[i]);
    }
    text_buffer_format(recording, "\",\"%s\",%zu]]", puzzle_type_code(timed->size),
                       moves_length(timed->moves.moves, timed->moves.count));
}

/* ---- Reading ---- */

/* The JSON string that is next, after any brackets and commas. No move needs an escape. */
static text_cursor take_string(text_cursor *json) {
    while (cursor_take(json, '[') || cursor_take(json, ',') || cursor_skip_spaces(json)) {
    }
    return cursor_take(json, '"') ? cursor_take_until(json, '"') : cursor_of("");
}

bool timed_moves_are_in(const solve_record *solve) {
    text_cursor recording = cursor_of(solve->recording != NULL ? solve->recording : "");
    return !cursor_at_end(take_string(&recording)) ||
           (solve->moves != NULL && solve->moves[0] != '\0');
}

/* A session's type may be any of csTimer's for a 3x3, such as "pll", so the moves decide. */
static int size_of(text_cursor recorded_puzzle, const char *puzzle) {
    if (cursor_at_end(recorded_puzzle)) {
        return puzzle_type_size(puzzle) != 0 ? puzzle_type_size(puzzle) : 3;
    }
    int size = CUBE_MAX_SIZE;
    while (size >= CUBE_MIN_SIZE && !cursor_take_word(&recorded_puzzle, puzzle_type_code(size))) {
        size--;
    }
    return size >= CUBE_MIN_SIZE ? size : 0;
}

static rubik_status read_stamped(text_cursor text, timed_moves *timed, rubik_error *error) {
    stamped_moves stamped = {0};
    rubik_status status = stamped_moves_read(text, timed->size, &stamped, error);
    for (size_t i = 0; status == RUBIK_OK && i < stamped.moves.count; i++) {
        if (!timed_moves_add(timed, stamped.moves.moves[i], (uint32_t)stamped.ms[i])) {
            status = error_no_memory(error);
        }
    }
    stamped_moves_free(&stamped);
    return status;
}

static rubik_status read_moves(text_cursor text, timed_moves *timed, rubik_error *error) {
    const rubik_status status =
        cursor_holds(text, "@")
            ? read_stamped(text, timed, error)
            : reader_read_moves(text.at, cursor_left(text), timed->size, &timed->moves, error);
    return status == RUBIK_OK && timed->moves.count == 0
               ? error_set(error, RUBIK_BAD_INPUT, "the solve has no moves")
               : status;
}

rubik_status timed_moves_read(const solve_record *solve, const char *puzzle, timed_moves *timed,
                              rubik_error *error) {
    timed_moves_free(timed);
    text_cursor recording = cursor_of(solve->recording);
    const text_cursor recorded = take_string(&recording);
    timed->size = size_of(take_string(&recording), puzzle);
    if (timed->size == 0) {
        return error_set(error, RUBIK_BAD_INPUT, "the solve is not of a cube");
    }
    rubik_status status = reader_read_moves(solve->scramble, strlen(solve->scramble), timed->size,
                                            &timed->scramble, error);
    if (status == RUBIK_BAD_INPUT) {
        status = error_set(error, status, "the solve's scramble is not one for a %dx%d",
                           timed->size, timed->size);
    } else if (status == RUBIK_OK) {
        status =
            read_moves(cursor_at_end(recorded) ? cursor_of(solve->moves) : recorded, timed, error);
    }
    if (status != RUBIK_OK) {
        timed_moves_free(timed);
    }
    return status;
}
