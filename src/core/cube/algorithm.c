#include "core/cube/algorithm.h"

#include "core/base/array.h"
#include "core/cube/orientation.h"

void moves_mirror(cube_move *moves, size_t count) {
    /* A mirror reverses every turn, and this one also changes the ends of the x axis. */
    const cube_orientation mirrored = {{FACE_U, FACE_L, FACE_F, FACE_D, FACE_R, FACE_B}};
    for (size_t i = 0; i < count; i++) {
        moves[i] = move_inverse(orientation_rename(mirrored, moves[i]));
    }
}

/* Where the last moves start that are all on one axis, and so may be made in any order. */
static size_t start_of_run(const cube_move *moves, size_t count, int axis) {
    while (count > 0 && moves[count - 1].axis == axis) {
        count--;
    }
    return count;
}

/* Drops the last run if it turns no layer, as Rw R' M does not. */
static size_t without_idle_run(const cube_move *moves, size_t count) {
    const size_t start = count > 0 ? start_of_run(moves, count, moves[count - 1].axis) : 0;
    for (int layer = 0; layer < CUBE_MAX_SIZE; layer++) {
        int turns = 0;
        for (size_t i = start; i < count; i++) {
            turns += move_has_layer(moves[i], layer) ? moves[i].turns : 0;
        }
        if (turns % 4 != 0) {
            return count;
        }
    }
    return start;
}

/* What is kept is a stack, so a cancellation uncovers the moves before it for the next one. A run
 * never holds the same layers twice, so the time is linear. */
size_t moves_simplify(cube_move *moves, size_t count) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const cube_move move = moves[i];
        if (kept > 0 && moves[kept - 1].axis != move.axis) {
            kept = without_idle_run(moves, kept);
        }
        size_t at = start_of_run(moves, kept, move.axis);
        while (at < kept && !move_same_layers(moves[at], move)) {
            at++;
        }
        moves[at] = move_with_turns(move, move.turns + (at < kept ? moves[at].turns : 0));
        kept += at == kept;
        if (moves[at].turns == 0) {
            ARRAY_REMOVE(moves, kept, at, 1);
        }
    }
    return without_idle_run(moves, kept);
}

size_t moves_cost(const cube_move *moves, size_t count, rubik_metric metric) {
    size_t cost = 0;
    for (size_t i = 0; i < count; i++) {
        cost += (size_t)move_cost(moves[i], metric);
    }
    return cost;
}

/* Each sticker holds the number of the place that it came from. */
static cube_state numbered_after(int size, const cube_move *moves, size_t count) {
    cube_state cube = {.size = (uint8_t)size};
    for (int sticker = 0; sticker < sticker_count(size); sticker++) {
        cube.stickers[sticker] = (uint8_t)sticker;
    }
    cube_apply_all(&cube, moves, count);
    return cube;
}

int moves_order(int size, const cube_move *moves, size_t count) {
    const cube_state cube = numbered_after(size, moves, count);
    int order = 1;
    for (int sticker = 0; sticker < sticker_count(size); sticker++) {
        int cycle = 1;
        for (int at = cube.stickers[sticker]; at != sticker; at = cube.stickers[at]) {
            cycle++;
        }
        for (const int step = order; order % cycle != 0;) {
            order += step;
        }
    }
    return order;
}

cube_permutation moves_effect(int size, const cube_move *moves, size_t count) {
    cube_state cube = numbered_after(size, moves, count);
    while (count-- > 0) {
        if (move_kind_of(moves[count]) == MOVE_ROTATION) {
            cube_apply(&cube, move_inverse(moves[count]));
        }
    }
    cube_permutation effect = permutation_identity();
    for (int sticker = 0; sticker < sticker_count(size); sticker++) {
        effect.to[spot_of_sticker(size, cube.stickers[sticker])] =
            (uint8_t)spot_of_sticker(size, sticker);
    }
    return effect;
}
