/* Whether turns can solve a cube, and if not, why. It works for any colour scheme, held any
 * way: the six sticker values need only be told apart. */
#ifndef CORE_CUBE_LEGALITY_H
#define CORE_CUBE_LEGALITY_H

#include "core/cube/colours.h"
#include "core/cube/fault.h"
#include "core/cube/pieces.h"
#include "core/cube/state.h"

/* Gives the pieces of a legal cube, if `pieces` is not NULL: its corners, and if its size is odd
 * its middle edges. */
cube_fault cube_check(const cube_state *cube, cube_pieces *pieces);
bool cube_is_legal(const cube_state *cube);

/* The sticker value that belongs on each face as the cube is held: by the fixed centres, or on an
 * even cube by the corner in DBL and the colours that fit the most corners. False if two fixed
 * centres are alike. */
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
