/* Choosing which pair to put in next, for a cube whose down cross is solved. */
#ifndef CORE_TEACH_CFOP_PAIRS_H
#define CORE_TEACH_CFOP_PAIRS_H

#include "core/teach/cfop/own_algorithms.h"

/* A slot at the back is first brought to the front, on its own side. On the left, the moves are the
 * mirror image of those for the mirrored case. */
typedef struct {
    cube_move rotation; /* may have 0 turns */
    bool is_on_left;
    /* With its turn of the top. It solves nothing if it only lifts pieces out of the wrong slot. */
    case_algorithm line;
    int cost; /* of the best way from here to the goal, with this step first */
} pair_step;

enum { PAIR_TURN_COST = 4 }; /* a rotation costs 1 */

/* The first step of the cheapest way to `ahead` more pairs, or to all that are left. It never
 * loses a solved one. With none left, the cost is 0 and there are no moves. */
pair_step pairs_choose(const cube_state *cube, const own_algorithms *own, int ahead);

#endif
