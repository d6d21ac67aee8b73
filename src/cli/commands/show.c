#include "cli/console.h"
#include "cli/cubes.h"

#include <stdlib.h>

static exit_status run(const cli_arguments *arguments) {
    rubik_cube cube;
    if (!cubes_read_argument(arguments, arguments->operands[0], NULL, &cube)) {
        return EXIT_REFUSED;
    }
    const char *no_colour = getenv("NO_COLOR");
    const bool coloured = stream_is_terminal(stdout) && (no_colour == NULL || no_colour[0] == '\0');
    char net[RUBIK_NET_CAPACITY];
    rubik_error error;
    if (rubik_format_net(&cube, coloured ? RUBIK_NET_ANSI : RUBIK_NET_PLAIN, net, sizeof net,
                         &error) != RUBIK_OK) {
        return console_report(NULL, &error);
    }
    fputs(net, stdout);
    return EXIT_DONE;
}

const cli_command command_show = {
    .name = "show",
    .operands = "CUBE",
    .summary = "print a cube unfolded",
    .details = "Prints the net, in colour on a terminal unless NO_COLOR is set. What it prints\n"
               "can be read back as a CUBE.\n",
    .options = WITH(SIZE),
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
