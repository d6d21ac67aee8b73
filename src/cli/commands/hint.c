#include "cli/console.h"
#include "cli/cubes.h"
#include "cli/own_algorithms.h"
#include "cli/solver.h"

#include <string.h>

/* "move" is null on a solved cube. */
static json_t *json_hint(const rubik_solution *solution) {
    const char *moves = rubik_solution_moves(solution);
    const size_t first = strcspn(moves, " ");
    return json_pack("{sssosisb}", "hint", rubik_solution_hint(solution), "move",
                     first > 0 ? json_stringn(moves, first) : json_null(), "length",
                     rubik_solution_length(solution), "optimal",
                     rubik_solution_is_optimal(solution));
}

/* What undoes a big cube that was given as moves, or NULL. The caller frees it. */
static char *retrace(const cli_arguments *arguments, const cli_cube *cube) {
    const rubik_read_options options = {.struct_size = sizeof options,
                                        .size = rubik_puzzle_size(cube->puzzle),
                                        .niss = options_given(arguments, OPTION_NISS)};
    char *moves = NULL;
    return cubes_is_big(cube) && rubik_alg_rewrite(arguments->operands[0], RUBIK_REWRITE_INVERT,
                                                   &options, &moves, NULL) == RUBIK_OK
               ? moves
               : NULL;
}

static exit_status give_hint(const cli_arguments *arguments, rubik_method method,
                             const rubik_algorithms *algorithms) {
    cli_cube cube;
    exit_status status = cubes_read_operand(arguments, &cube);
    if (status != EXIT_DONE) {
        return status;
    }
    rubik_solver *solver = cli_solver_open(arguments);
    if (solver == NULL) {
        cubes_free(&cube);
        return EXIT_REFUSED;
    }
    cli_progress progress;
    cli_progress_start(&progress);
    char *known = retrace(arguments, &cube);
    const rubik_solve_options options = {.method = method,
                                         .known = known,
                                         .small_tables = true,
                                         .algorithms = algorithms,
                                         .progress = cli_progress_report,
                                         .context = &progress};
    rubik_solution *solution = NULL;
    cube.status = cli_solve(solver, cube.puzzle, options, &solution, &cube.error);
    rubik_text_free(known);
    cli_progress_clear(&progress);
    const bool as_json = cube.status == RUBIK_OK && options_given(arguments, OPTION_JSON);
    status = cubes_answer(arguments, &cube, rubik_solution_hint(solution),
                          as_json ? json_hint(solution) : NULL);
    rubik_solution_destroy(solution);
    rubik_solver_destroy(solver);
    return status;
}

static exit_status run(const cli_arguments *arguments) {
    const rubik_method method =
        (rubik_method)options_number(arguments, OPTION_METHOD, RUBIK_METHOD_SHORTEST);
    cli_algorithms own = {0};
    const exit_status status = cli_algorithms_read_for(arguments, method, &own);
    return cli_algorithms_finish(
        &own, status == EXIT_DONE ? give_hint(arguments, method, own.algorithms) : status);
}

const cli_command command_hint = {
    .name = "hint",
    .operands = "CUBE",
    .summary = "print the next move of a solution",
    .details = "Prints the next move in words, and how many are left. It says \"shortest\" only\n"
               "when that is proven. It makes no larger tables.\n",
    .options = CUBE_OPTIONS | WITH(METHOD) | WITH(ALGORITHMS) | WITH(JSON),
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
