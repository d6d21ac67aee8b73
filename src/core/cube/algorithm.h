/* What people do to an algorithm, and what they ask about one. move.h has the inverse. */
#ifndef CORE_CUBE_ALGORITHM_H
#define CORE_CUBE_ALGORITHM_H

#include "core/cube/permutation.h"

/* Left for right. */
void moves_mirror(cube_move *moves, size_t count);

/* Merges turns of the same layers that have only turns of their axis between them, and drops those
 * that together do nothing. What is left keeps its order. Returns how many that is. */
size_t moves_simplify(cube_move *moves, size_t count);

/* The sum of move_cost. */
size_t moves_cost(const cube_move *moves, size_t count, rubik_metric metric);

/* How often moves for a 2x2 or 3x3 must be made to bring every sticker back. */
int moves_order(int size, const cube_move *moves, size_t count);

/* Where they take each sticker, once their rotations are taken back. */
cube_permutation moves_effect(int size, const cube_move *moves, size_t count);

#endif
