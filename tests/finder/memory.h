/* How hard an algorithm is to learn and to recall, in the units of fingers.h.
 *
 * Cubers do not remember turns but phrases: triggers such as R U R' U', and whole algorithms that
 * they know already. An algorithm costs the least that any way of cutting it into phrases does. */
#ifndef TESTS_FINDER_MEMORY_H
#define TESTS_FINDER_MEMORY_H

#include "core/cube/move.h"

enum { MEMORY_MAX_MOVES = 48 };

int memory_cost(const cube_move *moves, int count);

#endif
