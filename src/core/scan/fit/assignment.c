/* The Hungarian method, by shortest augmenting paths. */
#include "core/scan/fit/assignment.h"

#include <assert.h>
#include <math.h>
#include <stdbool.h>

enum { NONE = -1 };

/* Dijkstra's search from a new row, over reduced costs. A column leads on to the row that has it.
 */
typedef struct {
    float distance[ASSIGNMENT_MAX];
    int previous[ASSIGNMENT_MAX]; /* the column before this one on its path, or NONE */
    bool settled[ASSIGNMENT_MAX];
} path_search;

/* Returns the nearest column that no row has. */
static int find_free_column(const assignment_problem *problem, const assignment *result,
                            const int *owner, int row, path_search *paths) {
    for (int column = 0; column < problem->count; column++) {
        paths->distance[column] = INFINITY;
        paths->previous[column] = NONE;
        paths->settled[column] = false;
    }
    int reached = NONE;
    while (row != NONE) {
        const float base =
            (reached == NONE ? 0 : paths->distance[reached]) - result->row_price[row];
        int nearest = NONE;
        for (int column = 0; column < problem->count; column++) {
            if (paths->settled[column]) {
                continue;
            }
            const float distance = base + problem->cost[row][column] - result->column_price[column];
            if (distance < paths->distance[column]) {
                paths->distance[column] = distance;
                paths->previous[column] = reached;
            }
            if (nearest == NONE || paths->distance[column] < paths->distance[nearest]) {
                nearest = column;
            }
        }
        assert(nearest != NONE);
        paths->settled[nearest] = true;
        reached = nearest;
        row = owner[nearest];
    }
    return reached;
}

static void add_row(const assignment_problem *problem, assignment *result, int *owner, int row) {
    path_search paths = {0};
    const int end = find_free_column(problem, result, owner, row, &paths);

    /* New prices make the whole path free, and leave no reduced cost negative. */
    result->row_price[row] = paths.distance[end];
    for (int column = 0; column < problem->count; column++) {
        if (paths.settled[column] && column != end) {
            const float slack = paths.distance[end] - paths.distance[column];
            result->row_price[owner[column]] += slack;
            result->column_price[column] -= slack;
        }
    }
    for (int column = end; column != NONE; column = paths.previous[column]) {
        owner[column] = paths.previous[column] == NONE ? row : owner[paths.previous[column]];
    }
}

assignment assignment_solve(const assignment_problem *problem) {
    assignment result = {0};
    int owner[ASSIGNMENT_MAX];
    for (int column = 0; column < ASSIGNMENT_MAX; column++) {
        owner[column] = NONE;
    }
    for (int row = 0; row < problem->count; row++) {
        add_row(problem, &result, owner, row);
    }
    for (int column = 0; column < problem->count; column++) {
        result.column[owner[column]] = (uint8_t)column;
        result.cost += problem->cost[owner[column]][column];
    }
    return result;
}

/* A row that takes another's column sends that row to a third's, and so on until one takes the
 * column that the first has left. The cheapest such chains are shortest paths (Floyd-Warshall). */
void assignment_to_regrets(assignment_problem *problem) {
    const assignment best = assignment_solve(problem);
    const int count = problem->count;
    float chain[ASSIGNMENT_MAX][ASSIGNMENT_MAX];
    for (int row = 0; row < count; row++) {
        for (int other = 0; other < count; other++) {
            const int column = best.column[other];
            problem->cost[row][column] -= best.row_price[row] + best.column_price[column];
            /* Rounding can leave one just below 0, and going round and round would feed on that. */
            chain[row][other] = fmaxf(problem->cost[row][column], 0);
        }
    }
    for (int via = 0; via < count; via++) {
        for (int row = 0; row < count; row++) {
            for (int other = 0; other < count; other++) {
                chain[row][other] = fminf(chain[row][other], chain[row][via] + chain[via][other]);
            }
        }
    }
    for (int row = 0; row < count; row++) {
        for (int other = 0; other < count; other++) {
            problem->cost[row][best.column[other]] += chain[other][row];
        }
    }
}
