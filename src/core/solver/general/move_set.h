/* The moves that a search may use: what each does, what it costs, and what may follow it. */
#ifndef CORE_SOLVER_GENERAL_MOVE_SET_H
#define CORE_SOLVER_GENERAL_MOVE_SET_H

#include "core/cube/permutation.h"
#include "core/cube/problem.h"

/* Every move has a number: the face turns as in turns.h, then the slices, then the wide turns. */
cube_move move_numbered(int size, int number);
int move_number(cube_move move);

/* One bit for each move: by that number, or within a move_set by its place there. */
typedef uint64_t move_bits;

/* The move, and its powers. */
move_bits move_bits_of(cube_move move);

/* It has no padding, so that it can be compared and hashed as bytes. */
typedef struct {
    move_bits allowed;
    uint16_t size, metric;
    /* A slice or a wide turn is taken as the face turns that it comes to, with the centres still.
     * This is right only if the allowed moves are the same however they leave the cube held. */
    uint32_t keeps_centres;
} move_rules;

/* What the turns of one axis come to: a digit in base 4 for each layer. */
enum { AXIS_EFFECT_COUNT = 64 };

typedef struct {
    move_rules rules;
    int count, most_cost;
    cube_move moves[PROBLEM_MAX_MOVES];
    cube_permutation permutations[PROBLEM_MAX_MOVES];
    uint8_t costs[PROBLEM_MAX_MOVES];
    /* What may follow each: no layers turn twice in a row, and turns of one axis come in one order.
     * A shortest solution needs only the second, which drops R L' where M is cheaper. */
    move_bits after[PROBLEM_MAX_MOVES], thrifty_after[PROBLEM_MAX_MOVES];
    move_bits cheapest[AXIS_COUNT][AXIS_EFFECT_COUNT];
    double branching; /* how many times more sequences there are for each unit of cost */
} move_set;

void move_set_init(move_set *set, move_rules rules);

static inline move_bits move_set_all(const move_set *set) {
    return ((move_bits)1 << set->count) - 1;
}

/* Adds an allowed move, and writes the turns of its axis that then end the list in the cheapest
 * way. The list must have room for one more. */
void move_set_push(const move_set *set, cube_move *moves, int *count, cube_move move);

int move_set_cost(const move_set *set, const cube_move *moves, int count);

#endif
