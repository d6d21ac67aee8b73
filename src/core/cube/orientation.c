#include "core/cube/orientation.h"

cube_orientation orientation_upright(void) {
    return (cube_orientation){{FACE_U, FACE_R, FACE_F, FACE_D, FACE_L, FACE_B}};
}

cube_orientation orientation_rotated(cube_orientation orientation, cube_move rotation) {
    for (int face = 0; face < FACE_COUNT; face++) {
        const cube_vector normal = face_frame_of((cube_face)orientation.place[face]).normal;
        orientation.place[face] =
            (uint8_t)face_towards(vector_turned(normal, (cube_axis)rotation.axis, rotation.turns));
    }
    return orientation;
}

cube_orientation orientation_inverse(cube_orientation orientation) {
    cube_orientation inverse = orientation;
    for (int face = 0; face < FACE_COUNT; face++) {
        inverse.place[orientation.place[face]] = (uint8_t)face;
    }
    return inverse;
}

cube_move orientation_rename(cube_orientation orientation, cube_move move) {
    const cube_face end = (cube_face)orientation.place[face_on_axis((cube_axis)move.axis, true)];
    cube_move renamed = move;
    renamed.axis = (uint8_t)face_axis(end);
    if (face_is_positive(end)) {
        return renamed;
    }
    renamed.layers = 0;
    for (int layer = 0; layer < move.size; layer++) {
        if (move_has_layer(move, layer)) {
            renamed.layers |= (uint8_t)(1U << (move.size - 1 - layer));
        }
    }
    return move_inverse(renamed);
}

int orientation_take_rotation(cube_orientation *held, cube_move move, cube_move blocks[2]) {
    const move_parts parts = move_split(move);
    for (int i = 0; i < parts.block_count; i++) {
        blocks[i] = orientation_rename(orientation_inverse(*held), parts.blocks[i]);
    }
    *held = orientation_rotated(*held, parts.rotation);
    return parts.block_count;
}

int orientation_rotations(int size, int index, cube_move rotations[2]) {
    const int tilt = index / 4;
    const int spin = index % 4;
    int count = 0;
    if (tilt == 2 && spin == 2) {
        rotations[0] = move_rotation(size, FACE_F, 2); /* z2, for x2 y2 */
        return 1;
    }
    if (tilt != 0) {
        rotations[count++] = tilt < 4 ? move_rotation(size, FACE_R, tilt)
                                      : move_rotation(size, FACE_F, tilt == 4 ? 1 : -1);
    }
    if (spin != 0) {
        rotations[count++] = move_rotation(size, FACE_U, spin);
    }
    return count;
}

cube_state cube_held(cube_state cube, int index) {
    cube_move rotations[2];
    cube_apply_all(&cube, rotations, (size_t)orientation_rotations(cube.size, index, rotations));
    return cube;
}
