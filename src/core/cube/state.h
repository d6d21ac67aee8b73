/* The facelet model: a cube is its stickers, and a move permutes them. */
#ifndef CORE_CUBE_STATE_H
#define CORE_CUBE_STATE_H

#include "core/cube/move.h"
#include "core/cube/sticker_set.h"

#include <stddef.h>

/* A sticker's value is the face that had its colour on the fresh cube. Moves carry any other byte
 * along just as well. */
typedef struct {
    uint8_t size;
    uint8_t stickers[CUBE_MAX_STICKERS];
} cube_state;

/* The value of a sticker that has not been painted yet. */
enum { STICKER_BLANK = FACE_COUNT };

cube_state cube_fresh(int size);

/* The move must be for a cube of this size. */
void cube_apply(cube_state *cube, cube_move move);
void cube_apply_all(cube_state *cube, const cube_move *moves, size_t count);

/* Where a move takes some stickers. */
sticker_set stickers_moved(sticker_set stickers, cube_move move);

/* Whether every face is of one colour, however the cube is held. */
bool cube_is_solved(const cube_state *cube);
bool cube_equal(const cube_state *a, const cube_state *b);

/* A state as its URFDLB letters, where a blank is a dot. */
typedef struct {
    char text[CUBE_MAX_STICKERS + 1];
} cube_letters;

cube_letters cube_to_letters(const cube_state *cube);

/* Takes exactly 54 or 24 capitals of URFDLB. It does not judge whether they are a legal cube. */
bool cube_from_letters(const char *letters, cube_state *cube);

#endif
