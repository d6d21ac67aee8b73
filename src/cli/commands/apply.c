#include "cli/console.h"
#include "cli/cubes.h"

/* A line costs less to make than to write, so they are written together whenever input runs out. */
static void flush_before_waiting(void *context) {
    (void)context;
    console_flush();
}

static exit_status run(const cli_arguments *arguments) {
    cli_cubes cubes;
    exit_status status = cubes_open(&cubes, arguments, flush_before_waiting);
    if (status != EXIT_DONE) {
        return status;
    }
    for (cli_cube cube; !ferror(stdout) && cubes_next(&cubes, &cube);) {
        const bool as_json = cube.status == RUBIK_OK && options_given(arguments, OPTION_JSON);
        if (cubes_answer(arguments, &cube, cube.state.text, as_json ? cubes_json(&cube) : NULL) !=
            EXIT_DONE) {
            status = EXIT_REFUSED;
        }
    }
    console_flush();
    cubes_close(&cubes);
    return status;
}

const cli_command command_apply = {
    .name = "apply",
    .operands = "MOVES",
    .summary = "print the state that some moves give",
    .details = "Prints the state after the moves: a letter for each sticker, so 54 for a 3x3.\n"
               "Given a state in any form that can be read, it prints that in the same letters.\n",
    .options = WITH(FILE) | WITH(BLOCKS) | WITH(FROM) | CUBE_OPTIONS | WITH(JSON),
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
