#include "core/cube/pieces.h"
#include "core/teach/cfop/cases.h"
#include "core/teach/cfop/patterns.h"
#include "viewer/game/coached.h"

static player you;

static const shown_solve *shown(void) {
    return &coach_of(you.view)->shown;
}

static void open_coach(void) {
    player_do(&you, COMMAND_OPEN_COACH);
    player_wait(&you, 0);
}

static void start_with(const char *moves, uint32_t count) {
    player_start(&you, 3);
    if (count > 0) {
        coached_log(&you, moves, count);
    }
    open_coach();
}

static void press(int key) {
    CU_ASSERT(player_press(&you, key, 0));
}

static void paste(const char *text) {
    player_paste(&you, text);
    player_wait(&you, 0);
}

static void the_splits_show_before_the_solver_has_answered(void) {
    player_start(&you, 3);
    coached_log(&you, SLOW_SOLVE, 1);
    player_do(&you, COMMAND_OPEN_COACH);
    REQUIRE(shown()->is_reviewed);
    CU_ASSERT_EQUAL(shown()->solve.review.steps[1].recognition_ms, 3400);
    CU_ASSERT(shown()->is_searching);
    CU_ASSERT_EQUAL(coach_of(you.view)->advice, ADVICE_AWAITED);
    player_wait(&you, 0);
    CU_ASSERT_EQUAL(shown()->solve.review.steps[1].fewest, 4);
    CU_ASSERT_EQUAL(coach_of(you.view)->report.advice[0].kind, FOCUS_LOOK_AHEAD);
    player_end(&you);
}

static void a_solve_on_screen_is_reviewed_with_its_times(void) {
    player_start(&you, 3);
    player_do(&you, COMMAND_OPEN_TIMER);
    player_wait(&you, 1000);
    player_press(&you, KEY_SPACE, 0);
    player_wait(&you, 2000);
    player_retrace(&you, 320);
    player_wait(&you, 1000);
    open_coach();
    REQUIRE(shown()->is_reviewed);
    const solve_review *review = &shown()->solve.review;
    CU_ASSERT_EQUAL(review->method, REVIEW_COMPUTER);
    CU_ASSERT(review->whole.reached);
    CU_ASSERT_DOUBLE_EQUAL(review->whole.end_ms, 320.0 * (review->whole.end - 1), 100);
    CU_ASSERT_FALSE(coach_can_drill(coach_of(you.view)));
    player_do(&you, COMMAND_ESCAPE);
    CU_ASSERT_EQUAL(you.view->in, PLACE_TIMER);
    player_end(&you);
}

static void the_replay_keeps_the_solves_own_timing(void) {
    start_with(SLOW_SOLVE, 1);
    const solve_replay *replay = &shown()->replay;
    press(KEY_SPACE);
    player_wait(&you, 1300);
    CU_ASSERT_EQUAL(replay->made, 6);
    player_wait(&you, 2800);
    CU_ASSERT_EQUAL(replay->made, 6);
    CU_ASSERT_EQUAL(replay->step, 1);
    press('s');
    player_wait(&you, 1100);
    CU_ASSERT_EQUAL(replay->made, 8);
    press(KEY_SPACE);
    player_wait(&you, 2000);
    CU_ASSERT_EQUAL(replay->made, 8);
    press(KEY_SPACE);
    player_wait(&you, 20000);
    CU_ASSERT(cube_is_solved(&you.view->look.cube));
    CU_ASSERT_FALSE(replay->playing);
    CU_ASSERT(player_has(&you, 3, "")); /* the timer's own cube */
    player_end(&you);
}

static void either_line_plays_on_the_large_cube_and_the_other_follows(void) {
    start_with(SLOW_SOLVE, 1);
    const solve_replay *replay = &shown()->replay;
    const coached_solve *solve = &shown()->solve;
    press(KEY_DOWN);
    press(KEY_RIGHT);
    press(KEY_RIGHT);
    CU_ASSERT_EQUAL(replay_progress(replay, solve, LINE_SHORTEST).made, 2);
    press(KEY_LEFT);
    CU_ASSERT_EQUAL(replay_progress(replay, solve, LINE_SHORTEST).made, 1);

    press('b');
    player_wait(&you, 3000);
    CU_ASSERT_EQUAL(replay->line, LINE_SHORTEST);
    CU_ASSERT_EQUAL(replay_progress(replay, solve, LINE_OWN).made, 4);
    const cube_look *look = &you.view->look;
    const sticker_set goal = sticker_set_without(sticker_set_all(3), look->dimmed);
    CU_ASSERT_EQUAL(sticker_set_count(goal), 19);
    FOR_EACH_STICKER(sticker, goal) {
        CU_ASSERT_EQUAL(look->cube.stickers[sticker], sticker_face(3, sticker));
    }

    press('a');
    player_wait(&you, 6000);
    CU_ASSERT_EQUAL(replay->made, solve->review.steps[1].end);
    CU_ASSERT_EQUAL(replay->step, 1);
    press(KEY_END);
    press('b'); /* PLL has no shortest line */
    player_wait(&you, 12000);
    CU_ASSERT_EQUAL(replay->line, LINE_TAUGHT);
    CU_ASSERT(cube_is_solved(&look->cube));
    player_end(&you);
}

