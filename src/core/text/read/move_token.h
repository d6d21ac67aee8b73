/* Reads one move: R, Uw2', 2Rw, 2-3Rw, r, M, m, x, Rv or [r]. */
#ifndef CORE_TEXT_READ_MOVE_TOKEN_H
#define CORE_TEXT_READ_MOVE_TOKEN_H

#include "core/base/cursor.h"
#include "core/cube/move.h"

/* What may follow a move or a bracket: digits and a prime, in either order. */
typedef struct {
    uint32_t times; /* 1 if there are no digits; it stops growing at UINT32_MAX */
    int modulo_4;   /* right however many digits there are */
    bool has_digits;
    bool inverted;
} move_suffix;

/* The apostrophe, and what keyboards and word processors put in its place. */
bool move_token_is_prime(uint32_t character);

move_suffix move_token_take_suffix(text_cursor *cursor);

/* Takes a move, which has 0 turns if its amount is a multiple of 4, or says what is there. */
rubik_status move_token_take(text_cursor *cursor, int size, cube_move *move, rubik_error *error);

/* Takes a rotation as the WCA once wrote it, such as [r] or [u'], if one is next. */
bool move_token_take_old_rotation(text_cursor *cursor, int size, cube_move *move);

#endif
