/* How hard an algorithm is for a right-handed cuber, in tenths of an easy turn.
 *
 * The right wrist has a position: 0 with the thumb on the front, 1 with it on top after R, and -1
 * with it underneath after R'. Turns of the right side move it, other turns cost more or less by
 * where it is, and a regrip may come at any time. An algorithm costs the least that any choice of
 * grips does, and what it takes to remember it. One with L is weighed as its mirror image. */
#ifndef TESTS_FINDER_FINGERS_H
#define TESTS_FINDER_FINGERS_H

#include "core/cube/move.h"

int fingers_cost(const cube_move *moves, int count);

/* About the least that a move or its inverse costs, whatever the grip. */
int fingers_weight(cube_move move);

#endif
