/* Finding the method, the steps and the splits of a solve. */
#ifndef CORE_TEACH_REVIEW_REVIEW_H
#define CORE_TEACH_REVIEW_REVIEW_H

#include "core/teach/review/solve_review.h"

/* Finds all but `fewest` and `better`, which shortest.h adds. It takes under a millisecond.
 * It refuses a cube that is no legal 3x3, too many moves, and times that run backwards. */
rubik_status review_solve(const review_input *input, solve_review *review, rubik_error *error);

/* The same for a solve that is known to be CFOP. */
rubik_status review_as_cfop(const review_input *input, solve_review *review, rubik_error *error);

#endif
