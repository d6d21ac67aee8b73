#include "core/solver/general/move_set.h"

#include "core/cube/algorithm.h"

#include <string.h>

enum { FIRST_SLICE = FACE_COUNT, FIRST_WIDE = FIRST_SLICE + AXIS_COUNT };

cube_move move_numbered(int size, int number) {
    const int layers = number / 3;
    const int turns = number % 3 + 1;
    if (layers < FIRST_SLICE) {
        return move_face(size, (cube_face)layers, turns);
    }
    return layers < FIRST_WIDE ? move_layers(size, (cube_face)(layers - FIRST_SLICE), 1, 1, turns)
                               : move_layers(size, (cube_face)(layers - FIRST_WIDE), 0, 1, turns);
}

int move_number(cube_move move) {
    const move_kind kind = move_kind_of(move);
    if (kind == MOVE_SLICE) {
        return 3 * (FIRST_SLICE + (int)face_on_axis((cube_axis)move.axis, true)) + move.turns - 1;
    }
    const int layers = (kind == MOVE_WIDE ? FIRST_WIDE : 0) + (int)move_leading_face(move);
    return 3 * layers + move_amount(move) - 1;
}

move_bits move_bits_of(cube_move move) {
    const int number = move_number(move);
    return move.turns == 2 ? (move_bits)1 << number : (move_bits)7 << (number - number % 3);
}

int move_set_cost(const move_set *set, const cube_move *moves, int count) {
    return (int)moves_cost(moves, (size_t)count, (rubik_metric)set->rules.metric);
}

static cube_permutation permutation_under(move_rules rules, cube_move move) {
    if (!rules.keeps_centres) {
        return permutation_of_move(move);
    }
    const move_parts parts = move_split(move);
    cube_permutation product = permutation_identity();
    for (int i = 0; i < parts.block_count; i++) {
        const cube_permutation block = permutation_of_move(parts.blocks[i]);
        product = permutation_product(&product, &block);
    }
    return product;
}

/* ---- Turns of one axis ---- */

static int with_move(const move_set *set, int effect, cube_move move) {
    const int core = set->rules.keeps_centres && move_has_layer(move, 1) ? move.turns : 0;
    int sum = 0;
    for (int layer = 0; layer < move.size; layer++) {
        const int turns = (move_has_layer(move, layer) ? move.turns : 0) + 4 - core;
        sum |= ((effect >> 2 * layer) + turns) % 4 << 2 * layer;
    }
    return sum;
}

/* The cost comes first, then the number of moves, then which they are. As it is a sum, each part of
 * a lightest set is a lightest set too. */
static uint64_t weight_of(const move_set *set, int move) {
    return (uint64_t)set->costs[move] << 56 | UINT64_C(1) << 48 | UINT64_C(1) << move;
}

static void find_cheapest(move_set *set, cube_axis axis) {
    uint64_t weights[AXIS_EFFECT_COUNT];
    memset(weights, 0x7F, sizeof weights);
    weights[0] = 0;
    for (int move = 0; move < set->count; move++) {
        uint64_t before[AXIS_EFFECT_COUNT];
        memcpy(before, weights, sizeof before);
        for (int effect = 0; set->moves[move].axis == axis && effect < AXIS_EFFECT_COUNT;
             effect++) {
            uint64_t *weight = &weights[with_move(set, effect, set->moves[move])];
            const uint64_t other = before[effect] + weight_of(set, move);
            *weight = other < *weight ? other : *weight;
        }
    }
    for (int effect = 0; effect < AXIS_EFFECT_COUNT; effect++) {
        set->cheapest[axis][effect] = weights[effect] & move_set_all(set);
    }
}

void move_set_push(const move_set *set, cube_move *moves, int *count, cube_move move) {
    moves[(*count)++] = move;
    int effect = 0;
    int first = *count;
    for (; first > 0 && moves[first - 1].axis == move.axis; first--) {
        effect = with_move(set, effect, moves[first - 1]);
    }
    move_bits cheapest = set->cheapest[move.axis][effect];
    if (first + __builtin_popcountll(cheapest) <= *count) {
        for (*count = first; cheapest != 0;) {
            moves[(*count)++] = set->moves[spot_pop(&cheapest)];
        }
    }
}

static void find_successors(move_set *set, int move) {
    const cube_move first = set->moves[move];
    for (int next = 0; next < set->count; next++) {
        const cube_move second = set->moves[next];
        const move_bits bit = (move_bits)1 << next;
        if (second.axis != first.axis) {
            set->after[move] |= bit;
            set->thrifty_after[move] |= bit;
        } else if (next > move && !move_same_layers(first, second)) {
            const int effect = with_move(set, with_move(set, 0, first), second);
            set->after[move] |= bit;
            set->thrifty_after[move] |=
                set->cheapest[first.axis][effect] == (bit | (move_bits)1 << move) ? bit : 0;
        }
    }
}

/* With x for a unit of cost, let a be the sum of x^cost over the effects of an axis. Sequences
 * change axis after each, so their number grows as 1 / x where the sum of a / (1 + a) is 1. */
static double find_branching(const move_set *set) {
    double counts[AXIS_COUNT][16] = {{0}};
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        for (int effect = 0; effect < AXIS_EFFECT_COUNT; effect++) {
            int cost = 0;
            for (move_bits rest = set->cheapest[axis][effect]; rest != 0;) {
                cost += set->costs[spot_pop(&rest)];
            }
            counts[axis][cost < 16 ? cost : 0]++;
        }
    }
    double x = 0;
    for (int halvings = 1; halvings <= 16; halvings++) {
        const double tried = x + 1.0 / (1 << halvings);
        double sum = 0;
        for (int axis = 0; axis < AXIS_COUNT; axis++) {
            double a = 0;
            for (int cost = 15; cost > 0; cost--) {
                a = (a + counts[axis][cost]) * tried;
            }
            sum += a / (1 + a);
        }
        x = sum < 1 ? tried : x;
    }
    return 1 / x;
}

void move_set_init(move_set *set, move_rules rules) {
    *set = (move_set){.rules = rules};
    for (move_bits rest = rules.allowed; rest != 0; set->count++) {
        const cube_move move = move_numbered(rules.size, spot_pop(&rest));
        const int cost = move_cost(move, (rubik_metric)rules.metric);
        set->moves[set->count] = move;
        set->permutations[set->count] = permutation_under(rules, move);
        set->costs[set->count] = (uint8_t)cost;
        set->most_cost = cost > set->most_cost ? cost : set->most_cost;
    }
    for (cube_axis axis = 0; axis < AXIS_COUNT; axis++) {
        find_cheapest(set, axis);
    }
    for (int move = 0; move < set->count; move++) {
        find_successors(set, move);
    }
    set->branching = find_branching(set);
}
