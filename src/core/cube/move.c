#include "core/cube/move.h"

static uint8_t all_layers(int size) {
    return (uint8_t)((1U << size) - 1);
}

cube_move move_layers(int size, cube_face face, int first, int last, int turns) {
    const bool positive = face_is_positive(face);
    cube_move move = {.size = (uint8_t)size, .axis = (uint8_t)face_axis(face)};
    for (int depth = first; depth <= last; depth++) {
        move.layers |= (uint8_t)(1U << (positive ? size - 1 - depth : depth));
    }
    return move_with_turns(move, positive ? turns % 4 : -(turns % 4));
}

cube_move move_face(int size, cube_face face, int turns) {
    return move_layers(size, face, 0, 0, turns);
}

cube_move move_rotation(int size, cube_face face, int turns) {
    return move_layers(size, face, 0, size - 1, turns);
}

cube_move move_with_turns(cube_move move, int turns) {
    move.turns = (uint8_t)((turns % 4 + 4) % 4);
    return move;
}

cube_move move_inverse(cube_move move) {
    return move_with_turns(move, -move.turns);
}

cube_move move_for_size(cube_move move, int size) {
    const move_kind kind = move_kind_of(move);
    const int last = kind == MOVE_FACE ? 0 : kind == MOVE_ROTATION ? size - 1 : 1;
    return move_layers(size, move_leading_face(move), kind == MOVE_SLICE, last, move_amount(move));
}

bool move_same_layers(cube_move a, cube_move b) {
    return a.size == b.size && a.axis == b.axis && a.layers == b.layers;
}

bool move_equal(cube_move a, cube_move b) {
    return move_same_layers(a, b) && a.turns == b.turns;
}

bool move_has_layer(cube_move move, int layer) {
    return (move.layers >> layer & 1) != 0;
}

move_kind move_kind_of(cube_move move) {
    if (move.layers == all_layers(move.size)) {
        return MOVE_ROTATION;
    }
    if (!move_has_layer(move, 0) && !move_has_layer(move, move.size - 1)) {
        return MOVE_SLICE;
    }
    const bool single = (move.layers & (move.layers - 1)) == 0;
    return single ? MOVE_FACE : MOVE_WIDE;
}

cube_face move_leading_face(cube_move move) {
    const bool positive = move_kind_of(move) == MOVE_SLICE ? move.axis == AXIS_Z
                                                           : move_has_layer(move, move.size - 1);
    return face_on_axis((cube_axis)move.axis, positive);
}

int move_amount(cube_move move) {
    return face_is_positive(move_leading_face(move)) ? move.turns : move_inverse(move).turns;
}

int move_length(cube_move move) {
    return move_split(move).face_count;
}

move_parts move_split(cube_move move) {
    /* When the core turns, the faces that stay behind are the ones that turn against it. */
    const bool core_turns = move_kind_of(move) != MOVE_FACE;
    move_parts parts = {.rotation = move_with_turns(move, core_turns ? move.turns : 0)};
    parts.rotation.layers = all_layers(move.size);
    const int outer_layers[] = {move.size - 1, 0};
    for (int i = 0; i < 2 && move.turns != 0; i++) {
        if (move_has_layer(move, outer_layers[i]) != core_turns) {
            cube_move face = core_turns ? move_inverse(move) : move;
            face.layers = (uint8_t)(1U << outer_layers[i]);
            parts.faces[parts.face_count++] = face;
        }
    }
    return parts;
}
