#include "core/base/text_buffer.h"
#include "support/suite.h"

#include <rubik/rubik.h>

#define SCRAMBLE "F U R U' R' F' R U' R' D"
#define TIMED "D'@400 R@1500 U@1700 R'@1900 F@3000 R@3200 U@3400 R'@3600 U'@3800 F'@4000"

static rubik_solver *new_solver(void) {
    rubik_solver *solver = NULL;
    REQUIRE(rubik_solver_create(NULL, &solver, NULL) == RUBIK_OK);
    return solver;
}

static rubik_cube cube_of(const char *moves) {
    rubik_cube cube;
    REQUIRE(rubik_parse(moves, 3, &cube, NULL) == RUBIK_OK);
    return cube;
}

static void add_id(void *context, const rubik_case *known) {
    short_text_add(context, "%s%s ", known->id, known->is_own ? "*" : "");
}

static short_text chosen(const char *cases, const rubik_algorithms *own) {
    short_text ids = {""};
    rubik_error error;
    return rubik_cases_list(cases, own, add_id, &ids, &error) == RUBIK_OK
               ? ids
               : short_text_of("%s", error.message);
}

static void a_text_chooses_cases(void) {
    ASSERT_TEXT(chosen("OLL:27, 1-3,sune,07", NULL).text, "1 2 3 7 27 ");
    ASSERT_TEXT(chosen("pll:t,g", NULL).text, "Ga Gb Gc Gd T ");
    ASSERT_TEXT(chosen("pll:two-look", NULL).text, "H Ua Ub Z ");
    ASSERT_TEXT(chosen("oll:square", NULL).text, "5 6 ");
    ASSERT_TEXT(chosen("oll-edges", NULL).text, "line hook dot ");
    ASSERT_TEXT(chosen("oll:50-58", NULL).text, "oll has no case \"50-58\": its cases are 1 to 57");
    ASSERT_CONTAINS(chosen("pll:27", NULL).text, "its cases are Aa, Ab, E");
    ASSERT_CONTAINS(chosen("f2l:", NULL).text, "has no case");
    ASSERT_CONTAINS(chosen("f2l:0", NULL).text, "has no case");
    ASSERT_CONTAINS(chosen("zbll", NULL).text, "no set of cases \"zbll\"");
}

static void a_step_is_a_whole_case(void) {
    rubik_solver *solver = new_solver();
    const rubik_cube cube = cube_of("U R U2 R' U' R U' R' x2");
    rubik_solve_options options = {sizeof options, .method = RUBIK_METHOD_CFOP};
    rubik_solution *solution = NULL;
    REQUIRE(rubik_solve(solver, &cube, &options, &solution, NULL) == RUBIK_OK);
    REQUIRE(rubik_solution_step_count(solution) == 2);
    ASSERT_TEXT(rubik_solution_step_stage(solution, 0), "oll");
    ASSERT_TEXT(rubik_solution_step_case(solution, 0), "27");
    ASSERT_CONTAINS(rubik_solution_step_moves(solution, 0), "z2 ");
    ASSERT_TEXT(rubik_solution_step_case(solution, 1), "skip");
    CU_ASSERT_PTR_NULL(rubik_solution_step_case(solution, 2));
    rubik_solution_destroy(solution);
    rubik_solver_destroy(solver);
}

