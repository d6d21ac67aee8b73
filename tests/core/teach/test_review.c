#include "core/base/array.h"
#include "core/cube/legality.h"
#include "core/cube/orientation.h"
#include "core/solver/solver.h"
#include "core/teach/cfop/own_algorithms.h"
#include "core/teach/lesson.h"
#include "core/teach/review/review_words.h"
#include "core/teach/review/shortest.h"
#include "core/text/move_words.h"
#include "made_solve.h"

static solve_review reviewed(const char *moves) {
    const made_solve solve = made_of(moves);
    return review_of(&solve);
}

/* "cross 6, pair 10, ...": each step and the move at which it ends. */
static short_text ends_of(const solve_review *review) {
    short_text ends = {""};
    for (int i = 0; i < review->step_count; i++) {
        const review_part *step = &review->steps[i];
        short_text_add(&ends, "%s%s %d%s", i > 0 ? ", " : "", review_part_name(step->kind),
                       step->end, step->reached ? "" : "?");
    }
    return ends;
}

static short_text note_of(const solve_review *review, int step) {
    const colour_names names = scheme_names(scheme_western());
    return review_step_note(review, step, &names);
}

static solve_review with_shortest(const made_solve *solve) {
    rubik_solver *solver = NULL;
    REQUIRE(solver_create(&(rubik_solver_options){0}, &solver, NULL) == RUBIK_OK);
    const review_input input = input_of(solve);
    solve_review review = review_of(solve);
    CU_ASSERT_EQUAL(review_find_shortest(solver, &input, &review, NULL), RUBIK_OK);
    solver_destroy(solver);
    return review;
}

#define USUAL_ENDS "cross 6, pair 10, pair 14, pair 22, pair 26, oll 33, pll 47"

static void the_steps_are_found_in_any_colour_and_any_grip(void) {
    const made_solve upright = made_of(CFOP_SOLVE);
    for (int index = 0; index < ORIENTATION_COUNT; index++) {
        cube_move rotations[2];
        made_solve solve = upright;
        cube_orientation held = orientation_upright();
        for (int i = 0, count = orientation_rotations(3, index, rotations); i < count; i++) {
            held = orientation_rotated(held, rotations[i]);
        }
        solve.start = cube_fresh(3);
        for (size_t i = solve.count; i > 0; i--) {
            solve.moves[i - 1] = orientation_rename(held, upright.moves[i - 1]);
            cube_apply(&solve.start, move_inverse(solve.moves[i - 1]));
        }
        const solve_review review = review_of(&solve);
        CU_ASSERT_EQUAL(review.method, REVIEW_CFOP);
        CU_ASSERT_EQUAL(review.bottom, held.place[FACE_D]);
        ASSERT_TEXT(ends_of(&review).text, USUAL_ENDS);
        ASSERT_TEXT(review_case_name(&review.stages[PART_OLL]), "27");
        ASSERT_TEXT(review_case_name(&review.stages[PART_PLL]), "T");
    }
}

static void rotations_wide_turns_and_slices_are_followed(void) {
    const solve_review review =
        reviewed("x2 " CROSS_MOVES "y U R U' R' d R U' R' d R U2 R' U2 R U' R' d R U R' "
                 "r U R' U' r' F R F' M2 U M2 U2 M2 U M2");
    ASSERT_TEXT(ends_of(&review).text,
                "cross 7, pair 12, pair 16, pair 24, pair 28, oll 36, pll 43");
    CU_ASSERT_EQUAL(review.steps[0].turns, 6);
    CU_ASSERT_EQUAL(review.stages[PART_PLL].turns, 11);
    ASSERT_TEXT(note_of(&review, 5).text, "OLL 24");
    ASSERT_TEXT(note_of(&review, 6).text, "PLL H");
}

