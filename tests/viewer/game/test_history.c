#include "core/base/array.h"
#include "core/text/move_words.h"
#include "viewer/game/player.h"

#include <stdio.h>
#include <stdlib.h>

static void every_change_is_one_step_for_undo(void) {
    static const command_id steps[] = {COMMAND_SHUFFLE,     COMMAND_AUTOSOLVE, COMMAND_PASTE,
                                       COMMAND_SWITCH_SIZE, COMMAND_SHUFFLE,   COMMAND_RESET};
    player you;
    player_start(&you, 3);
    snprintf(you.clipboard, sizeof you.clipboard, "R U x F");
    cube_state cubes[COUNT_OF(steps) + 1] = {*you.view->cube};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        player_do(&you, steps[i]);
        player_wait(&you, 12000);
        cubes[i + 1] = *you.view->cube;
        CU_ASSERT_FALSE(cube_equal(&cubes[i], &cubes[i + 1]));
    }
    for (size_t i = COUNT_OF(steps); i > 0; i--) {
        player_do(&you, COMMAND_UNDO);
        CU_ASSERT(cube_equal(you.view->cube, &cubes[i - 1]));
    }
    CU_ASSERT_FALSE(command_available(you.view, COMMAND_UNDO));
    for (size_t i = 1; i <= COUNT_OF(steps); i++) {
        player_do(&you, COMMAND_REDO);
        CU_ASSERT(cube_equal(you.view->cube, &cubes[i]));
    }
    player_end(&you);
}

static void a_rotation_keeps_what_could_be_redone(void) {
    player you;
    player_start(&you, 3);
    player_turn(&you, "R U F");
    player_do(&you, COMMAND_UNDO);
    player_do(&you, COMMAND_UNDO);
    player_turn(&you, "y x");
    player_do(&you, COMMAND_REDO);
    player_do(&you, COMMAND_REDO);
    CU_ASSERT(player_has(&you, 3, "R U F y x"));
    player_end(&you);
}

static void a_stray_key_cannot_lose_undone_work(void) {
    player you;
    player_start(&you, 3);
    player_turn(&you, "R U F D");
    player_do(&you, COMMAND_TO_START);
    player_turn(&you, "B");
    ASSERT_TEXT(player_notice(&you), "That replaced 4 undone steps.");
    player_do(&you, COMMAND_UNDO);
    player_turn(&you, "L");
    player_do(&you, COMMAND_RESTORE);
    player_do(&you, COMMAND_TO_END);
    CU_ASSERT(player_has(&you, 3, "R U F D"));
    player_do(&you, COMMAND_RESTORE);
    CU_ASSERT(player_has(&you, 3, "L"));
    player_end(&you);
}

static void switching_returns_to_the_other_sizes_last_cube(void) {
    player you;
    player_start(&you, 3);
    player_turn(&you, "R U y");
    player_do(&you, COMMAND_SWITCH_SIZE);
    CU_ASSERT(player_has(&you, 2, ""));
    player_turn(&you, "F M r");
    ASSERT_TEXT(player_notice(&you), "A 2x2 has no middle layer.");
    player_do(&you, COMMAND_SWITCH_SIZE);
    CU_ASSERT(player_has(&you, 3, "R U y"));
    CU_ASSERT(player_route_solves(&you, &you.view->board->history.now.retrace));
    player_do(&you, COMMAND_SWITCH_SIZE);
    CU_ASSERT(player_has(&you, 2, "F x"));
    player_end(&you);
}

