/* The assignment problem: give each row a column of its own, at the least cost. */
#ifndef CORE_SCAN_FIT_ASSIGNMENT_H
#define CORE_SCAN_FIT_ASSIGNMENT_H

#include <stdint.h>

/* No cube has more than 24 stickers that can take each other's places. */
enum { ASSIGNMENT_MAX = 24 };

typedef struct {
    int count;
    float cost[ASSIGNMENT_MAX][ASSIGNMENT_MAX]; /* by row and column; finite */
} assignment_problem;

typedef struct {
    float cost;
    uint8_t column[ASSIGNMENT_MAX]; /* for each row */

    /* A cost less its row's and its column's price is never negative. Summed over any other
     * assignment, these reduced costs are how much worse that one is. */
    float row_price[ASSIGNMENT_MAX], column_price[ASSIGNMENT_MAX];
} assignment;

assignment assignment_solve(const assignment_problem *problem);

/* Replaces each cost by how much worse the best assignment is that gives this row this column. */
void assignment_to_regrets(assignment_problem *problem);

#endif
