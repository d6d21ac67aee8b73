#include "core/solver/solver.h"
#include "core/teach/cfop/cases.h"
#include "core/teach/review/focus.h"
#include "core/teach/review/shortest.h"
#include "made_solve.h"

enum { SOLVES = 6 };

/* A session in which `often` of the solves are these moves, and the others have no fault. */
static session_focus focus_with(const char *moves, int often) {
    rubik_solver *solver = NULL;
    REQUIRE(solver_create(&(rubik_solver_options){0}, &solver, NULL) == RUBIK_OK);
    solve_review kinds[2];
    for (int i = 0; i < 2; i++) {
        const made_solve solve = made_of(i == 0 ? moves : CFOP_SOLVE);
        const review_input input = input_of(&solve);
        kinds[i] = review_of(&solve);
        CU_ASSERT_EQUAL(review_find_shortest(solver, &input, &kinds[i], NULL), RUBIK_OK);
    }
    solver_destroy(solver);
    solve_review reviews[SOLVES];
    for (int i = 0; i < SOLVES; i++) {
        reviews[i] = kinds[i >= often];
    }
    return focus_of_session(reviews, SOLVES);
}

static void a_fluent_session_gets_no_made_up_advice(void) {
    const session_focus focus = focus_with(CFOP_SOLVE, SOLVES);
    CU_ASSERT_EQUAL(focus.kind, FOCUS_NONE);
    ASSERT_TEXT(focus.title, "Nothing stands out");
    ASSERT_TEXT(focus_of_session(NULL, 0).title, "No solves to weigh");
}

static void practice_is_said_to_win_half_of_what_is_lost(void) {
    const session_focus cross =
        focus_with("D R' ... F D2 . L B " FIRST_PAIR OTHER_PAIRS SUNE T_PERM, SOLVES);
    CU_ASSERT_EQUAL(cross.kind, FOCUS_CROSS);
    CU_ASSERT_EQUAL(cross.drill, PART_CROSS);
    CU_ASSERT_EQUAL(cross.bottom, FACE_D);
    CU_ASSERT_DOUBLE_EQUAL(cross.saving_ms, 2000, 100);

    const session_focus looking =
        focus_with(CROSS_MOVES "... " FIRST_PAIR "... " OTHER_PAIRS SUNE T_PERM, SOLVES / 2);
    CU_ASSERT_EQUAL(looking.kind, FOCUS_LOOK_AHEAD);
    CU_ASSERT_EQUAL(looking.drill, PART_F2L);
    CU_ASSERT_DOUBLE_EQUAL(looking.saving_ms, 1500, 150);
    ASSERT_CONTAINS(looking.reason, "s a solve.");
}

static void long_pairs_are_told_from_slow_ones(void) {
    const session_focus focus = focus_with(
        CROSS_MOVES "F' U' F U F' U' F U F' U' F U F' U' F U F' U' F " OTHER_PAIRS SUNE, SOLVES);
    CU_ASSERT_EQUAL(focus.kind, FOCUS_PAIR_TURNS);
}

static void the_last_layer_is_learnt_one_step_at_a_time(void) {
    const session_focus repeats =
        focus_with(F2L_MOVES LINE_OLL ". " SUNE ". U " SUNE T_PERM, SOLVES);
    CU_ASSERT_EQUAL(repeats.kind, FOCUS_OLL_TWO_LOOKS);

    const session_focus two = focus_with(F2L_MOVES SUNE T_PERM ".. U " U_PERM, SOLVES);
    CU_ASSERT_EQUAL(two.kind, FOCUS_PLL_ONE_LOOK);
    CU_ASSERT_EQUAL(two.drill, PART_PLL);
    CU_ASSERT_EQUAL(two.case_count, 1);
    ASSERT_CONTAINS(two.reason, "more than one look in 100% of solves");
}

static void a_slow_case_is_named(void) {
    const session_focus focus = focus_with(F2L_MOVES "...... " LINE_OLL T_PERM, 2);
    CU_ASSERT_EQUAL(focus.kind, FOCUS_OLL_SLOW);
    REQUIRE(focus.case_count == 1);
    ASSERT_TEXT(case_of_index(focus.cases[0])->id, "45");
    ASSERT_CONTAINS(focus.reason, " 45.");
}

