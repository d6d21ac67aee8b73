/* The solver as the command line sets it up: the user's cache, and messages on standard error. */
#ifndef CLI_SOLVING_H
#define CLI_SOLVING_H

#include "cli/progress.h"

/* NULL after a complaint. With no cache folder it works from memory. */
rubik_solver *open_solver(void);

/* rubik_solve, with Ctrl+C left to the options' callback, which must end in progress_report. */
rubik_status solve_watched(rubik_solver *solver, const rubik_cube *cube,
                           rubik_solve_options options, rubik_solution **solution,
                           rubik_error *error);

#endif
