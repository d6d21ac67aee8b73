/* The functions of rubik.h that make a solver, scramble with it and manage its tables. */
#include "core/solver/solver.h"

#include "core/api/options.h"
#include "core/text/move_words.h"
#include "core/text/public_cube.h"

rubik_status rubik_solver_create(const rubik_solver_options *options, rubik_solver **solver,
                                 rubik_error *error) {
    if (solver == NULL) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "there is nowhere to put the solver");
    }
    rubik_solver_options chosen;
    const rubik_status status = api_copy_options(&chosen, sizeof chosen, options, error);
    return status == RUBIK_OK ? solver_create(&chosen, solver, error) : status;
}

void rubik_solver_destroy(rubik_solver *solver) {
    solver_destroy(solver);
}

rubik_status rubik_scramble(rubik_solver *solver, int size, uint64_t *seed,
                            rubik_scrambled *scrambled, rubik_error *error) {
    if (solver == NULL || seed == NULL || scrambled == NULL) {
        return error_set(error, RUBIK_BAD_ARGUMENT,
                         "a scramble needs a solver, a seed and a place");
    }
    if (size != 0 && size != 2 && size != 3) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "the size must be 2 or 3, not %d", size);
    }
    size = size == 0 ? 3 : size;
    random_source random = {*seed};
    cube_plan scramble = {0};
    const rubik_status status = solver_scramble(solver, size, &random, &scramble, error);
    if (status != RUBIK_OK) {
        return status;
    }
    cube_state cube = cube_fresh(size);
    cube_apply_all(&cube, scramble.moves, (size_t)scramble.length);
    *scrambled = (rubik_scrambled){.cube = cube_to_public(&cube, scheme_western())};
    text_moves(scramble.moves, (size_t)scramble.length, scrambled->moves, sizeof scrambled->moves);
    *seed = random.state;
    return RUBIK_OK;
}

bool rubik_tables_list(rubik_solver *solver, size_t index, rubik_table_set *set) {
    if (solver == NULL || set == NULL || index >= TABLE_SET_COUNT) {
        return false;
    }
    *set = solver_describe_tables(solver, (table_set)index);
    return true;
}

rubik_status rubik_tables_build(rubik_solver *solver, const char *name,
                                const rubik_build_options *options, rubik_error *error) {
    rubik_build_options chosen;
    const rubik_status status = api_copy_options(&chosen, sizeof chosen, options, error);
    if (status != RUBIK_OK) {
        return status;
    }
    if (solver == NULL || chosen.threads < 0) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "%s",
                         solver == NULL ? "there is no solver" : "threads cannot be negative");
    }
    const table_set set = name != NULL ? solver_find_tables(name) : TABLES_DEFAULT;
    if (set == TABLE_SET_COUNT) {
        return error_set(error, RUBIK_BAD_ARGUMENT,
                         "there is no such set of tables: choose small, default or large");
    }
    const solver_effort effort = {chosen.threads, false, chosen.progress, chosen.context};
    return solver_build_tables(solver, set, &effort, error);
}

rubik_status rubik_tables_clear(rubik_solver *solver, uint64_t *bytes_freed, rubik_error *error) {
    if (solver == NULL) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "there is no solver");
    }
    return solver_clear_tables(solver, bytes_freed, error);
}
