/* Reads a problem from the texts in rubik_solve_options. */
#ifndef CORE_TEXT_PROBLEM_READER_H
#define CORE_TEXT_PROBLEM_READER_H

#include "core/base/error.h"
#include "core/cube/colours.h"
#include "core/cube/problem.h"

/* `size` and `scheme` are the cube's. An error's place is in its message, since its fields would be
 * taken for a place in the cube's text. */
rubik_status problem_read(const rubik_solve_options *options, int size, cube_scheme scheme,
                          cube_problem *problem, rubik_error *error);

#endif
