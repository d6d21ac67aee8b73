/* Between the rubik_cube of the public header and the model's own types. */
#ifndef CORE_TEXT_PUBLIC_CUBE_H
#define CORE_TEXT_PUBLIC_CUBE_H

#include "core/text/reading.h"

/* Refuses NULL, a state that is not 54 or 24 capitals of URFDLB, and an impossible cube. */
rubik_status cube_from_public(const rubik_cube *cube, cube_state *state, rubik_error *error);

/* The Western scheme, unless the cube names six colours. */
cube_scheme scheme_of_public(const rubik_cube *cube);

rubik_cube cube_to_public(const cube_state *state, cube_scheme scheme);

/* The cube once the reading's moves are made. */
rubik_cube cube_of_reading(const cube_reading *reading);

#endif
