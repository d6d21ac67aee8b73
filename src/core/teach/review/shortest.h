/* What was shortest for the cross and for each pair of a solve. */
#ifndef CORE_TEACH_REVIEW_SHORTEST_H
#define CORE_TEACH_REVIEW_SHORTEST_H

#include "core/teach/review/review.h"

/* Fills in `fewest` and `better` of a review of `input`: for the cross in the colour that was used,
 * and for each pair from where the solver began it, keeping what was solved. A solve that
 * builds no plain cross is left as it is, unless the solver shows that it only looked like ZZ. */
rubik_status review_find_shortest(rubik_solver *solver, const review_input *input,
                                  solve_review *review, rubik_error *error);

#endif
