#include "cli/command.h"
#include "cli/own_algorithms.h"
#include "cli/reply.h"
#include "cli/solver.h"
#include "core/platform/system.h"

static exit_status print_scramble(const cli_arguments *arguments, rubik_solver *solver,
                                  uint64_t *seed) {
    rubik_scrambled scrambled;
    rubik_error error;
    const char *cases = arguments->text[OPTION_CASE];
    const char *id = NULL;
    const int size = options_number(arguments, OPTION_SIZE, 0);
    const rubik_status status =
        cases != NULL ? rubik_scramble_case(solver, cases, seed, &scrambled, &id, &error)
                      : rubik_scramble(solver, size, seed, &scrambled, &error);
    if (status != RUBIK_OK) {
        return reply_refuse(arguments, NULL, status, &error);
    }
    if (options_given(arguments, OPTION_JSON)) {
        return reply_json(json_pack("{ssss*ss}", "moves", scrambled.moves, "case", id, "state",
                                    scrambled.cube.state),
                          NULL);
    }
    puts(scrambled.moves);
    return EXIT_DONE;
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
        status = print_scramble(arguments, solver, &seed);
    }
    rubik_solver_destroy(solver);
    return status;
}

const cli_command command_scramble = {
    .name = "scramble",
    .operands = "",
    .summary = "print random-state scrambles",
    .details = "Prints one scramble a line. Every state is equally likely, but for those within\n"
               "1 move of solved, or 3 on a 2x2.\n\n"
               "With --case, each of those cases of CFOP is equally likely, at any angle, and\n"
               "the moves do not give it away. \"rubik-cli cases\" lists them.\n",
    .options = WITH(SIZE) | WITH(CASE) | WITH(COUNT) | WITH(SEED) | WITH(JSON),
    .run = run,
};
