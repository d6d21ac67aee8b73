/* The solvers, on plain values. Any number of threads may call these on one solver at once, and a
 * long call never holds up a short one. */
#ifndef CORE_SOLVER_SOLVER_H
#define CORE_SOLVER_SOLVER_H

#include "core/base/random.h"
#include "core/cube/state.h"
#include "core/solver/request.h"

/* Instant, and loads nothing. No argument but `error` may be NULL, and struct_size is not read. */
rubik_status solver_create(const rubik_solver_options *options, rubik_solver **solver,
                           rubik_error *error);
/* Accepts NULL. */
void solver_destroy(rubik_solver *solver);

/* Gives a first plan at once, shortens it, and then proves it. RUBIK_OK means that `plan` is the
 * best found when the search ended, whether or not it is short enough or proven. An impossible
 * cube is RUBIK_IMPOSSIBLE_CUBE. */
rubik_status solver_search(rubik_solver *solver, const cube_state *cube,
                           const solver_request *request, cube_plan *plan, rubik_error *error);

/* The same for any problem, by the solver that suits it. One that has no solution is
 * RUBIK_UNREACHABLE. A goal that is met already gives an empty plan. A big cube may have a target
 * with no blanks; any other problem for it is RUBIK_BAD_ARGUMENT. */
rubik_status solver_reach(rubik_solver *solver, const cube_state *cube, const cube_problem *problem,
                          const goal_request *request, goal_plan *plan, rubik_error *error);

/* Face turns that take a fresh cube to a random state, at least 2 moves from solved (4 on a 2x2).
 * For a 2x2 they are always 11 of R, U and F. They depend on `random` alone. It takes a millisecond
 * or two, and about 0.15 s the first time. A 4x4's is of a random state too, and takes some tens of
 * milliseconds. A larger cube gets the WCA's 60, 80 or 100 random moves. */
rubik_status solver_scramble(rubik_solver *solver, int size, random_source *random,
                             cube_plan *scramble, rubik_error *error);

/* Face turns that take a fresh cube exactly `distance` moves from solved, from 1 to
 * solver_exact_distance. Their inverse is a shortest solution. They depend on `random`
 * alone. */
rubik_status solver_scramble_exactly(rubik_solver *solver, int size, int distance,
                                     random_source *random, cube_plan *scramble,
                                     rubik_error *error);

/* Face turns that take a fresh cube to a legal 3x3, and do not show how near to solved that is:
 * they are always SOLVER_DISGUISED_LENGTH, and differ with `random`. */
enum { SOLVER_DISGUISED_LENGTH = 22 };
rubik_status solver_scramble_to(rubik_solver *solver, const cube_state *cube, random_source *random,
                                cube_plan *scramble, rubik_error *error);

typedef enum {
    TABLES_SMALL,
    TABLES_DEFAULT,
    TABLES_LARGE,
    TABLES_4X4,
    TABLES_5X5, /* and for the 6x6 and 7x7 */
    TABLE_SET_COUNT
} table_set;

/* The set that is worth offering to somebody with a cube of this size. */
static inline table_set solver_tables_for_size(int size) {
    return size <= 3 ? TABLES_DEFAULT : size == 4 ? TABLES_4X4 : TABLES_5X5;
}

/* TABLE_SET_COUNT if no set has this name. */
table_set solver_find_tables(const char *name);

/* It reads a few file headers at most. */
rubik_table_set solver_describe_tables(rubik_solver *solver, table_set set);

/* Whether the set is cached or in memory. It reads a few file headers at most. */
bool solver_tables_ready(rubik_solver *solver, table_set set);

/* As rubik_tables_build. A search that is running soon starts to use the new tables. */
rubik_status solver_build_tables(rubik_solver *solver, table_set set, const solver_effort *effort,
                                 rubik_error *error);

/* As rubik_tables_clear. */
rubik_status solver_clear_tables(rubik_solver *solver, uint64_t *bytes_freed, rubik_error *error);

/* Gives back the memory of large tables that are cached and not in use. For an idle program. */
void solver_trim(rubik_solver *solver);

#endif
