/* The longer ways to print a solution. */
#ifndef CLI_SOLUTION_H
#define CLI_SOLUTION_H

#include "cli/console.h"

/* Its moves, its length, whether it is optimal and the size of its cube, and `by_stages` its steps
 * too. */
json_t *solution_json(const rubik_solution *solution, int size, bool by_stages);

/* Each step with its reason, under the name of its stage. */
void solution_print_lesson(const rubik_solution *solution, bool is_big);

#endif
