/* Play from the 4x4 up: sizes, plans that rest, and the tables on offer. */
#include "viewer/game/player.h"
#include "viewer/game/sizes.h"

#include <string.h>

static const char long_way[] = "Rw U Fw' D2 Lw B Uw R' Bw2 D Lw' F Uw2 R Dw B' Rw2 U'";

static void brackets_step_through_the_sizes_and_each_keeps_its_cube(void) {
    player you;
    player_start(&you, 3);
    for (int size = 4; size <= CUBE_MAX_SIZE; size++) {
        player_do(&you, COMMAND_LARGER_CUBE);
        CU_ASSERT(player_has(&you, size, ""));
        player_turn(&you, "r");
    }
    player_do(&you, COMMAND_LARGER_CUBE);
    ASSERT_TEXT(player_notice(&you), "The 7x7 is the largest cube.");
    player_do(&you, COMMAND_SMALLER_CUBE);
    CU_ASSERT(player_has(&you, 6, "Rw"));
    player_do(&you, COMMAND_SWITCH_SIZE);
    CU_ASSERT(player_has(&you, 3, ""));
    player_do(&you, COMMAND_SWITCH_SIZE);
    player_do(&you, COMMAND_SMALLER_CUBE);
    CU_ASSERT(player_has(&you, 2, ""));
    ASSERT_TEXT(player_notice(&you), "The 2x2 is the smallest cube.");
    player_end(&you);
}

static void a_tab_gets_no_cube_that_is_too_large_for_it(void) {
    player you;
    player_start(&you, CUBE_MAX_SIZE);
    player_do(&you, COMMAND_OPEN_LEARN);
    CU_ASSERT(you.view->cube->size <= sizes_largest(you.view));
    const cube_state big = player_big_cube(CUBE_MAX_SIZE, "3Rw U");
    player_paste(&you, cube_to_letters(&big).text);
    CU_ASSERT(cube_equal(you.view->cube, &big));
    CU_ASSERT(big.size <= sizes_largest(you.view));
    player_end(&you);
}

static void retracing_solves_after_any_moves(void) {
    random_source random = {3};
    for (int size = BIG_CUBE_SIZE; size <= CUBE_MAX_SIZE; size++) {
        player you;
        player_start(&you, size);
        const history_position *now = &you.view->board->history.now;
        for (int i = 0; i < 300; i++) {
            player_make(&you, any_move(size, &random));
            CU_ASSERT(route_length(&now->retrace) <= now->turns);
            CU_ASSERT(player_route_solves(&you, &now->retrace));
        }
        player_end(&you);
    }
}

static void the_halves_of_an_even_cube_cancel(void) {
    player you;
    player_start(&you, 4);
    const cube_route *retrace = &you.view->board->history.now.retrace;
    player_turn(&you, "U y r R l'");
    CU_ASSERT_EQUAL(route_length(retrace), 2);
    CU_ASSERT(player_route_solves(&you, retrace));
    player_end(&you);
}

static void a_good_plan_is_shown_before_the_solver_answers(void) {
    player you;
    player_start(&you, 7);
    player_paste(&you, long_way);
    player_do(&you, COMMAND_HINT);
    CU_ASSERT(you.asked[JOB_SEARCH].search.time_ms > 0);
    CU_ASSERT_EQUAL(you.asked[JOB_SEARCH].search.known.length, 18);
    player_tick(&you, 1000);
    ASSERT_TEXT(you.printed, "Hint: U - up face clockwise (18 moves, at most)");
    player_end(&you);
}

static void autosolve_searches_once_and_again_only_for_the_proof(void) {
    player you;
    player_start(&you, 6);
    you.spares_solver = true;
    player_paste(&you, long_way);
    player_do(&you, COMMAND_AUTOSOLVE);
    player_wait(&you, 1000);
    const uint64_t first = you.asked[JOB_SEARCH].id;
    while (advice_count(you.view->advice) > 6) {
        CU_ASSERT_EQUAL(you.asked[JOB_SEARCH].id, first);
        player_wait(&you, 100);
    }
    player_wait(&you, 4000);
    CU_ASSERT(cube_is_solved(you.view->cube));
    CU_ASSERT_FALSE(you.pending[JOB_SEARCH]);
    player_end(&you);
}

static void following_hints_keeps_the_plan_and_only_glances(void) {
    player you;
    player_start(&you, 5);
    you.spares_solver = true;
    player_paste(&you, long_way);
    player_hint(&you);
    const int full = you.asked[JOB_SEARCH].search.time_ms;
    player_make(&you, advice_move(you.view->advice, 0));
    player_do(&you, COMMAND_HINT);
    CU_ASSERT(strstr(you.printed, "Rw2") != NULL);
    CU_ASSERT(strstr(you.printed, "(17 moves, at most)") != NULL);
    CU_ASSERT(you.asked[JOB_SEARCH].search.time_ms < full / 10);
    player_do(&you, COMMAND_STEP_FORWARD);
    CU_ASSERT(command_available(you.view, COMMAND_KEEP_SEARCHING));
    player_end(&you);
}

static void tables_are_offered_once_from_the_5x5_up(void) {
    player you;
    player_start(&you, 3);
    you.spares_solver = true;
    const int sizes[] = {4, 5, 7};
    for (int i = 0; i < 3; i++) {
        player_do_with(&you, COMMAND_SWITCH_SIZE, 0, sizes[i]);
        CU_ASSERT_EQUAL(you.asked[JOB_TABLES].tables_size, sizes[i]);
        CU_ASSERT_FALSE(command_available(you.view, COMMAND_BUILD_TABLES));
        player_answer(&you, (job_result){.kind = JOB_TABLES,
                                         .ended = true,
                                         .tables = {.missing = true, .bytes = 1}});
        player_paste(&you, short_text_of("(%s)6", long_way).text);
        player_hint(&you);
        CU_ASSERT_EQUAL(strncmp(player_notice(&you), "Tables find shorter", 19) == 0, i == 1);
        CU_ASSERT_EQUAL(command_available(you.view, COMMAND_BUILD_TABLES), sizes[i] > 4);
    }
    player_end(&you);
}

