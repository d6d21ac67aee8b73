/* What people do to an algorithm, and what they ask about one. move.h has the inverse. */
#ifndef CORE_CUBE_ALGORITHM_H
#define CORE_CUBE_ALGORITHM_H

#include "core/cube/state.h"

/* Left for right. */
void moves_mirror(cube_move *moves, size_t count);

/* Merges turns of the same layers that have only turns of their axis between them, and drops those
 * that together do nothing. What is left keeps its order. Returns how many that is. */
size_t moves_simplify(cube_move *moves, size_t count);

/* The sum of move_cost. */
size_t moves_cost(const cube_move *moves, size_t count, rubik_metric metric);

/* How often they must be made to bring a solved cube back, held as it was. Centres that look alike
 * may have changed places by then. */
int64_t moves_order(int size, const cube_move *moves, size_t count);

typedef struct {
    int size;
    uint16_t to[CUBE_MAX_STICKERS]; /* where each sticker goes */
} sticker_map;

/* Where they take each sticker, once their rotations are taken back. */
sticker_map moves_effect(int size, const cube_move *moves, size_t count);

#endif