static void own_algorithms_are_checked_and_used(void) {
    rubik_solver *solver = new_solver();
    rubik_algorithms *own = NULL;
    REQUIRE(rubik_algorithms_create(&own, NULL) == RUBIK_OK);
    CU_ASSERT_EQUAL(rubik_algorithms_add(own, "T", "R U R' U R U2 R'", NULL), RUBIK_BAD_INPUT);
    CU_ASSERT_EQUAL(rubik_algorithms_add(own, NULL, NULL, NULL), RUBIK_BAD_ARGUMENT);
    CU_ASSERT_EQUAL(rubik_algorithms_add(own, NULL, "M2 U' M2 U2 M2 U' M2", NULL), RUBIK_OK);
    CU_ASSERT_EQUAL(rubik_algorithms_add(own, "H", "M2 U2 M2 U M2 U2 M2", NULL), RUBIK_OK);
    ASSERT_TEXT(chosen("pll:H,T", own).text, "H* T ");
    const rubik_cube cube = cube_of("M2 U M2 U2 M2 U M2");
    rubik_solve_options options = {sizeof options, .algorithms = own};
    rubik_solution *solution = NULL;
    CU_ASSERT_EQUAL(rubik_solve(solver, &cube, &options, &solution, NULL), RUBIK_BAD_ARGUMENT);
    options.method = RUBIK_METHOD_TWO_LOOK;
    REQUIRE(rubik_solve(solver, &cube, &options, &solution, NULL) == RUBIK_OK);
    ASSERT_TEXT(rubik_solution_moves(solution), "M2 U' M2 U2 M2 U' M2");
    rubik_solution_destroy(solution);
    rubik_algorithms_destroy(own);
    rubik_solver_destroy(solver);
}

static short_text refusal_of(rubik_solver *solver, const rubik_cube *cube, const char *moves) {
    rubik_review *review = NULL;
    rubik_error error;
    CU_ASSERT_EQUAL(rubik_review_solve(solver, cube, moves, &review, &error), RUBIK_BAD_INPUT);
    CU_ASSERT_PTR_NULL(review);
    return short_text_of_error(&error, true);
}

static void a_solve_is_reviewed_from_any_form(void) {
    rubik_solver *solver = new_solver();
    const rubik_cube cube = cube_of(SCRAMBLE);
    rubik_review *reviews[3] = {NULL};
    REQUIRE(rubik_review_solve(solver, &cube, TIMED, &reviews[0], NULL) == RUBIK_OK);
    REQUIRE(rubik_review_solve(solver, NULL, SCRAMBLE "\nD'[400] R[1500] U R'[900]", &reviews[1],
                               NULL) == RUBIK_OK);
    REQUIRE(rubik_review_solve(solver, NULL,
                               SCRAMBLE "\nD' // cross\nR U R' F R U R' U' F' // rest", &reviews[2],
                               NULL) == RUBIK_OK);
    ASSERT_TEXT(reviews[0]->method, "cfop");
    CU_ASSERT_DOUBLE_EQUAL(reviews[0]->stages[1]->end, 1.9, 1e-9);
    ASSERT_TEXT(reviews[0]->stages[0]->shortest, "D'");
    ASSERT_TEXT(reviews[0]->stages[2]->case_id, "45");
    CU_ASSERT_PTR_NULL(reviews[0]->steps[7]);
    CU_ASSERT_FALSE(reviews[1]->whole->reached);
    CU_ASSERT_DOUBLE_EQUAL(reviews[1]->whole->end, 1.5, 1e-9);
    CU_ASSERT_FALSE(reviews[2]->timed);
    ASSERT_TEXT(reviews[2]->scramble, SCRAMBLE);

    rubik_advice advice = {.struct_size = sizeof advice};
    const rubik_review *const *session = (const rubik_review *const *)reviews;
    CU_ASSERT_EQUAL(rubik_review_session(session, 3, &advice, NULL), RUBIK_OK);
    CU_ASSERT(advice.title[0] != '\0');
    CU_ASSERT_EQUAL(rubik_review_session(NULL, 1, &advice, NULL), RUBIK_BAD_ARGUMENT);
    for (int i = 0; i < 3; i++) {
        rubik_review_destroy(reviews[i]);
    }

    ASSERT_CONTAINS(refusal_of(solver, NULL, SCRAMBLE).text, "needs a scramble");
    ASSERT_CONTAINS(refusal_of(solver, NULL, "R\nU@1 K@2").text, "line 2, column 5");
    ASSERT_CONTAINS(refusal_of(solver, &cube, "U@1 R@2.5").text, "\"R@2.5\" is not a move and");
    rubik_solver_destroy(solver);
}

SUITE(TEST(a_text_chooses_cases), TEST(a_step_is_a_whole_case),
      TEST(own_algorithms_are_checked_and_used), TEST(a_solve_is_reviewed_from_any_form))
