/* The 24 ways to hold a cube, numbered as in orientation.h, and what they do to moves. */
#ifndef CORE_SOLVER_GENERAL_ROTATIONS_H
#define CORE_SOLVER_GENERAL_ROTATIONS_H

#include "core/cube/orientation.h"
#include "core/solver/general/move_set.h"

/* One bit for each. */
typedef uint32_t rotation_set;
enum { UPRIGHT = 1, ALL_ROTATIONS = (1 << ORIENTATION_COUNT) - 1 };

typedef struct {
    cube_orientation orientations[ORIENTATION_COUNT];
    cube_permutation permutations[PIECES_MAX_SIZE - CUBE_MIN_SIZE + 1][ORIENTATION_COUNT];
} cube_rotations;

void rotations_init(cube_rotations *rotations);

static inline const cube_permutation *rotation_permutation(const cube_rotations *rotations,
                                                           int size, int index) {
    return &rotations->permutations[size - CUBE_MIN_SIZE][index];
}

/* How the moves can leave the cube held. A 2x2 has no centres to tell, so there it is any way. */
rotation_set rotations_made_by(const cube_rotations *rotations, int size, move_bits moves);

/* Whether each of those rotations renames the moves into themselves. */
bool rotations_keep(const cube_rotations *rotations, rotation_set set, int size, move_bits moves);

#endif
