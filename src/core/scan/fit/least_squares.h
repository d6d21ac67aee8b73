/* Weighted linear least squares, by the normal equations. */
#ifndef CORE_SCAN_FIT_LEAST_SQUARES_H
#define CORE_SCAN_FIT_LEAST_SQUARES_H

enum { LEAST_SQUARES_MAX_UNKNOWNS = 48, EQUATION_MAX_TERMS = 8 };

/* The sum of factors[i] * x[unknowns[i]] should be `value`. The unknowns are in rising order. */
typedef struct {
    int count;
    int unknowns[EQUATION_MAX_TERMS];
    float factors[EQUATION_MAX_TERMS];
    float value;
} linear_equation;

/* Starts as all zeros but for the count. */
typedef struct {
    int count;
    float matrix[LEAST_SQUARES_MAX_UNKNOWNS][LEAST_SQUARES_MAX_UNKNOWNS]; /* the upper half */
    float values[LEAST_SQUARES_MAX_UNKNOWNS];
} least_squares;

void least_squares_add(least_squares *problem, const linear_equation *equation, float weight);

/* Says that an unknown is 0, give or take `spread`. */
void least_squares_add_prior(least_squares *problem, int unknown, float spread);

/* Uses the problem up. An unknown that the equations leave open comes out as 0. */
void least_squares_solve(least_squares *problem, float *solution);

#endif
