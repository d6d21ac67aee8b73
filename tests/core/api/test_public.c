/* Solving and scrambling through <rubik/rubik.h>. */
#include "core/base/array.h"
#include "core/solver/solving.h"
#include "core/text/public_cube.h"
#include "support/suite.h"

#include <stdio.h>
#include <string.h>

#define FAR "R U F D L B R' U' F' D' L' B' R2 U2 F2 D2 L2 B2 R U F' L D2"

static rubik_cube parsed(const char *text, int size) {
    rubik_cube cube;
    REQUIRE(rubik_parse(text, size, &cube, NULL) == RUBIK_OK);
    return cube;
}

static rubik_solution *solved(const rubik_cube *cube, rubik_solve_options options) {
    options.struct_size = sizeof options;
    rubik_solution *solution = NULL;
    rubik_cube end;
    REQUIRE(rubik_solve(shared_solver(), cube, &options, &solution, NULL) == RUBIK_OK);
    REQUIRE(rubik_apply(cube, rubik_solution_moves(solution), &end, NULL) == RUBIK_OK);
    CU_ASSERT(rubik_is_solved(&end));
    return solution;
}

static void refused(const rubik_cube *cube, rubik_solve_options options, rubik_status status,
                    const char *words) {
    options.struct_size = sizeof options;
    rubik_solution *solution = NULL;
    rubik_error error = {0};
    CU_ASSERT_EQUAL(rubik_solve(shared_solver(), cube, &options, &solution, &error), status);
    CU_ASSERT_PTR_NULL(solution);
    ASSERT_CONTAINS(error.message, words);
}

static void a_near_cube_gets_its_shortest_solution_and_hint(void) {
    const rubik_cube cube = parsed("F U2 U2 R", 3);
    rubik_solution *solution = solved(&cube, (rubik_solve_options){0});
    ASSERT_TEXT(rubik_solution_moves(solution), "R' F'");
    ASSERT_TEXT(rubik_solution_hint(solution),
                "Hint: R' - right face anticlockwise (2 moves, shortest)");
    CU_ASSERT(rubik_solution_length(solution) == 2);
    CU_ASSERT(rubik_solution_is_optimal(solution));
    CU_ASSERT(rubik_solution_step_count(solution) == 0);
    CU_ASSERT(rubik_solution_step_why(solution, 0) == NULL);
    rubik_solution_destroy(solution);

    const rubik_cube held = parsed("R L'", 2);
    REQUIRE(rubik_solve(shared_solver(), &held, NULL, &solution, NULL) == RUBIK_OK);
    ASSERT_TEXT(rubik_solution_moves(solution), "");
    ASSERT_TEXT(rubik_solution_hint(solution), "Hint: solved");
    rubik_solution_destroy(solution);
}

static void limits_are_met(void) {
    const rubik_cube far = parsed(FAR, 3);
    rubik_solution *solution = solved(&far, (rubik_solve_options){.max_length = 20});
    CU_ASSERT(rubik_solution_length(solution) <= 20);
    CU_ASSERT(!rubik_solution_is_optimal(solution));
    ASSERT_CONTAINS(rubik_solution_hint(solution), "at most)");
    rubik_solution_destroy(solution);

    const cube_state twelve = known_cube_at(12);
    const rubik_cube cube = cube_to_public(&twelve, scheme_western());
    const rubik_solve_options ways[] = {{.optimal = true},
                                        {.optimal = true, .max_length = 20},
                                        {.max_length = 12},
                                        {.time_ms = 100000}};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        solution = solved(&cube, ways[i]);
        CU_ASSERT_EQUAL(rubik_solution_length(solution), 12);
        CU_ASSERT(rubik_solution_is_optimal(solution) || ways[i].max_length == 12);
        rubik_solution_destroy(solution);
    }
}

static bool cancel(void *context, const rubik_progress *progress) {
    (void)context;
    return progress->best_length < 0;
}

static void a_limit_that_cannot_be_met_is_an_error(void) {
    const rubik_cube near = parsed("R U F", 3);
    const rubik_cube pocket = parsed("R U F", 2);
    const rubik_cube far = parsed(FAR, 3);
    refused(&near, (rubik_solve_options){.max_length = 2}, RUBIK_LIMIT_NOT_MET,
            "within 2 moves: this cube needs 3");
    refused(&pocket, (rubik_solve_options){.max_length = 1}, RUBIK_LIMIT_NOT_MET, "within 1 move:");
    refused(&far, (rubik_solve_options){.max_length = 12}, RUBIK_LIMIT_NOT_MET,
            "needs at least 13");
    refused(&far, (rubik_solve_options){.max_length = 12, .optimal = true}, RUBIK_LIMIT_NOT_MET,
            "at least 13");
    refused(&far, (rubik_solve_options){.max_length = 16, .time_ms = 1}, RUBIK_LIMIT_NOT_MET,
            "found in 1 ms");
    refused(&far, (rubik_solve_options){.optimal = true, .time_ms = 1}, RUBIK_LIMIT_NOT_MET,
            "proven shortest in 1 ms");
    refused(&far, (rubik_solve_options){.max_length = 16, .progress = cancel}, RUBIK_CANCELLED,
            "cancelled");
    refused(&far, (rubik_solve_options){.method = RUBIK_METHOD_BEGINNER, .max_length = 20},
            RUBIK_LIMIT_NOT_MET, "more than 20");
}

