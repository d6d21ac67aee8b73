/* One of the 24 ways to hold a cube, and what moves are called once it is held that way. */
#ifndef CORE_CUBE_ORIENTATION_H
#define CORE_CUBE_ORIENTATION_H

#include "core/cube/state.h"

enum { ORIENTATION_COUNT = 24 };

typedef struct {
    uint8_t place[FACE_COUNT]; /* where each face has gone */
} cube_orientation;

cube_orientation orientation_upright(void);

/* After one more rotation. Only the move's axis and turns matter. */
cube_orientation orientation_rotated(cube_orientation orientation, cube_move rotation);
cube_orientation orientation_inverse(cube_orientation orientation);

/* What a move of the upright cube is called when the cube is held this way. */
cube_move orientation_rename(cube_orientation orientation, cube_move move);

/* Takes the rotation out of a move that is made on a cube held this way, and adds it to `held`.
 * Gives the turns of outer blocks that are left, by their names on the upright cube, and how many.
 */
int orientation_take_rotation(cube_orientation *held, cube_move move, cube_move blocks[2]);

/* The rotations that give the orientation numbered `index`, and how many they are. Number 0 is
 * upright, and each four in a row have the same face on top. */
int orientation_rotations(int size, int index, cube_move rotations[2]);

/* The cube after those rotations. */
cube_state cube_held(cube_state cube, int index);

#endif
