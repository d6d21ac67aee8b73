#include "cli/console.h"
#include "cli/cubes.h"
#include "cli/solving.h"

static exit_status run(const cli_arguments *arguments) {
    rubik_cube cube;
    if (!read_cube_argument(arguments, arguments->operands[0], NULL, &cube)) {
        return EXIT_REFUSED;
    }
    rubik_solver *solver = open_solver();
    if (solver == NULL) {
        return EXIT_REFUSED;
    }
    progress_line progress;
    progress_start(&progress);
    const rubik_solve_options options = {
        .method = (rubik_method)option_number(arguments, OPTION_METHOD, RUBIK_METHOD_SHORTEST),
        .progress = progress_report,
        .context = &progress};
    rubik_solution *solution = NULL;
    rubik_error error;
    const rubik_status status = solve_watched(solver, &cube, options, &solution, &error);
    progress_clear(&progress);
    if (status == RUBIK_OK) {
        puts(rubik_solution_hint(solution));
    } else {
        complain_of_error(NULL, &error);
    }
    rubik_solution_destroy(solution);
    rubik_solver_destroy(solver);
    return status == RUBIK_OK ? EXIT_DONE : EXIT_REFUSED;
}

const cli_command hint_command = {
    .name = "hint",
    .operands = "CUBE",
    .summary = "print the next move of a solution",
    .details = "Prints the next move in words, and how many are left. It says \"shortest\" only\n"
               "when that is proven.\n",
    .options = WITH(SIZE) | WITH(METHOD),
    .fewest_operands = 1,
    .most_operands = 1,
    .run = run,
};
