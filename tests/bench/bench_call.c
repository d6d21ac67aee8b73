/* Times a short call from C, for python/call.py to compare with the same call from Python.
 * Usage: bench_call TEXT GOAL, which may be empty. It prints microseconds to read and solve. */
#include "core/platform/system.h"

#include <rubik/rubik.h>

#include <stdio.h>
#include <stdlib.h>

enum { ROUNDS = 30, CALLS = 200 };

static void solve(rubik_solver *solver, const char *text, const char *goal) {
    const rubik_solve_options options = {.struct_size = sizeof options, .goal = goal};
    rubik_cube cube;
    rubik_solution *solution = NULL;
    rubik_error error;
    if (rubik_parse(text, 3, &cube, &error) != RUBIK_OK ||
        rubik_solve(solver, &cube, &options, &solution, &error) != RUBIK_OK) {
        fprintf(stderr, "%s\n", error.message);
        exit(EXIT_FAILURE);
    }
    rubik_solution_destroy(solution);
}

int main(int count, char **words) {
    rubik_solver *solver = NULL;
    if (count != 3 || rubik_solver_create(NULL, &solver, NULL) != RUBIK_OK) {
        fputs("Usage: bench_call TEXT GOAL\n", stderr);
        return EXIT_FAILURE;
    }
    int64_t best_ns = INT64_MAX;
    for (int round = 0; round < ROUNDS; round++) {
        const int64_t start_ns = system_clock_ns();
        for (int call = 0; call < CALLS; call++) {
            solve(solver, words[1], words[2][0] != '\0' ? words[2] : NULL);
        }
        const int64_t ns = system_clock_ns() - start_ns;
        best_ns = ns < best_ns ? ns : best_ns;
    }
    printf("%.2f\n", (double)best_ns / CALLS / 1000);
    rubik_solver_destroy(solver);
    return EXIT_SUCCESS;
}
