/* The handle for a cube of any size, and what the calls for a rubik_cube say to a big one. */
#include "core/solver/solving.h"
#include "support/suite.h"

#include <stdio.h>
#include <string.h>

#define FAR "Rw U2 Fw' D L2 Uw B' R Fw2 D' Rw' F U Bw L' Uw2 R2 D Fw B2 Rw U'"

static rubik_puzzle *puzzle_after(const char *text, int size) {
    const rubik_read_options options = {.struct_size = sizeof options, .size = size};
    rubik_puzzle *puzzle = NULL;
    REQUIRE(rubik_puzzle_read(text, &options, &puzzle, NULL) == RUBIK_OK);
    return puzzle;
}

static rubik_puzzle *turned(const rubik_puzzle *puzzle, const char *moves) {
    rubik_puzzle *result = NULL;
    REQUIRE(rubik_puzzle_apply(puzzle, moves, NULL, &result, NULL) == RUBIK_OK);
    return result;
}

/* Destroys the second. */
static void assert_same(const rubik_puzzle *puzzle, rubik_puzzle *other) {
    ASSERT_TEXT(rubik_puzzle_state(other), rubik_puzzle_state(puzzle));
    rubik_puzzle_destroy(other);
}

static rubik_solution *solved(const rubik_puzzle *puzzle, rubik_solve_options options) {
    options.struct_size = sizeof options;
    options.small_tables = true;
    rubik_solution *solution = NULL;
    REQUIRE(rubik_puzzle_solve(shared_solver(), puzzle, &options, &solution, NULL) == RUBIK_OK);
    rubik_puzzle *end = turned(puzzle, rubik_solution_moves(solution));
    CU_ASSERT(options.to != NULL || rubik_puzzle_is_solved(end));
    rubik_puzzle_destroy(end);
    return solution;
}

static void refused(const rubik_puzzle *puzzle, rubik_solve_options options, rubik_status status,
                    const char *words) {
    options.struct_size = sizeof options;
    rubik_solution *solution = NULL;
    rubik_error error = {0};
    CU_ASSERT_EQUAL(rubik_puzzle_solve(shared_solver(), puzzle, &options, &solution, &error),
                    status);
    CU_ASSERT_PTR_NULL(solution);
    ASSERT_CONTAINS(error.message, words);
}

static void every_size_is_read_turned_and_drawn(void) {
    for (int size = 2; size <= 7; size++) {
        rubik_puzzle *puzzle = puzzle_after("R U2", size);
        CU_ASSERT_EQUAL(rubik_puzzle_size(puzzle), size);
        CU_ASSERT_EQUAL((int)strlen(rubik_puzzle_state(puzzle)), 6 * size * size);
        ASSERT_TEXT(rubik_puzzle_colours(puzzle), "WRGYOB");
        CU_ASSERT_FALSE(rubik_puzzle_is_solved(puzzle));
        CU_ASSERT_PTR_NULL(rubik_puzzle_scan_facts(puzzle));

        char *text = NULL;
        REQUIRE(rubik_puzzle_net(puzzle, RUBIK_NET_PLAIN, &text, NULL) == RUBIK_OK);
        assert_same(puzzle, puzzle_after(text, 0));
        rubik_text_free(text);
        REQUIRE(rubik_puzzle_svg(puzzle, NULL, &text, NULL) == RUBIK_OK);
        ASSERT_CONTAINS(text, "</svg>");
        rubik_text_free(text);

        rubik_puzzle *back = turned(puzzle, "U2 R' y");
        CU_ASSERT(rubik_puzzle_is_solved(back));
        rubik_puzzle_destroy(back);
        rubik_puzzle_destroy(puzzle);
    }
}

static void a_state_and_its_colours_are_checked(void) {
    rubik_puzzle *read = puzzle_after("3Rw U", 7);
    rubik_puzzle *made = NULL;
    REQUIRE(rubik_puzzle_create(rubik_puzzle_state(read), "WRGBOY", &made, NULL) == RUBIK_OK);
    rubik_puzzle *later = turned(made, "2-3Fw");
    ASSERT_TEXT(rubik_puzzle_colours(later), "WRGBOY");
    rubik_puzzle_destroy(later);
    assert_same(read, made);

    char state[CUBE_MAX_STICKERS + 2];
    rubik_error error;
    made = NULL;
    snprintf(state, sizeof state, "%s", rubik_puzzle_state(read));
    CU_ASSERT_EQUAL(rubik_puzzle_create(state, "WWGYOB", &made, NULL), RUBIK_BAD_ARGUMENT);
    state[200] = 'x';
    CU_ASSERT_EQUAL(rubik_puzzle_create(state, NULL, &made, &error), RUBIK_BAD_INPUT);
    CU_ASSERT_EQUAL(error.column, 201);
    state[200] = rubik_puzzle_state(read)[200] == 'U' ? 'R' : 'U';
    CU_ASSERT_EQUAL(rubik_puzzle_create(state, NULL, &made, NULL), RUBIK_IMPOSSIBLE_CUBE);
    snprintf(state, sizeof state, "%sU", rubik_puzzle_state(read));
    CU_ASSERT_NOT_EQUAL(rubik_puzzle_create(state, NULL, &made, &error), RUBIK_OK);
    ASSERT_CONTAINS(error.message, "295");
    CU_ASSERT_PTR_NULL(made);
    rubik_puzzle_destroy(read);
}

