#include "cli/command.h"
#include "cli/console.h"
#include "cli/solver.h"
#include "core/platform/system.h"

static exit_status run(const cli_arguments *arguments) {
    rubik_solver *solver = cli_solver_open();
    if (solver == NULL) {
        return EXIT_REFUSED;
    }
    const uint64_t count =
        options_given(arguments, OPTION_COUNT) ? arguments->number[OPTION_COUNT] : 1;
    uint64_t seed = options_given(arguments, OPTION_SEED) ? arguments->number[OPTION_SEED]
                                                          : system_random_seed();
    rubik_status status = RUBIK_OK;
    rubik_error error;
    for (uint64_t i = 0; i < count && status == RUBIK_OK && console_flush(); i++) {
        rubik_scrambled scrambled;
        status = rubik_scramble(solver, options_number(arguments, OPTION_SIZE, 0), &seed,
                                &scrambled, &error);
        if (status == RUBIK_OK) {
            puts(scrambled.moves);
        }
    }
    rubik_solver_destroy(solver);
    return status == RUBIK_OK ? EXIT_DONE : console_report(NULL, &error);
}

const cli_command command_scramble = {
    .name = "scramble",
    .operands = "",
    .summary = "print random-state scrambles",
    .details = "Prints one scramble a line. Every state is equally likely, but for those within\n"
               "1 move of solved, or 3 on a 2x2.\n",
    .options = WITH(SIZE) | WITH(COUNT) | WITH(SEED),
    .run = run,
};