static void bad_arguments_are_refused(void) {
    rubik_cube cube = parsed("R", 3);
    refused(&cube, (rubik_solve_options){.time_ms = -1}, RUBIK_BAD_ARGUMENT, "negative");
    refused(&cube, (rubik_solve_options){.method = (rubik_method)7}, RUBIK_BAD_ARGUMENT,
            "no method 7");
    refused(&cube, (rubik_solve_options){.method = RUBIK_METHOD_BEGINNER, .optimal = true},
            RUBIK_BAD_ARGUMENT, "never optimal");
    rubik_solution *solution = NULL;
    CU_ASSERT_EQUAL(rubik_solve(NULL, &cube, NULL, &solution, NULL), RUBIK_BAD_ARGUMENT);
    CU_ASSERT_EQUAL(rubik_solve(shared_solver(), NULL, NULL, &solution, NULL), RUBIK_BAD_ARGUMENT);
    CU_ASSERT_EQUAL(rubik_solve(shared_solver(), &cube, &(rubik_solve_options){0}, &solution, NULL),
                    RUBIK_BAD_ARGUMENT);
    CU_ASSERT_EQUAL(rubik_tables_build(shared_solver(), "huge", NULL, NULL), RUBIK_BAD_ARGUMENT);
    CU_ASSERT_EQUAL(rubik_solver_create(NULL, NULL, NULL), RUBIK_BAD_ARGUMENT);
    cube.state[0] = 'D';
    CU_ASSERT_EQUAL(rubik_solve(shared_solver(), &cube, NULL, &solution, NULL),
                    RUBIK_IMPOSSIBLE_CUBE);
}

static void options_from_other_versions_are_understood(void) {
    const rubik_cube cube = parsed("R U F", 3);
    struct {
        rubik_solve_options known;
        size_t later;
    } options = {{offsetof(rubik_solve_options, max_length), .max_length = 1}, 0};
    rubik_solution *solution = NULL;
    CU_ASSERT_EQUAL(rubik_solve(shared_solver(), &cube, &options.known, &solution, NULL), RUBIK_OK);
    rubik_solution_destroy(solution);
    options.known.struct_size = sizeof options;
    CU_ASSERT_EQUAL(rubik_solve(shared_solver(), &cube, &options.known, &solution, NULL),
                    RUBIK_LIMIT_NOT_MET);
    options.later = 1;
    CU_ASSERT_EQUAL(rubik_solve(shared_solver(), &cube, &options.known, &solution, NULL),
                    RUBIK_BAD_ARGUMENT);
}

static void the_beginners_steps_add_up(void) {
    const rubik_cube cube = parsed(FAR, 3);
    rubik_solution *solution =
        solved(&cube, (rubik_solve_options){.method = RUBIK_METHOD_BEGINNER});
    const size_t count = rubik_solution_step_count(solution);
    REQUIRE(count > 10);
    ASSERT_TEXT(rubik_solution_step_stage(solution, 0), "cross");
    char moves[2048] = "";
    for (size_t i = 0; i < count; i++) {
        const size_t used = strlen(moves);
        snprintf(moves + used, sizeof moves - used, "%s%s", i > 0 ? " " : "",
                 rubik_solution_step_moves(solution, i));
        CU_ASSERT(strlen(rubik_solution_step_why(solution, i)) > 10);
    }
    ASSERT_TEXT(moves, rubik_solution_moves(solution));
    CU_ASSERT(rubik_solution_step_moves(solution, count) == NULL);
    CU_ASSERT(!rubik_solution_is_optimal(solution));
    rubik_solution_destroy(solution);
}

static void a_seed_gives_a_run_of_scrambles(void) {
    for (int size = 2; size <= 3; size++) {
        uint64_t seeds[2] = {7, 7};
        rubik_scrambled first;
        rubik_scrambled again;
        rubik_scrambled second;
        REQUIRE(rubik_scramble(shared_solver(), size, &seeds[0], &first, NULL) == RUBIK_OK);
        REQUIRE(rubik_scramble(shared_solver(), size, &seeds[1], &again, NULL) == RUBIK_OK);
        REQUIRE(rubik_scramble(shared_solver(), size, &seeds[1], &second, NULL) == RUBIK_OK);
        ASSERT_TEXT(again.moves, first.moves);
        CU_ASSERT(strcmp(second.cube.state, first.cube.state) != 0);
        const rubik_cube expected = parsed(first.moves, size);
        ASSERT_TEXT(first.cube.state, expected.state);
        CU_ASSERT_EQUAL(rubik_scramble(shared_solver(), 4, &seeds[0], &first, NULL),
                        RUBIK_BAD_ARGUMENT);
    }
}

static void the_sets_keep_to_their_sizes(void) {
    rubik_table_set sets[TABLE_SET_COUNT + 1];
    for (size_t i = 0; i <= TABLE_SET_COUNT; i++) {
        REQUIRE(rubik_tables_list(shared_solver(), i, &sets[i]) == (i < TABLE_SET_COUNT));
    }
    ASSERT_TEXT(sets[TABLES_DEFAULT].name, "default");
    CU_ASSERT(!sets[TABLES_SMALL].cached);
    CU_ASSERT(!sets[TABLES_DEFAULT].cached);
    CU_ASSERT(sets[TABLES_SMALL].bytes + sets[TABLES_DEFAULT].bytes <= UINT64_C(300) << 20);
    CU_ASSERT(sets[TABLES_SMALL].bytes + sets[TABLES_LARGE].bytes <= UINT64_C(2) << 30);
}

SUITE(TEST(a_near_cube_gets_its_shortest_solution_and_hint), TEST(limits_are_met),
      TEST(a_limit_that_cannot_be_met_is_an_error), TEST(bad_arguments_are_refused),
      TEST(options_from_other_versions_are_understood), TEST(the_beginners_steps_add_up),
      TEST(a_seed_gives_a_run_of_scrambles), TEST(the_sets_keep_to_their_sizes))