static void a_smart_cubes_two_quarters_are_one_turn(void) {
    const solve_review review = reviewed("D R' F D D L B " FIRST_PAIR OTHER_PAIRS SUNE);
    CU_ASSERT_EQUAL(review.steps[0].end, 7);
    CU_ASSERT_EQUAL(review.steps[0].turns, 6);
}

static void each_step_counts_the_turns_that_it_lists(void) {
    const made_solve solve = made_of("D R' F D D L B " FIRST_PAIR OTHER_PAIRS "L' U' L U' L' U2 L");
    review_input input = input_of(&solve);
    solve_review review = review_of(&solve);
    CU_ASSERT_EQUAL(review.steps[5].turns, 7); /* though the pair before it ends with L' */
    CU_ASSERT_EQUAL(review.whole.turns, 33);
    input.times_ms = NULL;
    REQUIRE(review_solve(&input, &review, NULL) == RUBIK_OK);
    CU_ASSERT_EQUAL(review.whole.turns, (int)moves_length(solve.moves, solve.count));
}

static void time_is_split_into_recognition_pauses_and_turning(void) {
    const solve_review review =
        reviewed("D R' F . D2 L B .. U' . F' U F " OTHER_PAIRS "... R U R' .. U R U2 R' " T_PERM);
    CU_ASSERT_EQUAL(review.steps[0].end_ms, 2200);
    CU_ASSERT_EQUAL(review.steps[0].recognition_ms, 0);
    CU_ASSERT_EQUAL(review.steps[0].paused_ms, 1200);
    CU_ASSERT_EQUAL(review.steps[1].recognition_ms, 3400); /* a turn of the top is still looking */
    CU_ASSERT_EQUAL(review.steps[1].paused_ms, 0);
    CU_ASSERT_EQUAL(review.stages[PART_F2L].end_ms, 9200);
    CU_ASSERT_EQUAL(review.stages[PART_OLL].recognition_ms, 3200);
    CU_ASSERT_EQUAL(review.stages[PART_OLL].paused_ms, 2200);
    CU_ASSERT_EQUAL(review.whole.pause_count, 2);
    CU_ASSERT_DOUBLE_EQUAL(review_turns_per_second(&review.stages[PART_PLL]), 5, 1e-9);
}

static void skips_end_with_the_stage_before(void) {
    const solve_review review = reviewed(F2L_MOVES "U");
    ASSERT_TEXT(ends_of(&review).text,
                "cross 6, pair 10, pair 14, pair 22, pair 26, oll 26, pll 27");
    ASSERT_TEXT(note_of(&review, 5).text, "skip");
    ASSERT_TEXT(review_case_name(&review.stages[PART_PLL]), "skip");
    CU_ASSERT_EQUAL(review.stages[PART_OLL].end_ms, review.stages[PART_F2L].end_ms);
    CU_ASSERT_EQUAL(review.stages[PART_PLL].looks, 0);

    const solve_review last_layer = reviewed(SUNE T_PERM);
    ASSERT_TEXT(ends_of(&last_layer).text,
                "cross 0, pair 0, pair 0, pair 0, pair 0, oll 7, pll 21");
    ASSERT_CONTAINS(note_of(&last_layer, 1).text, "solved from the start");
    CU_ASSERT(reviewed("").whole.reached);
}

static void an_x_cross_and_pairs_solved_together_are_told(void) {
    const solve_review x_cross = reviewed(CROSS_MOVES "U F U' F' U R' U R U L U' L' " SUNE);
    ASSERT_TEXT(review_step_title(&x_cross, 0).text, "X-cross");
    ASSERT_TEXT(note_of(&x_cross, 1).text, "green and red, with the cross");

    const solve_review together = reviewed(CROSS_MOVES "U F U' F' U' B' U B R U R2 U' R " SUNE);
    CU_ASSERT_EQUAL(together.steps[3].pair_count, 2);
    CU_ASSERT(review_is_skip(&together.steps[4]));
    ASSERT_TEXT(note_of(&together, 3).text, "green and red");
    ASSERT_TEXT(note_of(&together, 4).text, "blue and red, with pair 3");
}

