/* The three ways to print a solution. */
#ifndef CLI_ANSWER_H
#define CLI_ANSWER_H

#include <rubik/rubik.h>

void print_moves(const rubik_solution *solution);

/* With "stages" if `by_stages`. False if there is no memory. */
bool print_solution_json(const rubik_solution *solution, bool by_stages);

void print_lesson(const rubik_solution *solution);

#endif