static void a_smart_cubes_solve_is_shown_with_its_cross_down(void) {
    start_with(NULL, 0);
    CU_ASSERT_EQUAL(shown()->source, SHOWN_NOTHING);
    paste("F D D F' D' F D' F'\nF[0] D[200] F'[400] D[600] F[800] D'[900] D'[1000] F'[1250]");
    REQUIRE(shown()->is_reviewed);
    CU_ASSERT_EQUAL(shown()->solve.review.bottom, FACE_U);
    CU_ASSERT_EQUAL(you.view->look.cube.stickers[centre_sticker(FACE_D)], FACE_U);
    ASSERT_TEXT(text_move(shown()->solve.moves[1]).text, "U");
    CU_ASSERT_EQUAL(shown()->solve.review.stages[PART_OLL].end_ms, 1250);
    player_end(&you);
}

static void reconstructions_are_pasted_and_opened(void) {
    start_with(SLOW_SOLVE, 1);
    paste(reconstruction_of("x2 " CFOP_SOLVE).text);
    CU_ASSERT_EQUAL(you.view->in, PLACE_COACH);
    CU_ASSERT_EQUAL(shown()->source, SHOWN_LIST);
    CU_ASSERT_FALSE(shown()->solve.review.timed);
    CU_ASSERT_EQUAL(shown()->solve.review.steps[1].fewest, 4);
    player_do(&you, COMMAND_COPY_MOVES);
    ASSERT_CONTAINS(you.clipboard, "PLL T");

    const short_text two = short_text_of("%s// OLL\n\n%s// PLL\n", reconstruction_of(SUNE).text,
                                         reconstruction_of(T_PERM).text);
    paste(two.text);
    ASSERT_TEXT(shown()->title, "1 of 2 · The pasted text");
    player_open_file(&you, two.text);
    player_wait(&you, 0);
    press(KEY_PAGE_DOWN);
    ASSERT_TEXT(shown()->title, "2 of 2 · cubes.txt");
    CU_ASSERT_EQUAL(shown()->solve.review.whole.turns, 14);
    player_do_with(&you, COMMAND_IN_PLACE, COACH_SESSION, 0);
    ASSERT_TEXT(shown()->title, "Solve 1 of 1 · Screen 3x3");
    player_end(&you);
}

static void a_smart_cubes_export_is_imported(void) {
    start_with(NULL, 0);
    player_open_file(&you, "date,time,solving_method,solution,session_name,scramble\n"
                           "2024-05-06 07:08:09 UTC,1250,CFOP,F[0] D[200] F'[400] D[600] F[800] "
                           "D'[900] D'[1000] F'[1250],Evening,F D2 F' D' F D' F'\n");
    player_wait(&you, 100);
    ASSERT_TEXT(shown()->title, "Solve 1 of 1 · Evening");
    CU_ASSERT(shown()->is_reviewed);
    player_end(&you);
}

static void what_cannot_be_reviewed_says_why(void) {
    start_with(SLOW_SOLVE, 1);
    paste("R U K");
    ASSERT_CONTAINS(player_notice(&you), "column 5");
    CU_ASSERT(shown()->is_reviewed);
    paste("R U F");
    ASSERT_CONTAINS(shown()->refusal.message, "needs a scramble");
    CU_ASSERT_FALSE(shown()->is_reviewed);
    press(KEY_SPACE);
    press('b');
    paste("R U\nU'@0 K@100");
    ASSERT_CONTAINS(shown()->refusal.message, "\"K\"");
    paste("R U F L B D // scramble\n(R U)3000");
    ASSERT_CONTAINS(shown()->refusal.message, "too long");
    player_end(&you);
}

static void a_solve_is_typed_as_its_scramble_and_then_its_solution(void) {
    start_with(NULL, 0);
    player_do(&you, COMMAND_OPEN_TYPING);
    REQUIRE(you.view->in == PLACE_COACH_ENTRY);
    player_type(&you, "R U2 R' U' R U' R'");
    press(KEY_ENTER);
    CU_ASSERT_FALSE(cube_is_solved(&you.view->look.cube));
    player_type(&you, SUNE "K");
    press(KEY_ENTER);
    CU_ASSERT(coach_of(you.view)->editor.refused);
    press(KEY_DELETE);
    press(KEY_ENTER);
    CU_ASSERT_EQUAL(you.view->in, PLACE_COACH);
    ASSERT_TEXT(shown()->title, "The typed solve");
    CU_ASSERT_EQUAL(shown()->solve.review.stages[PART_OLL].turns, 7);
    player_end(&you);
}

