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

/* The move must be for a cube of this size. It is safe to call on any thread. */
void cube_apply(cube_state *cube, cube_move move);
void cube_apply_all(cube_state *cube, const cube_move *moves, size_t count);

/* Where a move takes some stickers. */
sticker_set stickers_moved(sticker_set stickers, cube_move move);

/* Whether every face is of one colour, however the cube is held. */
bool cube_is_solved(const cube_state *cube);
bool cube_equal(const cube_state *a, const cube_state *b);

/* Where two cubes of one size differ. */
sticker_set cube_differences(const cube_state *a, const cube_state *b);

/* A state as its URFDLB letters, where a blank is a dot. */
typedef struct {
    char text[CUBE_MAX_STICKERS + 1];
} cube_letters;

cube_letters cube_to_letters(const cube_state *cube);

/* Takes one capital of URFDLB for each sticker of a cube of this size, and nothing more. It does
 * not judge whether they are a legal cube. */
bool cube_from_letters_of_size(const char *letters, int size, cube_state *cube);

/* The same for whichever size has that many stickers. */
bool cube_from_letters(const char *letters, cube_state *cube);

/* How a cube should look at one moment. The game makes it; the 3D scene and the net show it. */
typedef struct {
    cube_state cube;   /* before `turning` is made; stickers may be STICKER_BLANK */
    cube_move turning; /* the layers that are out of line, if any; its `turns` is not used */
    float turned;      /* how far, in quarter turns, clockwise from the positive end of the axis */
    cube_move arrow;   /* the move to point out, unless it has 0 turns */
    bool from_below;   /* the work is on the underside, so the camera should be */

    /* Marks on the stickers of `cube`. They turn with them. */
    sticker_set dimmed;   /* does not matter yet, and is grey unless it is lit */
    sticker_set lit;      /* the piece to look at, or the paint cursor */
    sticker_set home;     /* where that piece is going */
    sticker_set suspect;  /* may be painted wrongly */
    sticker_set inferred; /* filled in by the program, not by the person */
} cube_look;

/* The value whose colour a sticker is drawn in. */
static inline uint8_t look_value(const cube_look *look, int sticker) {
    const bool is_grey =
        sticker_set_has(look->dimmed, sticker) && !sticker_set_has(look->lit, sticker);
    return is_grey ? STICKER_BLANK : look->cube.stickers[sticker];
}

#endif