static void looks_are_counted(void) {
    const solve_review two = reviewed(F2L_MOVES LINE_OLL "U " SUNE T_PERM "U " U_PERM);
    CU_ASSERT_EQUAL(two.stages[PART_OLL].looks, 2);
    CU_ASSERT_EQUAL(two.stages[PART_OLL].midway_ms, 32 * GAP_MS);
    CU_ASSERT_EQUAL(two.stages[PART_PLL].looks, 2);
    CU_ASSERT_EQUAL(two.stages[PART_PLL].midway_ms, 54 * GAP_MS);
    ASSERT_CONTAINS(note_of(&two, 6).text, ", two looks");

    /* Two short algorithms are the usual one for a dot, unless the solver stops between them. */
    CU_ASSERT_EQUAL(reviewed(F2L_MOVES LINE_OLL "f R U R' U' f'").stages[PART_OLL].looks, 1);
    CU_ASSERT_EQUAL(reviewed(F2L_MOVES LINE_OLL ". f R U R' U' f'").stages[PART_OLL].looks, 2);
    CU_ASSERT_EQUAL(reviewed(F2L_MOVES "R R' " SUNE).stages[PART_OLL].looks, 1);
}

static void an_unfinished_solve_is_reviewed_as_far_as_it_goes(void) {
    const colour_names names = scheme_names(scheme_western());
    made_solve solve = made_of(CFOP_SOLVE);
    solve.count = 17;
    const solve_review review = review_of(&solve);
    ASSERT_TEXT(review_headline(&review, &names).text, "CFOP on yellow, not finished");
    ASSERT_TEXT(ends_of(&review).text,
                "cross 6, pair 10, pair 14, pair 17?, pair 17?, oll 17?, pll 17?");
    CU_ASSERT_PTR_NULL(review_case_name(&review.stages[PART_OLL]));
    solve.count = 2;
    CU_ASSERT_EQUAL(review_of(&solve).method, REVIEW_OTHER);
}

static void turns_after_the_cube_is_solved_do_not_count(void) {
    made_solve solve = made_of(CFOP_SOLVE);
    solve.moves[solve.count] = move_named(3, "R");
    solve.times_ms[solve.count++] = 60000;
    CU_ASSERT(review_of(&solve).whole.reached);
    CU_ASSERT_EQUAL(review_of(&solve).whole.end_ms, 47 * GAP_MS);
}

#define A_PERM "R' F R' B2 R F' R' B2 R2 "

static void other_methods_are_not_forced_into_cfop(void) {
    static const struct {
        const char *moves, *method, *ends;
    } solves[] = {
        {"F B' R D L' F2 U B  r U R' U2 M' U R U' r2 U R2 U' R  " SUNE
         "M' U M U2 M' U' M2 U M' U2 M U2 M2",
         "roux", "first-block 8, second-block 21, cmll 28, lse 41"},
        {"F R' B D' F  L U' L2 U R2 U L' U2 L2 R U' R2 U R U2 R " SUNE U_PERM, "zz",
         "eoline 5, f2l 21, last-layer 39"},
        {"F R' B L D' F  U R U' R' L' U2 L U R' U R U' L U L' " SUNE U_PERM, "zz",
         "eocross 6, f2l 21, last-layer 39"},
        {"B L' D B2 L  R F' U R2 F2 R F  F' U F R' F R F'  R U R2 U' R U2 R2 U R' U R2 " SUNE,
         "petrus", "block222 5, block223 12, eo 19, f2l 30, last-layer 37"},
        {"R' U2 F D' L2 B U R2 F' L D2 R2 U' B2 L2 D F2 U L2", "computer", "whole 19"},
        {A_PERM "x2 " A_PERM "z " A_PERM "y " SUNE "L' U' L U' L' U2 L z' M' U2 M U2 x " U_PERM
                "y2 " U_PERM "z " U_PERM "z2 " U_PERM,
         "other", "whole 97"},
    };
    for (size_t i = 0; i < COUNT_OF(solves); i++) {
        const solve_review review = reviewed(solves[i].moves);
        ASSERT_TEXT(review_method_name(review.method), solves[i].method);
        ASSERT_TEXT(ends_of(&review).text, solves[i].ends);
    }
}