static void only_the_latest_solves_are_weighed(void) {
    player_start(&you, 3);
    coached_log(&you, "D ..... R' F D2 L B " FIRST_PAIR OTHER_PAIRS SUNE, 200);
    coached_log(&you, "..... " T_PERM ". U " U_PERM, FOCUS_RECENT_SOLVES);
    open_coach();
    const session_focus *focus = &coach_of(you.view)->report.advice[0];
    CU_ASSERT_EQUAL(focus->solve_count, FOCUS_RECENT_SOLVES);
    CU_ASSERT_EQUAL(focus->kind, FOCUS_PLL_ONE_LOOK);
    player_end(&you);
}

static void solves_without_moves_are_passed_over(void) {
    player_start(&you, 3);
    coached_log(&you, SUNE, 1);
    player_log_solves(&you, "Screen 3x3", 3, 9000);
    coached_log(&you, T_PERM, 1);
    open_coach();
    ASSERT_TEXT(shown()->title, "Solve 5 of 5 · Screen 3x3");
    press(KEY_PAGE_UP);
    ASSERT_TEXT(shown()->title, "Solve 1 of 5 · Screen 3x3");
    CU_ASSERT_FALSE(shown()->has_older);
    player_end(&you);
}

static void the_advice_opens_its_drill(void) {
    start_with(F2L_MOVES "...... " LINE_OLL T_PERM, 2);
    press('d');
    player_wait(&you, 500);
    CU_ASSERT_EQUAL(you.view->in, PLACE_DRILL);
    const cfop_case *drilled = case_on(CASES_OLL, you.view->cube);
    REQUIRE(drilled != NULL);
    ASSERT_TEXT(drilled->id, "45");
    player_end(&you);
}

static void the_advice_is_about_what_is_on_show(void) {
    start_with(SLOW_SOLVE, 3);
    const session_focus *focus = &coach_of(you.view)->report.advice[0];
    const short_text long_pll = reconstruction_of(F2L_MOVES SUNE T_PERM "U " U_PERM);
    paste(long_pll.text);
    player_wait(&you, 0);
    CU_ASSERT_EQUAL(focus->kind, FOCUS_PLL_ONE_LOOK);
    CU_ASSERT_EQUAL(focus->solve_count, 1);
    player_open_file(&you,
                     short_text_of("%s// PLL\n\n%s// PLL\n", long_pll.text, long_pll.text).text);
    player_wait(&you, 0);
    CU_ASSERT_EQUAL(focus->solve_count, 2);
    CU_ASSERT(coach_can_drill(coach_of(you.view)));
    paste("R U F");
    CU_ASSERT_EQUAL(coach_of(you.view)->advice, ADVICE_ABSENT);
    player_do_with(&you, COMMAND_IN_PLACE, COACH_SESSION, 0);
    player_wait(&you, 0);
    CU_ASSERT_EQUAL(focus->kind, FOCUS_LOOK_AHEAD);
    CU_ASSERT_EQUAL(focus->solve_count, 3);
    player_end(&you);
}

static void a_steps_case_opens_its_drill(void) {
    start_with(SLOW_SOLVE, 1);
    paste(reconstruction_of(CFOP_SOLVE).text);
    press('p'); /* the cross has none */
    CU_ASSERT_EQUAL(you.view->in, PLACE_COACH);
    press(KEY_END);
    press('p');
    player_wait(&you, 500);
    CU_ASSERT_EQUAL(you.view->in, PLACE_DRILL);
    CU_ASSERT_PTR_EQUAL(case_on(CASES_PLL, you.view->cube), case_with_id(CASES_PLL, "T"));
    open_coach();
    ASSERT_TEXT(shown()->title, "The pasted text");
    CU_ASSERT_EQUAL(shown()->replay.step, 6);
    player_end(&you);
}

static void looking_ahead_is_drilled_on_the_whole_f2l(void) {
    start_with(SLOW_SOLVE, 1);
    press('d');
    player_wait(&you, 500);
    CU_ASSERT_EQUAL(you.view->in, PLACE_DRILL);
    const cube_pieces pieces = pieces_of(you.view->cube);
    CU_ASSERT(pieces_have_cross(&pieces));
    CU_ASSERT(__builtin_popcount(pieces_open_slots(&pieces)) > 2);
    player_end(&you);
}

SUITE(TEST(looking_ahead_is_drilled_on_the_whole_f2l), TEST(the_advice_is_about_what_is_on_show),
      TEST(a_steps_case_opens_its_drill), TEST(the_splits_show_before_the_solver_has_answered),
      TEST(a_solve_on_screen_is_reviewed_with_its_times),
      TEST(the_replay_keeps_the_solves_own_timing),
      TEST(either_line_plays_on_the_large_cube_and_the_other_follows),
      TEST(a_smart_cubes_solve_is_shown_with_its_cross_down),
      TEST(reconstructions_are_pasted_and_opened), TEST(a_smart_cubes_export_is_imported),
      TEST(what_cannot_be_reviewed_says_why),
      TEST(a_solve_is_typed_as_its_scramble_and_then_its_solution),
      TEST(only_the_latest_solves_are_weighed), TEST(solves_without_moves_are_passed_over),
      TEST(the_advice_opens_its_drill))
