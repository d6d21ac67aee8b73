#include "core/cube/move.h"

#include "core/base/array.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static uint8_t all_layers(int size) {
    return (uint8_t)((1U << size) - 1);
}

cube_move move_layers(int size, cube_face face, int first, int last, int turns) {
    assert(first >= 0 && first <= last && last < size);
    const bool positive = face_is_positive(face);
    const int lowest = positive ? size - 1 - last : first;
    const cube_move move = {.size = (uint8_t)size,
                            .axis = (uint8_t)face_axis(face),
                            .layers = (uint8_t)(all_layers(last - first + 1) << lowest)};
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
    move_depths depths = move_depths_of(move);
    if (move_kind_of(move) == MOVE_ROTATION || move_is_middle_slice(move)) {
        depths.last = size - 1 - depths.first;
    }
    return move_layers(size, move_leading_face(move), depths.first, depths.last, move_amount(move));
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

bool move_is_middle_slice(cube_move move) {
    return move.size == 3 && move_kind_of(move) == MOVE_SLICE;
}

/* How many layers stay still between the move's block and one end of the axis. */
static int layers_beyond(cube_move move, bool positive) {
    /* The extra bit stops the count at the far end, for a move that has no layers. */
    return positive
               ? __builtin_clz((unsigned)move.layers << 1 | 1U) - __builtin_clz(1U << move.size)
               : __builtin_ctz(move.layers | 1U << move.size);
}

cube_face move_leading_face(cube_move move) {
    const bool positive = move_is_middle_slice(move)
                              ? move.axis == AXIS_Z
                              : layers_beyond(move, true) <= layers_beyond(move, false);
    return face_on_axis((cube_axis)move.axis, positive);
}

move_depths move_depths_of(cube_move move) {
    const bool positive = face_is_positive(move_leading_face(move));
    return (move_depths){layers_beyond(move, positive),
                         move.size - 1 - layers_beyond(move, !positive)};
}

int move_amount(cube_move move) {
    return face_is_positive(move_leading_face(move)) ? move.turns : move_inverse(move).turns;
}

int move_length(cube_move move) {
    const move_kind kind = move_kind_of(move);
    return move.turns == 0 || kind == MOVE_ROTATION ? 0 : kind == MOVE_SLICE ? 2 : 1;
}

int move_cost(cube_move move, rubik_metric metric) {
    const int length = move_length(move);
    if (metric == RUBIK_METRIC_STM) {
        return length > 0;
    }
    return metric == RUBIK_METRIC_QTM && move.turns == 2 ? 2 * length : length;
}

static void add_outer_block(move_parts *parts, cube_face face, int layers, int turns) {
    if (layers > 0 && turns != 0) {
        parts->blocks[parts->block_count++] =
            move_with_turns(move_layers(parts->rotation.size, face, 0, layers - 1, 0), turns);
    }
}

move_parts move_split(cube_move move) {
    /* The core goes with the middle layer, or with the middle two if the size is even. */
    const bool core_turns =
        move_has_layer(move, (move.size - 1) / 2) && move_has_layer(move, move.size / 2);
    move_parts parts = {.rotation = move_with_turns(move, core_turns ? move.turns : 0)};
    parts.rotation.layers = all_layers(move.size);
    if (core_turns) {
        /* The blocks that stay behind on either side turn against the rotation. */
        const cube_face end = face_on_axis((cube_axis)move.axis, true);
        add_outer_block(&parts, end, layers_beyond(move, true), -move.turns);
        add_outer_block(&parts, face_opposite(end), layers_beyond(move, false), -move.turns);
    } else {
        /* Everything down to the last layer turns, and what lies above the first turns back. */
        const move_depths depths = move_depths_of(move);
        add_outer_block(&parts, move_leading_face(move), depths.last + 1, move.turns);
        add_outer_block(&parts, move_leading_face(move), depths.first, -move.turns);
    }
    return parts;
}

/* ---- Sequences of moves ---- */

bool move_list_reserve(move_list *list, size_t capacity) {
    return ARRAY_RESERVE(list->moves, list->capacity, capacity);
}

bool move_list_push(move_list *list, cube_move move) {
    return ARRAY_PUSH(list->moves, list->count, list->capacity, move);
}

bool move_list_append(move_list *list, const cube_move *moves, size_t count) {
    if (count == 0) {
        return true;
    }
    if (!move_list_reserve(list, list->count + count)) {
        return false;
    }
    memcpy(list->moves + list->count, moves, count * sizeof *moves);
    list->count += count;
    return true;
}

void move_list_free(move_list *list) {
    free(list->moves);
    *list = (move_list){0};
}

void moves_invert(cube_move *moves, size_t count) {
    for (size_t i = 0; i < (count + 1) / 2; i++) {
        const cube_move early = moves[i];
        moves[i] = move_inverse(moves[count - 1 - i]);
        moves[count - 1 - i] = move_inverse(early);
    }
}

size_t moves_length(const cube_move *moves, size_t count) {
    size_t length = 0;
    for (size_t i = 0; i < count; i++) {
        length += (size_t)move_length(moves[i]);
    }
    return length;
}