/* Now and then half of the middle layer is solved by luck, and such a solve reads as CFOP. */
static void the_beginners_method_is_layer_by_layer(void) {
    static cube_lesson lesson;
    random_source random = {4};
    int told = 0;
    for (int i = 0; i < 100; i++) {
        const cube_pieces pieces = pieces_random(3, &random);
        const cube_state cube = pieces_to_state(&pieces, 3);
        REQUIRE(lesson_plan(method_at(0), &cube, FACE_U, FACE_U, &lesson));
        const review_input input = {cube, lesson.moves, NULL, (size_t)lesson.move_count};
        solve_review review;
        REQUIRE(review_solve(&input, &review, NULL) == RUBIK_OK);
        CU_ASSERT_EQUAL(review.bottom, FACE_U);
        CU_ASSERT_FALSE(review.timed);
        told += review.method == REVIEW_LAYERS;
    }
    CU_ASSERT(told >= 95);
}

static bool is_home(const cube_state *cube, sticker_set stickers) {
    FOR_EACH_STICKER(sticker, stickers) {
        if (cube->stickers[sticker] != cube->stickers[centre_sticker(sticker_face(3, sticker))]) {
            return false;
        }
    }
    return true;
}

static bool can_solve_within(const cube_state *cube, sticker_set goal, int turns) {
    for (int i = 0; turns > 0 && i < 3 * FACE_COUNT; i++) {
        const cube_move move = move_face(3, (cube_face)(i / 3), i % 3 + 1);
        cube_state next = *cube;
        cube_apply(&next, move);
        if (can_solve_within(&next, stickers_moved(goal, move), turns - 1)) {
            return true;
        }
    }
    return is_home(cube, goal);
}

static void each_better_line_keeps_what_was_solved_and_is_shortest(void) {
    const made_solve solve = made_of("z' R R' " CROSS_MOVES "y U2 U " FIRST_PAIR OTHER_PAIRS SUNE);
    const solve_review review = with_shortest(&solve);
    for (int i = 0; i <= 4; i++) {
        const review_part *step = &review.steps[i];
        cube_state cube = solve.start;
        cube_apply_all(&cube, solve.moves, (size_t)step->first);
        sticker_set goal = step->goal;
        CU_ASSERT_EQUAL(sticker_set_count(goal), FACE_COUNT + 8 + 5 * i);
        REQUIRE(step->fewest > 0);
        CU_ASSERT(step->fewest <= step->turns);
        CU_ASSERT_FALSE(can_solve_within(&cube, goal, step->fewest < 5 ? step->fewest - 1 : 3));
        for (int move = 0; move < step->fewest; move++) {
            cube_apply(&cube, step->better[move]);
            goal = stickers_moved(goal, step->better[move]);
        }
        CU_ASSERT(is_home(&cube, goal));
    }
    CU_ASSERT_EQUAL(review.stages[PART_CROSS].fewest, review.steps[0].fewest);
    CU_ASSERT_EQUAL(review.stages[PART_F2L].fewest, REVIEW_UNKNOWN);
}

static cube_state after_line(const made_solve *solve, const review_part *step,
                             const review_line *line, sticker_set *goal) {
    cube_state cube = solve->start;
    cube_apply_all(&cube, solve->moves, (size_t)step->first);
    *goal = step->goal;
    for (int i = 0; i < line->count; i++) {
        cube_apply(&cube, line->moves[i]);
        *goal = stickers_moved(*goal, line->moves[i]);
    }
    return cube;
}

