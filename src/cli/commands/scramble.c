#include "cli/command.h"
#include "cli/own_algorithms.h"
#include "cli/reply.h"
#include "cli/solver.h"
#include "core/platform/system.h"

/* `id` is NULL unless it is for a case. */
static exit_status print_scramble(const cli_arguments *arguments, const char *moves, const char *id,
                                  const char *state) {
    if (options_given(arguments, OPTION_JSON)) {
        return reply_json(json_pack("{ssss*ss}", "moves", moves, "case", id, "state", state), NULL);
    }
    puts(moves);
    return EXIT_DONE;
}

static exit_status scramble_case(const cli_arguments *arguments, rubik_solver *solver,
                                 uint64_t *seed) {
    rubik_scrambled scrambled;
    rubik_error error;
    const char *id = NULL;
    const rubik_status status =
        rubik_scramble_case(solver, arguments->text[OPTION_CASE], seed, &scrambled, &id, &error);
    return status == RUBIK_OK ? print_scramble(arguments, scrambled.moves, id, scrambled.cube.state)
                              : reply_refuse(arguments, NULL, status, &error);
}

static exit_status scramble_cube(const cli_arguments *arguments, rubik_solver *solver,
                                 uint64_t *seed) {
    char *moves = NULL;
    rubik_puzzle *puzzle = NULL;
    rubik_error error;
    const rubik_status status = rubik_puzzle_scramble(
        solver, options_number(arguments, OPTION_SIZE, 0), seed, &moves, &puzzle, &error);
    const exit_status done =
        status == RUBIK_OK ? print_scramble(arguments, moves, NULL, rubik_puzzle_state(puzzle))
                           : reply_refuse(arguments, NULL, status, &error);
    rubik_text_free(moves);
    rubik_puzzle_destroy(puzzle);
    return done;
}

static exit_status run(const cli_arguments *arguments) {
    if (options_given(arguments, OPTION_CASE) && options_number(arguments, OPTION_SIZE, 3) != 3) {
        console_error("--case is for a 3x3");
        return EXIT_USAGE;
    }
    if (!cli_cases_check(arguments->text[OPTION_CASE])) {
        return EXIT_USAGE;
    }
    rubik_solver *solver = cli_solver_open(arguments);
    if (solver == NULL) {
        return EXIT_REFUSED;
    }
    const uint64_t count =
        options_given(arguments, OPTION_COUNT) ? arguments->number[OPTION_COUNT] : 1;
    uint64_t seed = options_given(arguments, OPTION_SEED) ? arguments->number[OPTION_SEED]
                                                          : system_random_seed();
    exit_status status = EXIT_DONE;
    for (uint64_t i = 0; i < count && status == EXIT_DONE && console_flush(); i++) {
        status = options_given(arguments, OPTION_CASE) ? scramble_case(arguments, solver, &seed)
                                                       : scramble_cube(arguments, solver, &seed);
    }
    rubik_solver_destroy(solver);
    return status;
}

const cli_command command_scramble = {
    .name = "scramble",
    .operands = "",
    .summary = "print scrambles",
    .details = "Prints one scramble a line. Every state is equally likely, but for those within\n"
               "1 move of solved, or 3 on a 2x2. From the 5x5 up, they are the WCA's 60, 80 or\n"
               "100 random moves.\n\n"
               "With --case, each of those cases of CFOP is equally likely, at any angle, and\n"
               "the moves do not give it away. \"rubik-cli cases\" lists them.\n",
    .options = WITH(SIZE) | WITH(CASE) | WITH(COUNT) | WITH(SEED) | WITH(JSON),
    .run = run,
};
