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

/* Each sticker carries the number of its place: on a cube with over 256, in two goes of a byte. */
static sticker_map map_of(int size, const cube_move *moves, size_t count, bool rotates_back) {
    cube_state bytes[2] = {{.size = (uint8_t)size}, {.size = (uint8_t)size}};
    for (int byte = 0; byte << 8 < sticker_count(size); byte++) {
        for (int sticker = 0; sticker < sticker_count(size); sticker++) {
            bytes[byte].stickers[sticker] = (uint8_t)(sticker >> 8 * byte);
        }
        cube_apply_all(&bytes[byte], moves, count);
        for (size_t i = count; rotates_back && i-- > 0;) {
            if (move_kind_of(moves[i]) == MOVE_ROTATION) {
                cube_apply(&bytes[byte], move_inverse(moves[i]));
            }
        }
    }
    sticker_map map = {.size = size};
    for (int sticker = 0; sticker < sticker_count(size); sticker++) {
        map.to[bytes[1].stickers[sticker] << 8 | bytes[0].stickers[sticker]] = (uint16_t)sticker;
    }
    return map;
}

/* The fewest steps along a sticker's cycle after which all of the cycle has its colours again. */
static int colour_period(const sticker_map *map, int start) {
    int period = 1;
    for (int ahead = map->to[start]; ahead != start; ahead = map->to[ahead], period++) {
        int a = start;
        int b = ahead;
        while (sticker_face(map->size, a) == sticker_face(map->size, b)) {
            a = map->to[a];
            b = map->to[b];
            if (a == start) {
                return period;
            }
        }
    }
    return period;
}

int64_t moves_order(int size, const cube_move *moves, size_t count) {
    const sticker_map map = map_of(size, moves, count, false);
    int64_t order = 1;
    for (int sticker = 0; sticker < sticker_count(size); sticker++) {
        const int period = colour_period(&map, sticker);
        for (const int64_t step = order; order % period != 0;) {
            order += step;
        }
    }
    return order;
}

sticker_map moves_effect(int size, const cube_move *moves, size_t count) {
    return map_of(size, moves, count, true);
}
