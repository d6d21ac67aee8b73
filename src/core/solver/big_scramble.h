/* Scrambles for cubes from 4x4 up, as the WCA's regulations have them. */
#ifndef CORE_SOLVER_BIG_SCRAMBLE_H
#define CORE_SOLVER_BIG_SCRAMBLE_H

#include "core/base/random.h"
#include "core/cube/state.h"

/* As solver_scramble. A lack of memory may leave `error` as it was. */
rubik_status big_scramble(rubik_solver *solver, int size, random_source *random,
                          cube_plan *scramble, rubik_error *error);

/* As solver_scramble_exactly. It fails only for lack of memory. */
rubik_status big_scramble_exactly(int size, int distance, random_source *random,
                                  cube_plan *scramble);

/* A legal cube from 3x3 up, each one equally likely. */
cube_state big_random_cube(int size, random_source *random);

#endif