static void null_and_other_sizes_are_refused(void) {
    const rubik_read_options too_large = {.struct_size = sizeof too_large, .size = 8};
    rubik_puzzle *puzzle = NULL;
    rubik_solution *solution = NULL;
    char *text = NULL;
    uint64_t seed = 1;
    const rubik_status statuses[] = {
        rubik_puzzle_create(NULL, NULL, &puzzle, NULL),
        rubik_puzzle_read(NULL, NULL, &puzzle, NULL),
        rubik_puzzle_read("R", NULL, NULL, NULL),
        rubik_puzzle_read("R", &too_large, &puzzle, NULL),
        rubik_puzzle_apply(NULL, "R", NULL, &puzzle, NULL),
        rubik_puzzle_net(NULL, RUBIK_NET_PLAIN, &text, NULL),
        rubik_puzzle_svg(NULL, NULL, &text, NULL),
        rubik_puzzle_solve(shared_solver(), NULL, NULL, &solution, NULL),
        rubik_puzzle_scramble(shared_solver(), 5, &seed, NULL, NULL, NULL),
        rubik_puzzle_scramble(shared_solver(), 8, &seed, &text, NULL, NULL),
        rubik_puzzle_scan(NULL, NULL, &puzzle, NULL),
        rubik_puzzle_scan_colours(NULL, 96, &puzzle, NULL)};
    for (size_t i = 0; i < sizeof statuses / sizeof *statuses; i++) {
        CU_ASSERT_EQUAL(statuses[i], RUBIK_BAD_ARGUMENT);
    }
    CU_ASSERT_PTR_NULL(puzzle);
    CU_ASSERT_EQUAL(rubik_puzzle_size(NULL), 0);
    CU_ASSERT_PTR_NULL(rubik_puzzle_state(NULL));
    CU_ASSERT_PTR_NULL(rubik_puzzle_colours(NULL));
    CU_ASSERT_FALSE(rubik_puzzle_is_solved(NULL));
}

static void the_calls_for_a_value_name_the_one_for_a_big_cube(void) {
    rubik_puzzle *fresh = puzzle_after("", 5);
    rubik_cube cube = {"untouched", ""};
    rubik_error error;
    CU_ASSERT_EQUAL(rubik_parse("R", 4, &cube, &error), RUBIK_BAD_ARGUMENT);
    ASSERT_CONTAINS(error.message, "for a 4x4, call rubik_puzzle_read");
    CU_ASSERT_EQUAL(rubik_parse(rubik_puzzle_state(fresh), 0, &cube, &error),
                    RUBIK_IMPOSSIBLE_CUBE);
    ASSERT_CONTAINS(error.message, "for a 5x5, call rubik_puzzle_read");
    ASSERT_TEXT(cube.state, "untouched");

    snprintf(cube.state, sizeof cube.state, "%s", rubik_puzzle_state(fresh));
    CU_ASSERT_FALSE(rubik_is_solved(&cube));
    CU_ASSERT_EQUAL(rubik_validate(&cube, &error), RUBIK_IMPOSSIBLE_CUBE);
    ASSERT_CONTAINS(error.message, "rubik_puzzle_create");

    rubik_scrambled scrambled;
    uint64_t seed = 1;
    CU_ASSERT_EQUAL(rubik_scramble(shared_solver(), 6, &seed, &scrambled, &error),
                    RUBIK_BAD_ARGUMENT);
    ASSERT_CONTAINS(error.message, "rubik_puzzle_scramble");
    rubik_puzzle_destroy(fresh);
}

