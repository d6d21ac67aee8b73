#include "cli/console.h"
#include "cli/cubes.h"

/* A line costs less to make than to write, so they are written together whenever input runs out. */
static void flush_before_waiting(void *context) {
    (void)context;
    console_flush();
}

static exit_status run(const cli_arguments *arguments) {
    rubik_cube from;
    source_options options = {.before_reading = flush_before_waiting};
    if (options_given(arguments, OPTION_FROM)) {
        if (!cubes_read_argument(arguments, arguments->text[OPTION_FROM], "--from", &from)) {
            return EXIT_REFUSED;
        }
        options.from = &from;
    }
    cube_source *source = cubes_open(arguments, options);
    if (source == NULL) {
        return EXIT_REFUSED;
    }
    exit_status status = EXIT_DONE;
    for (const source_cube *cube; !ferror(stdout) && (cube = cube_source_next(source)) != NULL;) {
        if (cube->status == RUBIK_OK) {
            puts(cube->result.state);
            cubes_report_note(arguments, cube->line, cube->reading.note);
        } else {
            cubes_report_error(arguments, &cube->error);
            status = EXIT_REFUSED;
        }
    }
    console_flush();
    cubes_close(arguments, source);
    return status;
}

const cli_command command_apply = {
    .name = "apply",
    .operands = "MOVES",
    .summary = "print the state that some moves give",
    .details = "Prints the state after the moves: 54 letters, or 24 for a 2x2. Given a state in\n"
               "any form that can be read, it prints that in the same letters.\n",
    .options = WITH(FILE) | WITH(BLOCKS) | WITH(FROM) | WITH(SIZE),
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
