/* The four places, each with its own cube. */
#include "viewer/game/player.h"

static void each_place_keeps_its_own_cube(void) {
    static const char *const moves[TAB_COUNT] = {"R U", "F2 L", "D B'", "U2 R'"};
    player you;
    player_start(&you, 3);
    for (tab_id tab = 0; tab < TAB_COUNT; tab++) {
        player_do_with(&you, COMMAND_TAB, 0, (int)tab);
        CU_ASSERT_EQUAL(you.view->tab, tab);
        (tab == TAB_MY_CUBE ? player_paste : player_turn)(&you, moves[tab]);
    }
    for (tab_id tab = 0; tab < TAB_COUNT; tab++) {
        player_do(&you, command_of_tab(tab));
        player_do(&you, command_of_tab(tab));
        CU_ASSERT(player_has(&you, 3, moves[tab]));
        player_do(&you, COMMAND_ESCAPE);
        CU_ASSERT(player_has(&you, 3, moves[TAB_PLAY]));
    }
    player_end(&you);
}

static void only_a_place_that_was_never_used_takes_another_size(void) {
    player you;
    player_start(&you, 3);
    player_do(&you, COMMAND_OPEN_LEARN);
    player_do(&you, COMMAND_SWITCH_SIZE);
    player_do(&you, COMMAND_OPEN_TIMER);
    CU_ASSERT_EQUAL(you.view->cube->size, 2);
    player_do(&you, COMMAND_OPEN_PLAY);
    CU_ASSERT_EQUAL(you.view->cube->size, 3);
    player_do(&you, COMMAND_OPEN_TIMER);
    CU_ASSERT_EQUAL(you.view->cube->size, 2);
    player_end(&you);
}

static void learn_teaches_and_leaves_the_method_alone(void) {
    player you;
    player_start(&you, 3);
    player_do(&you, COMMAND_OPEN_LEARN);
    player_shuffle(&you);
    player_do(&you, COMMAND_NEXT_METHOD);
    CU_ASSERT(you.view->advice->teaching);
    CU_ASSERT(advice_has_move(you.view->advice));
    CU_ASSERT_EQUAL(you.view->settings->value[SETTING_METHOD], METHOD_SHORTEST);
    player_do(&you, COMMAND_ESCAPE);
    CU_ASSERT(!you.view->advice->teaching);
    player_end(&you);
}

static void a_paste_is_for_the_place_in_use(void) {
    player you;
    player_start(&you, 3);
    player_do(&you, COMMAND_OPEN_LEARN);
    player_do(&you, COMMAND_OPEN_GALLERY);
    player_do(&you, COMMAND_ESCAPE);
    player_paste(&you, "R");
    CU_ASSERT_EQUAL(you.view->in, PLACE_LEARN);
    player_do(&you, COMMAND_OPEN_TIMER);
    player_paste(&you, "F");
    CU_ASSERT_EQUAL(you.view->in, PLACE_TIMER);
    CU_ASSERT(cube_is_solved(board_cube(you.view->boards[TAB_PLAY])));
    player_do(&you, COMMAND_OPEN_LEARN);
    CU_ASSERT(player_has(&you, 3, "R"));
    player_end(&you);
}

static void a_solution_that_is_stepped_through_outlasts_a_visit(void) {
    player you;
    player_start(&you, 3);
    player_turn(&you, "R U F2 D");
    player_do(&you, COMMAND_STEP_FORWARD);
    player_wait(&you, 1000);
    const game_timeline before = you.view->timeline;
    REQUIRE(before.shows_plan);
    player_do(&you, COMMAND_OPEN_TIMER);
    CU_ASSERT(!you.view->timeline.shows_plan);
    player_do(&you, COMMAND_ESCAPE);
    CU_ASSERT(you.view->timeline.shows_plan);
    CU_ASSERT_EQUAL(you.view->timeline.count, before.count);
    player_end(&you);
}

static void reset_offers_undo_until_the_next_move(void) {
    player you;
    player_start(&you, 3);
    player_turn(&you, "R");
    player_do(&you, COMMAND_RESET);
    CU_ASSERT_EQUAL(you.view->notices->queue[0].offer, COMMAND_UNDO);
    player_turn(&you, "U");
    CU_ASSERT_EQUAL(you.view->notices->count, 0);
    player_end(&you);
}

SUITE(TEST(each_place_keeps_its_own_cube),
      TEST(only_a_place_that_was_never_used_takes_another_size),
      TEST(learn_teaches_and_leaves_the_method_alone), TEST(a_paste_is_for_the_place_in_use),
      TEST(a_solution_that_is_stepped_through_outlasts_a_visit),
      TEST(reset_offers_undo_until_the_next_move))
