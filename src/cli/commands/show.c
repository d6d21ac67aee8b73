#include "cli/console.h"
#include "cli/cubes.h"

#include <stdlib.h>

static exit_status run(const cli_arguments *arguments) {
    rubik_cube cube;
    if (!read_cube_argument(arguments, arguments->operands[0], NULL, &cube)) {
        return EXIT_REFUSED;
    }
    const char *no_colour = getenv("NO_COLOR");
    const bool coloured = is_terminal(stdout) && (no_colour == NULL || no_colour[0] == '\0');
    char net[RUBIK_NET_CAPACITY];
    rubik_error error;
    if (rubik_format_net(&cube, coloured ? RUBIK_NET_ANSI : RUBIK_NET_PLAIN, net, sizeof net,
                         &error) != RUBIK_OK) {
        complain_of_error(NULL, &error);
        return EXIT_REFUSED;
    }
    fputs(net, stdout);
    return EXIT_DONE;
}

const cli_command show_command = {
    .name = "show",
    .operands = "CUBE",
    .summary = "print a cube unfolded",
    .details = "Prints the net, in colour on a terminal unless NO_COLOR is set. What it prints\n"
               "can be read back as a CUBE.\n",
    .options = WITH(SIZE),
    .fewest_operands = 1,
    .most_operands = 1,
    .run = run,
};
