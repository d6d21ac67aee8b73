#include "core/scan/fit/least_squares.h"

static const float SMALLEST_PIVOT = 1e-4F;

void least_squares_add(least_squares *problem, const linear_equation *equation, float weight) {
    for (int i = 0; i < equation->count; i++) {
        const float factor = weight * equation->factors[i];
        float *row = problem->matrix[equation->unknowns[i]];
        for (int j = i; j < equation->count; j++) {
            row[equation->unknowns[j]] += factor * equation->factors[j];
        }
        problem->values[equation->unknowns[i]] += factor * equation->value;
    }
}

void least_squares_add_prior(least_squares *problem, int unknown, float spread) {
    problem->matrix[unknown][unknown] += 1 / (spread * spread);
}

static void subtract_row(float *restrict row, const float *restrict other, float factor,
                         int count) {
    for (int i = 0; i < count; i++) {
        row[i] -= factor * other[i];
    }
}

/* Gaussian elimination. Normal equations are symmetric and positive, so no rows are exchanged. */
static void eliminate(least_squares *problem) {
    for (int pivot = 0; pivot < problem->count; pivot++) {
        const float *above = problem->matrix[pivot];
        for (int row = pivot + 1; row < problem->count && above[pivot] > SMALLEST_PIVOT; row++) {
            if (above[row] != 0) {
                const float factor = above[row] / above[pivot];
                subtract_row(&problem->matrix[row][row], &above[row], factor, problem->count - row);
                problem->values[row] -= factor * problem->values[pivot];
            }
        }
    }
}

void least_squares_solve(least_squares *problem, float *solution) {
    eliminate(problem);
    for (int i = problem->count - 1; i >= 0; i--) {
        const float *row = problem->matrix[i];
        float rest = problem->values[i];
        for (int j = i + 1; j < problem->count; j++) {
            rest -= row[j] * solution[j];
        }
        solution[i] = row[i] > SMALLEST_PIVOT ? rest / row[i] : 0;
    }
}
