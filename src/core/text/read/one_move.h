/* One move in WCA or SiGN notation: R, Uw2', 2Rw, r, M, x. */
#ifndef CORE_TEXT_READ_ONE_MOVE_H
#define CORE_TEXT_READ_ONE_MOVE_H

#include "core/base/cursor.h"
#include "core/cube/move.h"

/* Takes a move, which has 0 turns if its amount is a multiple of 4, or says what is there. */
rubik_status take_move(text_cursor *cursor, int size, cube_move *move, rubik_error *error);

/* What may follow a move or a bracket: digits and a prime, in either order. */
typedef struct {
    uint32_t times; /* 1 if there are no digits; it stops growing at UINT32_MAX */
    int modulo_4;   /* right however many digits there are */
    bool has_digits;
    bool inverted;
} move_suffix;

move_suffix take_suffix(text_cursor *cursor);

#endif
