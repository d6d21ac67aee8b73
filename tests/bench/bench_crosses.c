/* Times the listing of every shortest cross in each of the six colours, from a cold start: each
 * random cube gets a new process, which makes a solver and its tables. */
#include "core/base/array.h"
#include "core/cube/legality.h"
#include "core/platform/system.h"
#include "core/text/public_cube.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CUBES = 300 };

static bool count_one(void *context, const char *moves, int length) {
    (void)moves;
    (void)length;
    ++*(int *)context;
    return true;
}

/* False if a call failed or a colour had no cross. */
static bool list_crosses(const rubik_cube *cube) {
    static const char *const colours[] = {"white", "yellow", "red", "orange", "green", "blue"};
    rubik_solver *solver = NULL;
    bool is_good = rubik_solver_create(NULL, &solver, NULL) == RUBIK_OK;
    for (size_t i = 0; is_good && i < COUNT_OF(colours); i++) {
        int found = 0;
        const rubik_solve_options options = {sizeof options,        .threads = 1,
                                             .context = &found,     .goal = "cross",
                                             .colours = colours[i], .each = count_one};
        rubik_solution *solution = NULL;
        is_good = rubik_solve(solver, cube, &options, &solution, NULL) == RUBIK_OK && found > 0;
        rubik_solution_destroy(solution);
    }
    rubik_solver_destroy(solver);
    return is_good;
}

int main(void) {
    random_source random = {1};
    int64_t total_ns = 0;
    int64_t worst_ns = 0;
    for (int i = 0; i < CUBES; i++) {
        const cube_pieces pieces = pieces_random(3, &random);
        const cube_state state = pieces_to_state(&pieces, 3);
        const rubik_cube cube = cube_to_public(&state, scheme_western());
        const int64_t start_ns = system_clock_ns();
        const pid_t child = fork();
        if (child == 0) {
            _exit(list_crosses(&cube) ? EXIT_SUCCESS : EXIT_FAILURE);
        }
        int status = 0;
        if (child < 0 || waitpid(child, &status, 0) < 0 || status != 0) {
            fprintf(stderr, "bench_crosses: no crosses for %s\n", cube.state);
            return EXIT_FAILURE;
        }
        const int64_t ns = system_clock_ns() - start_ns;
        total_ns += ns;
        worst_ns = ns > worst_ns ? ns : worst_ns;
    }
    printf("%d cubes, wall time %.2f ms each, at most %.2f\n", CUBES,
           (double)total_ns / CUBES / NS_PER_MS, (double)worst_ns / NS_PER_MS);
    return EXIT_SUCCESS;
}