static void a_beginner_is_shown_the_pairs(void) {
#define CORNER "R U R' U' R U R' U' R U R' y "
#define EDGE "U R U' R' U' F' U F y "
    const session_focus focus =
        focus_with(CROSS_MOVES CORNER CORNER CORNER CORNER EDGE EDGE EDGE EDGE SUNE, SOLVES - 1);
    CU_ASSERT_EQUAL(focus.kind, FOCUS_LEARN_PAIRS);
    CU_ASSERT_EQUAL(focus.solve_count, SOLVES - 1);
}

static void unfinished_solves_and_untimed_ones_among_timed_are_left_out(void) {
    made_solve solve = made_of(CROSS_MOVES "..... " FIRST_PAIR OTHER_PAIRS SUNE);
    solve_review reviews[] = {review_of(&solve), review_of(&solve), review_of(&solve)};
    reviews[1].timed = false;
    solve.count--;
    reviews[2] = review_of(&solve);
    const session_focus focus = focus_of_session(reviews, 3);
    CU_ASSERT_EQUAL(focus.solve_count, 1);
    ASSERT_CONTAINS(focus.reason, "judging by only 1");
}

static session_report report_without_times(const char *moves) {
    rubik_solver *solver = NULL;
    REQUIRE(solver_create(&(rubik_solver_options){0}, &solver, NULL) == RUBIK_OK);
    const made_solve solve = made_of(moves);
    const review_input input = {solve.start, solve.moves, NULL, solve.count};
    solve_review review;
    REQUIRE(review_solve(&input, &review, NULL) == RUBIK_OK);
    CU_ASSERT_EQUAL(review_find_shortest(solver, &input, &review, NULL), RUBIK_OK);
    solver_destroy(solver);
    return report_of_session(&review, 1);
}

static void solves_without_times_are_weighed_in_turns(void) {
    const session_report report =
        report_without_times("R R' U U' L L' " F2L_MOVES SUNE T_PERM "U " U_PERM);
    REQUIRE(report.advice_count == 2);
    CU_ASSERT_EQUAL(report.advice[0].kind, FOCUS_PLL_ONE_LOOK);
    CU_ASSERT_EQUAL(report.advice[0].saving_ms, 0);
    CU_ASSERT_DOUBLE_EQUAL(report.advice[0].saving_turns, 26 - 15, 1e-9);
    ASSERT_CONTAINS(report.advice[0].reason, "PLL takes you 26 turns");
    ASSERT_CONTAINS(report.advice[0].reason, "about 11 turns a solve");
    CU_ASSERT_EQUAL(report.advice[1].kind, FOCUS_CROSS);
    ASSERT_TEXT(report_without_times(CFOP_SOLVE).advice[0].title, "Nothing stands out");
}

static void the_runner_up_is_of_another_stage_and_the_means_follow(void) {
    const made_solve slow = made_of(
        CROSS_MOVES "......... ......... " FIRST_PAIR OTHER_PAIRS SUNE T_PERM ". U " U_PERM);
    const made_solve fluent = made_of(CFOP_SOLVE);
    const solve_review reviews[] = {review_of(&slow), review_of(&fluent)};
    const session_report report = report_of_session(reviews, 2);
    CU_ASSERT_EQUAL(report.advice[0].kind, FOCUS_LOOK_AHEAD);
    ASSERT_CONTAINS(report_details(&report).text, "Next: Learn PLL in one look, for about 1.5 s");
    ASSERT_CONTAINS(report_details(&report).text, "Mean F2L    13.00 s  20.0 turns\n");
    CU_ASSERT_DOUBLE_EQUAL(report.mean_turns[PART_PLL], 20, 1e-9);
}

SUITE(TEST(solves_without_times_are_weighed_in_turns),
      TEST(the_runner_up_is_of_another_stage_and_the_means_follow),
      TEST(a_fluent_session_gets_no_made_up_advice),
      TEST(practice_is_said_to_win_half_of_what_is_lost), TEST(long_pairs_are_told_from_slow_ones),
      TEST(the_last_layer_is_learnt_one_step_at_a_time), TEST(a_slow_case_is_named),
      TEST(a_beginner_is_shown_the_pairs),
      TEST(unfinished_solves_and_untimed_ones_among_timed_are_left_out))
