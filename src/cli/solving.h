/* Solves each cube that a command is given, on a pipeline, and prints the answers in order. */
#ifndef CLI_SOLVING_H
#define CLI_SOLVING_H

#include "cli/command.h"

/* Those that ask for something other than one solution of the whole cube in face turns. */
#define PROBLEM_OPTIONS                                                                            \
    (WITH(GOAL) | WITH(COLOUR) | WITH(TO) | WITH(MOVES) | WITH(METRIC) | WITH(ALL))

/* The callbacks and the threads of `options` are set here. */
exit_status solving_run(const cli_arguments *arguments, const rubik_solve_options *options);

#endif