static void the_timeline_goes_anywhere_in_a_long_history(void) {
    enum { COUNT = 100000 };
    cube_move *moves = malloc(COUNT * sizeof *moves);
    REQUIRE(moves != NULL);
    random_source random = {1};
    for (int i = 0; i < COUNT; i++) {
        moves[i] = any_move(3, &random);
    }
    player you;
    player_start(&you, 3);
    char *text = text_moves_allocated(moves, COUNT);
    REQUIRE(text != NULL);
    player_paste(&you, text);
    free(text);
    CU_ASSERT_EQUAL(you.view->timeline.made, COUNT);
    static const int places[] = {17, 99990, 99970, 0};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        player_do_with(&you, COMMAND_GO_TO, 0, places[i]);
        player_wait(&you, 1000);
        cube_state expected = cube_fresh(3);
        cube_apply_all(&expected, moves, (size_t)places[i]);
        CU_ASSERT(cube_equal(&you.view->board->animation.shown, &expected));
        CU_ASSERT_EQUAL(you.view->board->history.now.turns, moves_length(moves, (size_t)places[i]));
        CU_ASSERT_EQUAL(you.view->timeline.count, COUNT);
    }
    player_end(&you);
    free(moves);
}

static void undone_moves_can_be_replayed_and_copied(void) {
    player you;
    player_start(&you, 3);
    player_turn(&you, "R U2 x");
    player_do(&you, COMMAND_TO_START);
    player_do(&you, COMMAND_COPY_MOVES);
    ASSERT_TEXT(you.clipboard, "R U2 x");
    player_do(&you, COMMAND_REPLAY);
    player_wait(&you, 3000);
    CU_ASSERT(player_has(&you, 3, "R U2 x"));
    CU_ASSERT_FALSE(playback_is_running(you.view->playback));
    player_end(&you);
}

static void commands_wait_in_order_behind_a_late_shuffle(void) {
    player early;
    player late;
    player_start(&early, 3);
    player_start(&late, 3);
    for (int round = 0; round < 2; round++) {
        player_shuffle(&early);
        player_turn(&early, "R y");
        player_do(&late, COMMAND_SHUFFLE);
        player_turn(&late, "R y");
    }
    CU_ASSERT(player_has(&late, 3, ""));
    player_wait(&late, 0);
    CU_ASSERT(cube_equal(early.view->cube, late.view->cube));
    player_end(&early);
    player_end(&late);
}

static void the_picture_is_never_far_behind(void) {
    player you;
    player_start(&you, 3);
    player_turn(&you, "R");
    player_wait(&you, TURN_MS / 2.0);
    CU_ASSERT_DOUBLE_EQUAL(you.view->look.turned, 0.5, 0.01);
    random_source random = {1};
    for (int i = 0; i < 300; i++) {
        player_make(&you, any_move(3, &random));
        player_wait(&you, i < 200 ? 0 : 10);
    }
    player_wait(&you, TURN_LAG_MS);
    CU_ASSERT(cube_equal(&you.view->board->animation.shown, you.view->cube));
    CU_ASSERT(isinf(player_tick(&you, you.view->now + 60000)));
    player_end(&you);
}

static void only_a_persons_solve_is_celebrated(void) {
    player you;
    player_start(&you, 3);
    player_turn(&you, "R R'");
    ASSERT_TEXT(player_notice(&you), "");
    player_set(&you, SETTING_SHUFFLE, setting_choice_named(SETTING_SHUFFLE, "3"));
    player_shuffle(&you);
    player_do(&you, COMMAND_AUTOSOLVE);
    player_wait(&you, 1500);
    CU_ASSERT(cube_is_solved(you.view->cube));
    ASSERT_TEXT(player_notice(&you), "");
    player_do(&you, COMMAND_UNDO);
    for (int i = 0; i < 3; i++) {
        player_make(&you, route_move(&you.view->board->history.now.retrace, 0));
    }
    ASSERT_TEXT(player_notice(&you), "Solved in 3 moves!");
    player_end(&you);
}

SUITE(TEST(every_change_is_one_step_for_undo), TEST(a_rotation_keeps_what_could_be_redone),
      TEST(a_stray_key_cannot_lose_undone_work),
      TEST(switching_returns_to_the_other_sizes_last_cube),
      TEST(the_timeline_goes_anywhere_in_a_long_history),
      TEST(undone_moves_can_be_replayed_and_copied),
      TEST(commands_wait_in_order_behind_a_late_shuffle), TEST(the_picture_is_never_far_behind),
      TEST(only_a_persons_solve_is_celebrated))
