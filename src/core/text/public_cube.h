/* Between the cubes of the public header and the model's own types. */
#ifndef CORE_TEXT_PUBLIC_CUBE_H
#define CORE_TEXT_PUBLIC_CUBE_H

#include "core/cube/legality.h"
#include "core/text/reading.h"

/* The largest that a rubik_cube holds. */
enum { PUBLIC_CUBE_MAX_SIZE = 3 };

/* Refuses a text that is not a capital of URFDLB for each sticker of some size, and an impossible
 * cube. */
rubik_status cube_from_public_state(const char *letters, cube_state *state, rubik_error *error);

/* The same, and it refuses NULL and a big cube too. */
rubik_status cube_from_public(const rubik_cube *cube, cube_state *state, rubik_error *error);

/* The Western scheme, unless the cube names six colours. */
cube_scheme scheme_of_public(const rubik_cube *cube);

typedef struct {
    char text[FACE_COUNT + 1];
} public_colours;

/* "WRGYOB" for the Western scheme. */
public_colours scheme_to_public(cube_scheme scheme);

/* A big cube's state is left empty. */
rubik_cube cube_to_public(const cube_state *state, cube_scheme scheme);

#endif
