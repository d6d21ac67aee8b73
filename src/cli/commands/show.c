#include "cli/cubes.h"
#include "cli/reply.h"

#include <stdlib.h>

static exit_status run(const cli_arguments *arguments) {
    cli_cube cube;
    const exit_status status = cubes_read_operand(arguments, &cube);
    if (status != EXIT_DONE) {
        return status;
    }
    const char *no_colour = getenv("NO_COLOR");
    const bool as_json = options_given(arguments, OPTION_JSON);
    const bool coloured =
        !as_json && stream_is_terminal(stdout) && (no_colour == NULL || no_colour[0] == '\0');
    char *net = NULL;
    cube.status = rubik_puzzle_net(cube.puzzle, coloured ? RUBIK_NET_ANSI : RUBIK_NET_PLAIN, &net,
                                   &cube.error);
    json_t *object = NULL;
    if (cube.status == RUBIK_OK && as_json) {
        object = reply_with(cubes_json(&cube), "net", json_string(net));
    } else if (cube.status == RUBIK_OK) {
        fputs(net, stdout);
    }
    rubik_text_free(net);
    return cubes_answer(arguments, &cube, NULL, object);
}

const cli_command command_show = {
    .name = "show",
    .operands = "CUBE",
    .summary = "print a cube unfolded",
    .details = "Prints the net, in colour on a terminal unless NO_COLOR is set. What it prints\n"
               "can be read back as a CUBE.\n",
    .options = CUBE_OPTIONS | WITH(JSON),
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
