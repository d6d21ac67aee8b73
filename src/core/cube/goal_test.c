#include "core/cube/goal_test.h"

#include "core/cube/legality.h"

#include <assert.h>

enum { HALF_TURN_CORNER_STATES = 96 };

goal_test goal_test_of(const cube_goal *goal) {
    goal_test test = {.goal = goal};
    for (int way = 0; way < goal_way_count(goal); way++) {
        test.ways[way] = goal_mask(goal, way);
    }
    return test;
}

static uint64_t corner_key(const cube_permutation *cube) {
    uint64_t key = 0;
    for (int corner = 0; corner < CORNER_COUNT; corner++) {
        key = key << 8 | cube->to[spots_of_pieces[corner].spots[0]];
    }
    return key;
}

static uint64_t key_moved(uint64_t key, const cube_permutation *move) {
    uint64_t moved = 0;
    for (int shift = 0; shift < 8 * CORNER_COUNT; shift += 8) {
        moved |= (uint64_t)move->to[key >> shift & UINT8_MAX] << shift;
    }
    return moved;
}

/* Once every piece is in its orbit, half turns solve the cube just if they solve its corners. */
static bool turns_solve_corners(const cube_goal *goal, const cube_permutation *cube) {
    const cube_permutation solved = permutation_identity();
    uint64_t reached[HALF_TURN_CORNER_STATES] = {corner_key(&solved)};
    cube_move moves[GOAL_MAX_MOVES];
    cube_permutation turns[GOAL_MAX_MOVES];
    const int turn_count = goal_moves(goal, moves);
    for (int turn = 0; turn < turn_count; turn++) {
        turns[turn] = permutation_of_move(moves[turn]);
    }
    for (int next = 0, count = 1; next < count; next++) {
        if (reached[next] == corner_key(cube)) {
            return true;
        }
        for (int turn = 0; turn < turn_count; turn++) {
            const uint64_t key = key_moved(reached[next], &turns[turn]);
            int at = 0;
            while (at < count && reached[at] != key) {
                at++;
            }
            if (at == count) {
                assert(count < HALF_TURN_CORNER_STATES);
                reached[count++] = key;
            }
        }
    }
    return false;
}

bool goal_test_passes(const goal_test *test, const cube_state *cube) {
    cube_pieces pieces;
    if (cube_check(cube, &pieces).kind != FAULT_NONE) {
        return false;
    }
    const cube_permutation now = permutation_of_pieces(&pieces);
    for (int way = 0; way < goal_way_count(test->goal); way++) {
        if (mask_holds(&test->ways[way], &now)) {
            return !test->goal->is_subgroup || turns_solve_corners(test->goal, &now);
        }
    }
    return false;
}
