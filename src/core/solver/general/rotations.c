#include "core/solver/general/rotations.h"

#include "core/solver/common/turns.h"

#include <string.h>

void rotations_init(cube_rotations *rotations) {
    for (int index = 0; index < ORIENTATION_COUNT; index++) {
        for (int size = CUBE_MIN_SIZE; size <= PIECES_MAX_SIZE; size++) {
            cube_move moves[2];
            cube_orientation orientation = orientation_upright();
            cube_permutation permutation = permutation_identity();
            for (int i = 0, count = orientation_rotations(size, index, moves); i < count; i++) {
                const cube_permutation next = permutation_of_move(moves[i]);
                permutation = permutation_product(&permutation, &next);
                orientation = orientation_rotated(orientation, moves[i]);
            }
            rotations->orientations[index] = orientation;
            rotations->permutations[size - CUBE_MIN_SIZE][index] = permutation;
        }
    }
}

static int index_of(const cube_rotations *rotations, cube_orientation orientation) {
    int index = 0;
    while (memcmp(&rotations->orientations[index], &orientation, sizeof orientation) != 0) {
        index++;
    }
    return index;
}

rotation_set rotations_made_by(const cube_rotations *rotations, int size, move_bits moves) {
    if (size == 2) {
        return ALL_ROTATIONS;
    }
    rotation_set made = UPRIGHT;
    for (rotation_set waiting = made; waiting != 0 && made != ALL_ROTATIONS;) {
        const cube_orientation from = rotations->orientations[pop_lowest_bit(&waiting)];
        for (move_bits rest = moves & ~(move_bits)ALL_TURNS; rest != 0;) {
            const cube_move move = move_numbered(size, spot_pop(&rest));
            const rotation_set next = 1U << index_of(rotations, orientation_rotated(from, move));
            waiting |= next & ~made;
            made |= next;
        }
    }
    return made;
}

bool rotations_keep(const cube_rotations *rotations, rotation_set set, int size, move_bits moves) {
    while (set != 0 && moves != ALL_TURNS) {
        const cube_orientation orientation = rotations->orientations[pop_lowest_bit(&set)];
        for (move_bits rest = moves; rest != 0;) {
            const cube_move move = move_numbered(size, spot_pop(&rest));
            if ((moves >> move_number(orientation_rename(orientation, move)) & 1) == 0) {
                return false;
            }
        }
    }
    return true;
}
