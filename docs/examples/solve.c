/* Solving with progress and cancel: shortens a solution for a while, unless Ctrl+C stops it.
 *
 *     solve "R U R' F2 D" [MILLISECONDS]
 *
 * The cube is moves for a 3x3, or a state of any size. */
#include <rubik/rubik.h>

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

static volatile sig_atomic_t interrupted;

static void on_interrupt(int signal_number) {
    interrupted = signal_number;
}

static bool on_progress(void *context, const rubik_progress *progress) {
    int *shown = context;
    if (progress->activity == RUBIK_SEARCHING && progress->best_length != *shown) {
        *shown = progress->best_length;
        fprintf(stderr, "at most %d moves, at least %d\n", *shown, progress->lower_bound);
    }
    return !interrupted;
}

static rubik_status solve(const rubik_puzzle *cube, int time_ms, rubik_error *error) {
    rubik_solver *solver = NULL;
    rubik_status status = rubik_solver_create(NULL, &solver, error);
    if (status != RUBIK_OK) {
        return status;
    }
    int shown = -1;
    const rubik_solve_options options = {
        .struct_size = sizeof options,
        .time_ms = time_ms,
        .progress = on_progress,
        .context = &shown,
    };
    rubik_solution *solution = NULL;
    status = rubik_puzzle_solve(solver, cube, &options, &solution, error);
    if (status == RUBIK_OK) {
        printf("%s\n", rubik_solution_moves(solution));
    }
    rubik_solution_destroy(solution);
    rubik_solver_destroy(solver);
    return status;
}

int main(int argc, char **argv) {
    const long time_ms = argc == 3 ? strtol(argv[2], NULL, 10) : 1000;
    if (argc < 2 || argc > 3 || time_ms < 1 || time_ms > INT32_MAX) {
        fputs("usage: solve CUBE [MILLISECONDS]\n", stderr);
        return 2;
    }
    signal(SIGINT, on_interrupt);

    rubik_puzzle *cube = NULL;
    rubik_error error;
    rubik_status status = rubik_puzzle_read(argv[1], NULL, &cube, &error);
    if (status == RUBIK_OK) {
        status = solve(cube, (int)time_ms, &error);
    }
    rubik_puzzle_destroy(cube);
    if (status != RUBIK_OK) {
        fprintf(stderr, "%s: %s\n", rubik_status_text(status), error.message);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
