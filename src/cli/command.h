/* A subcommand. To add one: a file in commands/, its name here, and a place in main.c's list. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "cli/console.h"
#include "cli/options.h"

typedef struct {
    const char *name;
    const char *operands; /* as the usage line shows them */
    const char *summary;
    const char *details;
    option_set options;
    int min_operands, max_operands; /* --file stands for the one operand */
    exit_status (*run)(const cli_arguments *arguments);
} cli_command;

extern const cli_command command_alg, command_apply, command_cases, command_review, command_hint,
    command_image, command_rotate, command_scan, command_scramble, command_show, command_solve,
    command_tables, command_times;

#endif
