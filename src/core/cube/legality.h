/* Whether turns can solve a 2x2 or 3x3, and if not, why. It works for any colour scheme, held any
 * way: the six sticker values need only be told apart. */
#ifndef CORE_CUBE_LEGALITY_H
#define CORE_CUBE_LEGALITY_H

#include "core/cube/colours.h"
#include "core/cube/pieces.h"
#include "core/cube/state.h"

/* In the order in which they are looked for. */
typedef enum {
    FAULT_NONE,
    FAULT_BLANK,          /* a sticker has no colour */
    FAULT_COLOUR_COUNT,   /* a colour is on too many stickers */
    FAULT_CENTRES,        /* two centres are alike */
    FAULT_UNKNOWN_CORNER, /* no corner has these colours in this order */
    FAULT_UNKNOWN_EDGE,
    FAULT_REPEATED_CORNER,
    FAULT_REPEATED_EDGE,
    FAULT_TWISTED,
    FAULT_FLIPPED,
    FAULT_SWAPPED
} fault_kind;

typedef struct {
    fault_kind kind;
    /* Every sticker that may be to blame. Empty if nothing tells which, as when one corner of a
     * scrambled cube is twisted. */
    sticker_set suspects;
    /* A sticker of each piece that the fault is about: one, or two for a repeat or a swap. */
    int at[2];
    int at_count;
    /* FAULT_COLOUR_COUNT and FAULT_CENTRES: the sticker value. FAULT_COLOUR_COUNT: how often it is
     * there. FAULT_TWISTED: the sum of the twists, 1 for clockwise and 2 for anticlockwise. */
    int value;
    int count;
} cube_fault;

/* Gives the pieces of a legal cube, if `pieces` is not NULL. */
cube_fault cube_check(const cube_state *cube, cube_pieces *pieces);
bool cube_is_legal(const cube_state *cube);

/* The sticker value that belongs on each face as the cube is held: by the centres, or on a 2x2 by
 * the corner in DBL and the colours that fit the most corners. False if two centres are alike. */
bool cube_face_values(const cube_state *cube, uint8_t values[FACE_COUNT]);

/* ---- From the colours on a real cube to a state and its scheme ---- */

typedef struct {
    cube_state state;   /* its values are those of a fresh cube, held some way */
    cube_scheme scheme; /* shows those values in the colours that were given */
} coloured_cube;

/* `colours` is a legal cube whose stickers are cube_colours. A cube of the Western scheme keeps its
 * values however it is held, and any other is named as by colouring_as_held. */
coloured_cube colouring_of(const cube_state *colours);

/* Names each colour after the face that it belongs on, as the legal cube is held. */
coloured_cube colouring_as_held(const cube_state *colours);

#endif
