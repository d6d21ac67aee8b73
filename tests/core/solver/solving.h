/* What the solver's tests share. */
#ifndef TESTS_CORE_SOLVER_SOLVING_H
#define TESTS_CORE_SOLVER_SOLVING_H

#include "core/solver/optimal/pruning_maker.h"
#include "core/solver/solver.h"
#include "core/solver/solver_private.h"

/* With no cache. It lasts as long as the program, so its tables are made once. */
rubik_solver *shared_solver(void);
const void *shared_table(table_id id);

/* All the messages so far, each with a line break after it. */
typedef struct {
    char text[4096];
} message_log;

/* Its larger pruning tables are scaled down to a moment's work, but are treated as slow ones are.
 * `folder` and `log` may be NULL. */
rubik_solver *small_solver(const char *folder, message_log *log);

/* The caller frees it. */
pruning_table *pruning_of_shape(pruning_shape shape, size_t bytes);

/* Obeys turns_after(). */
turn_list random_turns(int length, random_source *random);
cubies cubies_after(const turn_list *turns);
cubies cubies_named(const char *moves);
cubies random_cubies(random_source *random);
cube_state random_cube(int size, random_source *random);
cube_state cube_turned(const turn_list *turns);

bool turns_solve(const cubies *cube, const turn_list *turns);
bool plan_solves(const cube_state *cube, const cube_plan *plan);

typedef struct {
    cube_state cube;
    int length;
} known_cube;

enum { MOST_KNOWN = 64 };

/* Cubes whose shortest length another program proved, from near to far. Returns how many. */
size_t read_known_cubes(known_cube cubes[MOST_KNOWN]);
cube_state known_cube_at(int length);

/* Whether each turn is one that turns_after() allows. */
bool turn_list_is_canonical(const turn_list *list);

#endif
