/* The functions of rubik.h for a solver, its scrambles and its tables. */
#include "core/solver/solver.h"
#include "core/api/options.h"
#include "core/api/puzzle.h"

#include "core/teach/cfop/case_choice.h"
#include "core/teach/cfop/case_scramble.h"
#include "core/text/move_words.h"

#include <stdlib.h>

rubik_status rubik_solver_create(const rubik_solver_options *options, rubik_solver **solver,
                                 rubik_error *error) {
    if (solver == NULL) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "there is nowhere to put the solver");
    }
    rubik_solver_options chosen;
    const rubik_status status = options_copy(&chosen, sizeof chosen, options, error);
    return status == RUBIK_OK ? solver_create(&chosen, solver, error) : status;
}

void rubik_solver_destroy(rubik_solver *solver) {
    solver_destroy(solver);
}

static coloured_cube fresh_after(const cube_plan *scramble, int size) {
    coloured_cube cube = {cube_fresh(size), scheme_western()};
    cube_apply_all(&cube.state, scramble->moves, (size_t)scramble->length);
    return cube;
}

static rubik_scrambled scrambled_by(const cube_plan *scramble, int size) {
    const coloured_cube cube = fresh_after(scramble, size);
    rubik_scrambled scrambled = {.cube = cube_to_public(&cube.state, cube.scheme)};
    text_moves(scramble->moves, (size_t)scramble->length, scrambled.moves, sizeof scrambled.moves);
    return scrambled;
}

static rubik_status refuse_scramble(rubik_error *error) {
    return error_set(error, RUBIK_BAD_ARGUMENT, "a scramble needs a solver, a seed and a place");
}

/* A size of 0 becomes 3. */
static rubik_status find_scramble(rubik_solver *solver, int *size, random_source *random,
                                  cube_plan *scramble, rubik_error *error) {
    const rubik_status status = puzzle_check_size(*size, error);
    *size = *size == 0 ? 3 : *size;
    return status == RUBIK_OK ? solver_scramble(solver, *size, random, scramble, error) : status;
}

rubik_status rubik_scramble(rubik_solver *solver, int size, uint64_t *seed,
                            rubik_scrambled *scrambled, rubik_error *error) {
    if (solver == NULL || seed == NULL || scrambled == NULL) {
        return refuse_scramble(error);
    }
    if (puzzle_needs_handle(size)) {
        return puzzle_refuse_size(RUBIK_BAD_ARGUMENT, size, "rubik_puzzle_scramble", error);
    }
    random_source random = {*seed};
    cube_plan scramble = {0};
    const rubik_status status = find_scramble(solver, &size, &random, &scramble, error);
    if (status != RUBIK_OK) {
        return status;
    }
    *scrambled = scrambled_by(&scramble, size);
    *seed = random.state;
    return RUBIK_OK;
}

rubik_status rubik_puzzle_scramble(rubik_solver *solver, int size, uint64_t *seed, char **moves,
                                   rubik_puzzle **puzzle, rubik_error *error) {
    if (solver == NULL || seed == NULL || moves == NULL) {
        return refuse_scramble(error);
    }
    random_source random = {*seed};
    cube_plan scramble = {0};
    rubik_status status = find_scramble(solver, &size, &random, &scramble, error);
    if (status != RUBIK_OK) {
        return status;
    }
    char *text = text_moves_allocated(scramble.moves, (size_t)scramble.length);
    if (text == NULL) {
        return error_no_memory(error);
    }
    const coloured_cube cube = fresh_after(&scramble, size);
    if (puzzle != NULL && (status = puzzle_create(&cube, puzzle, error)) != RUBIK_OK) {
        free(text);
        return status;
    }
    *moves = text;
    *seed = random.state;
    return RUBIK_OK;
}

rubik_status rubik_scramble_case(rubik_solver *solver, const char *cases, uint64_t *seed,
                                 rubik_scrambled *scrambled, const char **id, rubik_error *error) {
    if (solver == NULL || cases == NULL || seed == NULL || scrambled == NULL) {
        return error_set(error, RUBIK_BAD_ARGUMENT,
                         "a scramble needs a solver, cases, a seed and a place");
    }
    case_choice choice;
    rubik_status status = case_choice_read(cases, &choice, error);
    if (status != RUBIK_OK) {
        return status;
    }
    random_source random = {*seed};
    const cfop_case *known = choice.cases[random_below(&random, (uint32_t)choice.count)];
    cube_plan scramble = {0};
    status = case_scramble(solver, known, &random, &scramble, error);
    if (status != RUBIK_OK) {
        return status;
    }
    *scrambled = scrambled_by(&scramble, 3);
    *seed = random.state;
    if (id != NULL) {
        *id = known->id;
    }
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
    const rubik_status status = options_copy(&chosen, sizeof chosen, options, error);
    if (status != RUBIK_OK) {
        return status;
    }
    if (solver == NULL || chosen.threads < 0) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "%s",
                         solver == NULL ? "there is no solver" : "threads cannot be negative");
    }
    const table_set set = name != NULL ? solver_find_tables(name) : TABLES_DEFAULT;
    if (set == TABLE_SET_COUNT) {
        return error_set(
            error, RUBIK_BAD_ARGUMENT,
            "there is no such set of tables: choose small, default, large, 4x4 or 5x5");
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
