/* The solver as the command line runs it: with the user's cache, its messages on standard error,
 * and a line of progress. */
#ifndef CLI_SOLVER_H
#define CLI_SOLVER_H

#include "cli/options.h"

#include <rubik/rubik.h>

#include <stdatomic.h>

/* One line of progress on a terminal, for work that takes a while. Threads may share it. */
typedef struct {
    bool visible;
    atomic_int_fast64_t next_ms; /* when to draw next */
    atomic_bool drawn;
    atomic_bool stopped;      /* set it to cancel the work */
    atomic_size_t cubes_done; /* of a file */
} cli_progress;

void cli_progress_start(cli_progress *line);

/* A rubik_progress_callback whose context is a cli_progress. It also cancels on Ctrl+C. */
bool cli_progress_report(void *context, const rubik_progress *progress);

/* Call it before anything else is printed. */
void cli_progress_clear(cli_progress *line);

/* The same, for results that come while the work goes on: the line waits until they pause. */
void cli_progress_postpone(cli_progress *line);

/* Call it before any thread starts. NULL after an error message. With no cache folder it works from
 * memory. */
rubik_solver *cli_solver_open(const cli_arguments *arguments);

/* rubik_puzzle_solve, with Ctrl+C held off. The options' callback must call cli_progress_report,
 * which stops the search on Ctrl+C. */
rubik_status cli_solve(rubik_solver *solver, const rubik_puzzle *cube, rubik_solve_options options,
                       rubik_solution **solution, rubik_error *error);

#endif
