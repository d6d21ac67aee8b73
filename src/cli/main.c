/* rubik-cli: finds the subcommand, checks its usage, runs it, and checks that its output was
 * written. */
#include "cli/command.h"
#include "cli/console.h"
#include "core/platform/files.h"
#include "core/platform/interrupt.h"
#include "core/platform/program.h"

#include <string.h>

#define INTERRUPTED "rubik-cli: interrupted\n"

static const cli_command *const commands[] = {&command_solve,    &command_hint,
                                              &command_scramble, &command_apply,
                                              &command_show,     &command_image,
                                              &command_alg,      &command_rotate,
                                              &command_scan,     &command_cases,
                                              &command_review,   &command_times,
                                              &command_tables,   NULL};

static void print_overview(FILE *stream) {
    fputs("Usage: rubik-cli COMMAND [ARGUMENT]... [OPTION]...\n"
          "Scans, turns, scrambles and solves cubes from 2x2 to 7x7.\n\nCommands:\n",
          stream);
    for (const cli_command *const *command = commands; *command != NULL; command++) {
        fprintf(stream, "  %-9s %s\n", (*command)->name, (*command)->summary);
    }
    fputs("\nOptions:\n"
          "  --help     show this help; after a command, that command's\n"
          "  --version  show the version\n\n"
          "A CUBE is moves that are made on a fresh cube, or all its stickers in the face\n"
          "order U R F D L B. Put it in quotes: rubik-cli solve \"R U2 F'\"\n\n"
          "Exit status: 0 done, 1 input refused or limits not met, 2 wrong usage.\n",
          stream);
}

static void print_help(const cli_command *command) {
    printf("Usage: rubik-cli %s %s%s[OPTION]...\n%s\nOptions:\n", command->name, command->operands,
           command->operands[0] != '\0' ? " " : "", command->details);
    options_print_help(command->options | WITH(HELP));
}

static bool check_operands(const cli_command *command, const cli_arguments *arguments) {
    const int count = arguments->operand_count;
    if (options_given(arguments, OPTION_FILE)) {
        if (count > 0) {
            console_error("%s takes %s or --file, not both", command->name, command->operands);
        }
        return count == 0;
    }
    if (options_given(arguments, OPTION_BLOCKS)) {
        console_error("--blocks needs --file");
    } else if (count < command->min_operands) {
        console_error("%s needs %s", command->name, command->operands);
    } else if (count > command->max_operands && command->max_operands == 0) {
        console_error("%s takes only options, not \"%.60s\"", command->name,
                      arguments->operands[0]);
    } else if (count > command->max_operands) {
        /* Joining them would hide that the shell has eaten the primes of R' U'. */
        console_error("too many arguments: %s takes %s, with quotes round anything that has spaces",
                      command->name, command->operands);
    } else {
        return true;
    }
    return false;
}

static exit_status run_command(const cli_command *command, int count, char **words) {
    cli_arguments arguments;
    exit_status status = EXIT_USAGE;
    const bool parsed = options_parse(count, words, command->options | WITH(HELP), &arguments);
    if (parsed && options_given(&arguments, OPTION_HELP)) {
        print_help(command);
        status = EXIT_DONE;
    } else if (parsed && check_operands(command, &arguments)) {
        status = command->run(&arguments);
    }
    if (status == EXIT_USAGE) {
        fprintf(stderr, "Try \"rubik-cli %s --help\".\n", command->name);
    }
    return status;
}

static const cli_command *find_command(const char *name) {
    const cli_command *const *command = commands;
    while (*command != NULL && strcmp((*command)->name, name) != 0) {
        command++;
    }
    return *command;
}

static exit_status dispatch(int count, char **words) {
    if (count < 1) {
        print_overview(stderr);
        return EXIT_USAGE;
    }
    const bool asks_help = strcmp(words[0], "--help") == 0 || strcmp(words[0], "-h") == 0 ||
                           strcmp(words[0], "help") == 0;
    const char *name = asks_help && count > 1 ? words[1] : words[0];
    const cli_command *command = find_command(name);
    if (command != NULL && !asks_help) {
        return run_command(command, count, words);
    }
    if (command != NULL) {
        print_help(command);
    } else if (asks_help && count == 1) {
        print_overview(stdout);
    } else if (strcmp(name, "--version") == 0) {
        printf("rubik-cli %s\n", rubik_version());
    } else {
        console_error("there is no command \"%.60s\"", name);
        fputs("Try \"rubik-cli --help\".\n", stderr);
        return EXIT_USAGE;
    }
    return EXIT_DONE;
}

int main(int argc, char **argv) {
    const int failure = program_start(PROGRAM_FOR_TERMINAL, &argc, &argv);
    if (failure != 0) {
        console_error("cannot start: %s", files_explain(failure).text);
        return EXIT_REFUSED;
    }
    interrupt_install(stream_is_terminal(stderr) ? CLEAR_LINE INTERRUPTED : INTERRUPTED);
    const exit_status status = dispatch(argc - 1, argv + 1);
    return (int)(console_flush() ? status : EXIT_REFUSED);
}
