/* The lines that a step is compared with. Each is for the cube as it was held when the step began,
 * and starts with the step's own rotations, so that it reads against what was played. */
#ifndef CORE_TEACH_REVIEW_BETTER_LINES_H
#define CORE_TEACH_REVIEW_BETTER_LINES_H

#include "core/cube/orientation.h"
#include "core/teach/cfop/case_table.h"
#include "core/teach/review/solve_review.h"

struct own_algorithms;

enum { REVIEW_MAX_LINE = 56 };

typedef struct {
    cube_move moves[REVIEW_MAX_LINE];
    int count;      /* 0 if there is no such line */
    int case_index; /* of an algorithm's case */
} review_line;

/* How the rotations at a step's start leave the cube. */
cube_orientation better_line_hold(const review_input *input, const review_part *part);

/* How hard a move is on the fingers, with the cross on `bottom`. */
int better_line_awkwardness(cube_move move, cube_face bottom);

/* The step's `better`, which shortest.h finds. */
review_line better_line_shortest(const review_input *input, const review_part *part);

/* The algorithm in use for the case of an OLL or a PLL. A pair gets its own only if that is shorter
 * than what was played and easier than the shortest. `own` may be NULL. */
review_line better_line_taught(const review_input *input, const solve_review *review, int step,
                               const struct own_algorithms *own);

#endif
