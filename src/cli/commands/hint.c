#include "cli/console.h"
#include "cli/cubes.h"
#include "cli/solver.h"

static exit_status run(const cli_arguments *arguments) {
    rubik_cube cube;
    if (!cubes_read_argument(arguments, arguments->operands[0], NULL, &cube)) {
        return EXIT_REFUSED;
    }
    rubik_solver *solver = cli_solver_open();
    if (solver == NULL) {
        return EXIT_REFUSED;
    }
    cli_progress progress;
    cli_progress_start(&progress);
    const rubik_solve_options options = {
        .method = (rubik_method)options_number(arguments, OPTION_METHOD, RUBIK_METHOD_SHORTEST),
        .progress = cli_progress_report,
        .context = &progress};
    rubik_solution *solution = NULL;
    rubik_error error;
    const rubik_status status = cli_solve(solver, &cube, options, &solution, &error);
    cli_progress_clear(&progress);
    if (status == RUBIK_OK) {
        puts(rubik_solution_hint(solution));
    }
    rubik_solution_destroy(solution);
    rubik_solver_destroy(solver);
    return status == RUBIK_OK ? EXIT_DONE : console_report(NULL, &error);
}

const cli_command command_hint = {
    .name = "hint",
    .operands = "CUBE",
    .summary = "print the next move of a solution",
    .details = "Prints the next move in words, and how many are left. It says \"shortest\" only\n"
               "when that is proven.\n",
    .options = WITH(SIZE) | WITH(METHOD),
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