static void a_size_without_lessons_gets_the_solvers_hints(void) {
    player you;
    player_start(&you, 7);
    you.spares_solver = true;
    player_turn(&you, "r U");
    player_set(&you, SETTING_METHOD, METHOD_FIRST_TAUGHT);
    CU_ASSERT(strstr(player_notice(&you), "Teach me goes up to") != NULL);
    CU_ASSERT(strncmp(player_hint(&you), "Hint: U' ", 9) == 0);
    CU_ASSERT_FALSE(command_available(you.view, COMMAND_SHOW_GOALS));
    player_end(&you);
}

static void a_pattern_is_reached_by_way_of_the_solved_cube(void) {
    for (int size = BIG_CUBE_SIZE; size <= CUBE_MAX_SIZE; size++) {
        player you;
        player_start(&you, size);
        you.spares_solver = true;
        player_turn(&you, "r y U");
        player_do(&you, COMMAND_OPEN_GALLERY);
        player_press(&you, KEY_END, 0);
        player_press(&you, KEY_ENTER, MODIFIER_SHIFT);
        player_wait(&you, 1000);
        REQUIRE(advice_has_move(you.view->advice));
        player_do(&you, COMMAND_TO_END);
        CU_ASSERT(advice_is_done(you.view->advice));
        CU_ASSERT_FALSE(cube_is_solved(you.view->cube));
        player_end(&you);
    }
}

static void a_shuffle_has_as_many_moves_as_the_settings_say(void) {
    player you;
    player_start(&you, 4);
    for (int choice = 0; choice < 3; choice++) {
        player_set(&you, SETTING_SHUFFLE, choice);
        player_shuffle(&you);
        const cube_route *retrace = &you.view->board->history.now.retrace;
        CU_ASSERT_EQUAL(route_length(retrace),
                        (size_t)settings_number(you.view->settings, SETTING_SHUFFLE));
        CU_ASSERT(player_route_solves(&you, retrace));
    }
    player_end(&you);
}

static int size_in(player *you, command_id tab) {
    player_do(you, tab);
    return sizes_current(you->view);
}

static void learn_and_timer_open_at_the_size_last_chosen(void) {
    player you;
    player_start(&you, 3);
    you.spares_solver = true;
    player_open_real_timer(&you);
    player_do(&you, COMMAND_OPEN_LEARN);
    player_do(&you, COMMAND_OPEN_PLAY);
    player_do(&you, COMMAND_SWITCH_SIZE);
    CU_ASSERT_EQUAL(size_in(&you, COMMAND_OPEN_TIMER), 3);
    player_do(&you, COMMAND_OPEN_MY_CUBE);
    const cube_state real = player_big_cube(4, "Rw U");
    player_paste(&you, cube_to_letters(&real).text);
    CU_ASSERT_EQUAL(size_in(&you, COMMAND_OPEN_LEARN), 4);
    CU_ASSERT_EQUAL(size_in(&you, COMMAND_OPEN_TIMER), 4);
    player_do_with(&you, COMMAND_SWITCH_SIZE, 0, 6);
    CU_ASSERT_EQUAL(size_in(&you, COMMAND_OPEN_LEARN), 4);
    CU_ASSERT_EQUAL(size_in(&you, COMMAND_OPEN_MY_CUBE), 4);
    CU_ASSERT_EQUAL(size_in(&you, COMMAND_OPEN_PLAY), 2);
    CU_ASSERT_EQUAL(size_in(&you, COMMAND_OPEN_TIMER), 6);
    player_do(&you, COMMAND_OPEN_PLAY);
    player_do(&you, COMMAND_LARGER_CUBE);
    CU_ASSERT_EQUAL(size_in(&you, COMMAND_OPEN_TIMER), 3);
    player_end(&you);
}

static void undo_finds_the_moves_of_a_size_that_was_left(void) {
    player you;
    player_start(&you, 7);
    player_turn(&you, "r U");
    player_do_with(&you, COMMAND_SWITCH_SIZE, 0, 2);
    player_do_with(&you, COMMAND_SWITCH_SIZE, 0, 7);
    CU_ASSERT(player_has(&you, 7, "Rw U"));
    CU_ASSERT_EQUAL(route_length(&you.view->board->history.now.retrace), 2);
    player_do(&you, COMMAND_UNDO);
    player_do(&you, COMMAND_UNDO);
    CU_ASSERT_EQUAL(you.view->timeline.count, 2);
    player_end(&you);
}

SUITE(TEST(learn_and_timer_open_at_the_size_last_chosen),
      TEST(undo_finds_the_moves_of_a_size_that_was_left),
      TEST(a_shuffle_has_as_many_moves_as_the_settings_say),
      TEST(brackets_step_through_the_sizes_and_each_keeps_its_cube),
      TEST(a_tab_gets_no_cube_that_is_too_large_for_it), TEST(retracing_solves_after_any_moves),
      TEST(the_halves_of_an_even_cube_cancel), TEST(a_good_plan_is_shown_before_the_solver_answers),
      TEST(autosolve_searches_once_and_again_only_for_the_proof),
      TEST(following_hints_keeps_the_plan_and_only_glances),
      TEST(tables_are_offered_once_from_the_5x5_up),
      TEST(a_size_without_lessons_gets_the_solvers_hints),
      TEST(a_pattern_is_reached_by_way_of_the_solved_cube))