static void a_scramble_comes_with_its_cube(void) {
    uint64_t seed = 7;
    char *moves = NULL;
    rubik_puzzle *puzzle = NULL;
    REQUIRE(rubik_puzzle_scramble(shared_solver(), 7, &seed, &moves, &puzzle, NULL) == RUBIK_OK);
    CU_ASSERT_NOT_EQUAL(seed, 7);
    ASSERT_CONTAINS(moves, "3Rw");
    assert_same(puzzle, puzzle_after(moves, 7));
    rubik_text_free(moves);
    rubik_puzzle_destroy(puzzle);

    uint64_t same_seed = seed;
    rubik_scrambled scrambled;
    REQUIRE(rubik_puzzle_scramble(shared_solver(), 2, &seed, &moves, NULL, NULL) == RUBIK_OK);
    REQUIRE(rubik_scramble(shared_solver(), 2, &same_seed, &scrambled, NULL) == RUBIK_OK);
    ASSERT_TEXT(moves, scrambled.moves);
    rubik_text_free(moves);
}

static void a_near_cube_gets_its_shortest_solution(void) {
    rubik_puzzle *puzzle = puzzle_after("3Rw U2 Fw'", 7);
    rubik_solution *solution = solved(puzzle, (rubik_solve_options){.optimal = true});
    ASSERT_TEXT(rubik_solution_moves(solution), "Fw U2 3Rw'");
    ASSERT_CONTAINS(rubik_solution_hint(solution), "(3 moves, shortest)");
    rubik_solution_destroy(solution);

    solution = solved(puzzle, (rubik_solve_options){.to = "3Rw U2 Dw"});
    ASSERT_TEXT(rubik_solution_moves(solution), "Fw Dw");
    rubik_solution_destroy(solution);
    refused(puzzle, (rubik_solve_options){.max_length = 2}, RUBIK_LIMIT_NOT_MET, "within 2 moves");
    rubik_puzzle_destroy(puzzle);
}

static void a_far_cube_gets_no_proof(void) {
    rubik_puzzle *puzzle = puzzle_after(FAR, 4);
    rubik_solution *solution = solved(puzzle, (rubik_solve_options){.max_length = 120});
    CU_ASSERT_FALSE(rubik_solution_is_optimal(solution));
    ASSERT_CONTAINS(rubik_solution_hint(solution), "at most)");
    rubik_solution_destroy(solution);
    refused(puzzle, (rubik_solve_options){.optimal = true}, RUBIK_LIMIT_NOT_MET, "6");
    rubik_puzzle_destroy(puzzle);
}

static void known_moves_bound_the_solution_if_they_solve_it(void) {
    rubik_puzzle *puzzle = puzzle_after("Rw U y 2F D2 x' Bw L Uw' F R2", 4);
    rubik_solve_options options = {.max_length = 120,
                                   .known = "R2 F' Uw L' Bw' x D2 2F' y' U' Rw'"};
    rubik_solution *solution = solved(puzzle, options);
    CU_ASSERT(rubik_solution_length(solution) <= 10);
    CU_ASSERT_PTR_NULL(strpbrk(rubik_solution_moves(solution), "xyz"));
    rubik_solution_destroy(solution);

    options.known = "R2 F' Uw";
    rubik_solution_destroy(solved(puzzle, options));
    rubik_puzzle_destroy(puzzle);
}

static bool hear_nothing(void *context, const char *moves, int length) {
    (void)context, (void)moves, (void)length;
    return true;
}

static void what_is_for_small_cubes_is_refused(void) {
    rubik_puzzle *puzzle = puzzle_after("Rw", 6);
    const rubik_solve_options asked[] = {{.goal = "cross"},
                                         {.colours = "any"},
                                         {.moves = "R Rw"},
                                         {.metric = RUBIK_METRIC_QTM},
                                         {.each = hear_nothing},
                                         {.method = RUBIK_METHOD_BEGINNER},
                                         {.method = RUBIK_METHOD_CFOP}};
    for (size_t i = 0; i < sizeof asked / sizeof *asked; i++) {
        refused(puzzle, asked[i], RUBIK_BAD_ARGUMENT, "a 6x6");
    }
    rubik_puzzle_destroy(puzzle);
}

SUITE(TEST(every_size_is_read_turned_and_drawn), TEST(a_state_and_its_colours_are_checked),
      TEST(null_and_other_sizes_are_refused),
      TEST(the_calls_for_a_value_name_the_one_for_a_big_cube), TEST(a_scramble_comes_with_its_cube),
      TEST(a_near_cube_gets_its_shortest_solution), TEST(a_far_cube_gets_no_proof),
      TEST(known_moves_bound_the_solution_if_they_solve_it),
      TEST(what_is_for_small_cubes_is_refused))