static void the_shortest_line_starts_with_the_steps_own_rotations(void) {
    const made_solve solve = made_of("z y R R' " CFOP_SOLVE);
    const solve_review review = with_shortest(&solve);
    const review_input input = input_of(&solve);
    const review_line line = better_line_shortest(&input, &review.steps[0]);
    REQUIRE(line.count == 2 + review.steps[0].fewest);
    ASSERT_TEXT(text_move(line.moves[0]).text, "z");
    ASSERT_TEXT(text_move(line.moves[1]).text, "y");
    sticker_set goal;
    const cube_state cube = after_line(&solve, &review.steps[0], &line, &goal);
    CU_ASSERT(is_home(&cube, goal));
}

static void the_algorithm_in_use_solves_its_step_from_any_hold(void) {
    static own_algorithms own;
    const made_solve solve =
        made_of(CROSS_MOVES FIRST_PAIR "U L' U' L U2 U' B U B' U L U' L' " LINE_OLL "U " SUNE
                                       "x2 z2 U2 M2 U' M2 U2 M2 U' M2 U");
    const solve_review review = with_shortest(&solve);
    const review_input input = input_of(&solve);
    sticker_set goal;
    review_line line = better_line_taught(&input, &review, 3, NULL);
    REQUIRE(line.count > 0);
    CU_ASSERT((int)moves_length(line.moves, (size_t)line.count) < review.steps[3].turns);
    cube_state cube = after_line(&solve, &review.steps[3], &line, &goal);
    CU_ASSERT(is_home(&cube, goal));
    CU_ASSERT_EQUAL(better_line_taught(&input, &review, 1, NULL).count, 0); /* none is shorter */

    line = better_line_taught(&input, &review, 5, NULL);
    CU_ASSERT_EQUAL(line.case_index, review.steps[5].case_index);
    cube = after_line(&solve, &review.steps[5], &line, &goal);
    CU_ASSERT(case_is_done(CASES_OLL, &cube));

    case_algorithm mine;
    REQUIRE(case_check_text(NULL, cursor_of("L2 U2 L U2 L2 U2 L2 U2 L U2 L2"), &mine, NULL) ==
            RUBIK_OK);
    own_algorithms_put(&own, &mine);
    line = better_line_taught(&input, &review, 6, &own);
    ASSERT_TEXT(text_move(line.moves[line.count - 2]).text, "L2");
    cube = after_line(&solve, &review.steps[6], &line, &goal);
    CU_ASSERT(cube_is_solved(&cube));
}

static void a_cross_that_orients_the_edges_by_luck_is_not_zz(void) {
    const made_solve solve = made_of("R L' D U R U' R' L' U2 L U R' U R U' L U L' " SUNE);
    CU_ASSERT_EQUAL(review_of(&solve).method, REVIEW_ZZ);
    CU_ASSERT_EQUAL(with_shortest(&solve).method, REVIEW_CFOP);
}

static void the_text_has_a_row_for_each_step_and_the_shorter_lines(void) {
    const colour_names names = scheme_names(scheme_western());
    const made_solve solve = made_of(CROSS_MOVES "U2 U F' U F " OTHER_PAIRS ". " SUNE);
    const solve_review review = with_shortest(&solve);
    const review_input input = input_of(&solve);
    text_buffer text = {0};
    review_write(&input, &review, &names, &text);
    ASSERT_CONTAINS(text_buffer_text(&text), "CFOP on yellow\n");
    ASSERT_CONTAINS(
        text_buffer_text(&text),
        "\nOLL               7.80    2.40    1.20    0.00   2.9      7         OLL 27\n");
    ASSERT_CONTAINS(text_buffer_text(&text), "\nPair 1    was: U2 U F' U F\n     shortest: ");
    text_buffer_free(&text);
}

