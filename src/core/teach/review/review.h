/* Finding the method, the steps and the splits of a solve. */
#ifndef CORE_TEACH_REVIEW_REVIEW_H
#define CORE_TEACH_REVIEW_REVIEW_H

#include "core/teach/review/solve_review.h"

/* Finds all but `fewest` and `better`, which shortest.h adds. It takes under a millisecond.
 * It refuses a cube that is no legal 3x3, too many moves, and times that run backwards. */
rubik_status review_solve(const review_input *input, solve_review *review, rubik_error *error);

/* The same for a solve that is known to be CFOP. */
rubik_status review_as_cfop(const review_input *input, solve_review *review, rubik_error *error);

/* A smart cube does not record how it was held. So a solve of face turns alone is turned, with its
 * review, to have the cross down. Returns the rotation, which has 0 turns if nothing was done. */
cube_move review_turn_cross_down(cube_state *start, cube_move *moves, size_t count,
                                 solve_review *review);

#endif
