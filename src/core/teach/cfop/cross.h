/* The shortest crosses, with no table to load or keep, so that a lesson can be planned at once. */
#ifndef CORE_TEACH_CFOP_CROSS_H
#define CORE_TEACH_CFOP_CROSS_H

#include "core/cube/state.h"

enum { CROSS_MAX_LENGTH = 8 }; /* no cross needs more */

/* Return false to hear no more. */
typedef bool cross_callback(void *context, const cube_move *moves, int count);

/* Tells `each` of every shortest way to the down cross of a legal 3x3, in face turns. R L and L R
 * are one. Returns their length. It takes well under a millisecond. */
int cross_search(const cube_state *cube, cross_callback *each, void *context);

#endif