static void the_text_turns_a_smart_cubes_cross_down(void) {
    const colour_names names = scheme_names(scheme_western());
    const made_solve solve = made_of("R R' L D L' D L D D L'");
    const solve_review review = with_shortest(&solve);
    const review_input input = input_of(&solve);
    text_buffer text = {0};
    review_write(&input, &review, &names, &text);
    ASSERT_CONTAINS(text_buffer_text(&text),
                    "was: L L' R U R' U R U2 R'\n    algorithm: R U R' U R U2 R'\n");
    ASSERT_CONTAINS(text_buffer_text(&text), "after z2, with the cross down");
    text_buffer_free(&text);
}

static void bad_input_is_refused(void) {
    made_solve solve = made_of(CFOP_SOLVE);
    review_input input = input_of(&solve);
    solve_review review;
    rubik_error error;
    solve.times_ms[4] = 0;
    CU_ASSERT_EQUAL(review_solve(&input, &review, &error), RUBIK_BAD_INPUT);
    ASSERT_CONTAINS(error.message, "move 5 runs backwards");
    input.count = REVIEW_MAX_MOVES + 1;
    CU_ASSERT_EQUAL(review_solve(&input, &review, &error), RUBIK_BAD_INPUT);
    ASSERT_CONTAINS(error.message, "too long");
    input.start.stickers[0] = STICKER_BLANK;
    CU_ASSERT_EQUAL(review_solve(&input, &review, &error), RUBIK_IMPOSSIBLE_CUBE);
    input.start = cube_fresh(2);
    CU_ASSERT_EQUAL(review_solve(&input, &review, &error), RUBIK_BAD_INPUT);
    ASSERT_CONTAINS(error.message, "not a 2x2");
}

static void any_moves_give_steps_that_join_up(void) {
    random_source random = {9};
    for (int round = 0; round < 300; round++) {
        made_solve solve = made_of(round % 2 == 0 ? CFOP_SOLVE : SUNE);
        for (int slips = round % 5; slips > 0; slips--) {
            solve.moves[random_below(&random, (uint32_t)solve.count)] = any_move(3, &random);
        }
        const solve_review review = review_of(&solve);
        for (int i = 0; i < review.step_count; i++) {
            CU_ASSERT_EQUAL(review.steps[i].first, i > 0 ? review.steps[i - 1].end : 0);
            CU_ASSERT(review.steps[i].recognition_ms + review.steps[i].paused_ms <=
                      review_duration_ms(&review.steps[i]));
        }
        CU_ASSERT_EQUAL(review.steps[review.step_count - 1].end, review.whole.end);
    }
}

SUITE(TEST(the_text_turns_a_smart_cubes_cross_down), TEST(each_step_counts_the_turns_that_it_lists),
      TEST(the_shortest_line_starts_with_the_steps_own_rotations),
      TEST(the_algorithm_in_use_solves_its_step_from_any_hold),
      TEST(the_steps_are_found_in_any_colour_and_any_grip),
      TEST(rotations_wide_turns_and_slices_are_followed),
      TEST(a_smart_cubes_two_quarters_are_one_turn),
      TEST(time_is_split_into_recognition_pauses_and_turning),
      TEST(skips_end_with_the_stage_before), TEST(an_x_cross_and_pairs_solved_together_are_told),
      TEST(looks_are_counted), TEST(an_unfinished_solve_is_reviewed_as_far_as_it_goes),
      TEST(turns_after_the_cube_is_solved_do_not_count),
      TEST(other_methods_are_not_forced_into_cfop), TEST(the_beginners_method_is_layer_by_layer),
      TEST(each_better_line_keeps_what_was_solved_and_is_shortest),
      TEST(a_cross_that_orients_the_edges_by_luck_is_not_zz),
      TEST(the_text_has_a_row_for_each_step_and_the_shorter_lines), TEST(bad_input_is_refused),
      TEST(any_moves_give_steps_that_join_up))
