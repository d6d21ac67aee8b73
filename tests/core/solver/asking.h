/* Asks rubik_solve for a problem, and makes the moves that it gives. */
#ifndef TESTS_CORE_SOLVER_ASKING_H
#define TESTS_CORE_SOLVER_ASKING_H

#include "core/solver/solving.h"

typedef struct {
    rubik_status status;
    rubik_error error;
    char moves[4 * GOAL_PLAN_MAX_MOVES];
    int length;
    bool optimal;
    cube_state end;
} solver_answer;

/* It checks that the length is that of the moves, and that they are all allowed. */
solver_answer ask_solver(rubik_solver *solver, const cube_state *cube, rubik_solve_options options);

static inline solver_answer ask(const cube_state *cube, rubik_solve_options options) {
    return ask_solver(shared_solver(), cube, options);
}

/* Every amount of the moves that are named, which R2 alone has only one of. Returns how many. */
int moves_allowed_by(const char *names, int size, cube_move moves[PROBLEM_MAX_MOVES]);

/* The cube after so many of them at random. */
cube_state cube_mixed(cube_state cube, const char *names, int count, random_source *random);

#endif
