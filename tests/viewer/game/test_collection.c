#include "viewer/game/player.h"

#include <string.h>

static bool open_file(player *you, const char *text) {
    const uint64_t before = you->view->board->history.revision;
    player_open_file(you, text);
    return you->view->board->history.revision != before;
}

static void a_paste_starts_from_fresh_with_its_moves_on_the_timeline(void) {
    player you;
    player_start(&you, 3);
    player_turn(&you, "D");
    player_paste(&you, "R’ U2 // start\n(F D)2");
    CU_ASSERT(player_has(&you, 3, "R' U2 F D F D"));
    CU_ASSERT_EQUAL(you.view->timeline.count, 6);
    player_do(&you, COMMAND_UNDO);
    CU_ASSERT(player_has(&you, 3, "D"));
    player_paste(&you, "R");
    CU_ASSERT_PTR_NULL(strstr(player_notice(&you), "not loaded"));
    player_end(&you);
}

static void a_refusal_names_the_place_and_leaves_the_cube_alone(void) {
    player you;
    player_start(&you, 3);
    player_turn(&you, "D");
    player_paste(&you, "R U\nF Q%n");
    ASSERT_CONTAINS(player_notice(&you), "line 2, column 3");
    ASSERT_TEXT(you.warned, player_notice(&you));
    player_paste(&you, "");
    ASSERT_CONTAINS(player_notice(&you), "no text, or too much");
    player_paste(&you, " ");
    ASSERT_TEXT(player_notice(&you), "The pasted text was not loaded: the input holds no cube");
    CU_ASSERT(player_has(&you, 3, "D"));
    player_end(&you);
}

static void a_pasted_cube_keeps_its_own_colours(void) {
    player you;
    player_start(&you, 3);
    player_paste(&you, "WWWWWWWWWRRRRRRRRRGGGGGGGGGBBBBBBBBBOOOOOOOOOYYYYYYYYY");
    player_do(&you, COMMAND_SWITCH_SIZE);
    player_do(&you, COMMAND_SWITCH_SIZE);
    const int bottom = you.view->cube->stickers[sticker_index(3, FACE_D, 1, 1)];
    ASSERT_TEXT(you.view->palette.names.of[bottom], "blue");
    player_end(&you);
}

static void a_files_cubes_can_be_stepped_through(void) {
    player you;
    player_start(&you, 3);
    CU_ASSERT(open_file(&you, "R U\n\n# none\nF Q\nD2\n"));
    ASSERT_CONTAINS(player_notice(&you), "1 could not be read. The first: line 4, column 3");
    CU_ASSERT(player_has(&you, 3, "R U"));
    player_do(&you, COMMAND_NEXT_CUBE);
    CU_ASSERT(player_has(&you, 3, "D2"));
    CU_ASSERT_FALSE(command_available(you.view, COMMAND_NEXT_CUBE));
    CU_ASSERT_FALSE(open_file(&you, "my shopping list\n"));
    player_do(&you, COMMAND_PREVIOUS_CUBE);
    CU_ASSERT(player_has(&you, 3, "R U"));
    player_end(&you);
}

static void input_waits_in_order_behind_a_paste_that_is_being_read(void) {
    player you;
    player_start(&you, 3);
    you.slow_disk = true;
    snprintf(you.clipboard, sizeof you.clipboard, "R U");
    player_do(&you, COMMAND_PASTE);
    player_turn(&you, "F");
    player_do(&you, COMMAND_COPY_MOVES);
    player_paste(&you, "D");
    player_turn(&you, "L");
    player_wait(&you, 100);
    CU_ASSERT(player_has(&you, 3, ""));
    you.slow_disk = false;
    player_wait(&you, 0);
    ASSERT_TEXT(you.clipboard, "R U F");
    CU_ASSERT(player_has(&you, 3, "D L"));
    player_end(&you);
}

static bool is_at(const player *you, size_t reached, bool is_shown) {
    return you->view->collection->reached == reached && you->view->collection->is_shown == is_shown;
}

static void the_place_in_a_file_follows_the_history(void) {
    player you;
    player_start(&you, 3);
    open_file(&you, "F\nB\n");
    open_file(&you, "R\nU\nD\n");
    player_do(&you, COMMAND_NEXT_CUBE);
    player_do(&you, COMMAND_NEXT_CUBE);
    player_do(&you, COMMAND_UNDO);
    CU_ASSERT(is_at(&you, 2, true));
    player_do(&you, COMMAND_REDO);
    CU_ASSERT(is_at(&you, 3, true));
    for (int i = 0; i < 3; i++) {
        player_do(&you, COMMAND_UNDO);
    }
    CU_ASSERT(player_has(&you, 3, "F"));
    CU_ASSERT(is_at(&you, 0, false));
    CU_ASSERT_FALSE(command_available(you.view, COMMAND_PREVIOUS_CUBE));
    player_do(&you, COMMAND_NEXT_CUBE);
    CU_ASSERT(player_has(&you, 3, "R"));
    player_do(&you, COMMAND_NEXT_CUBE);

    player_do(&you, COMMAND_SWITCH_SIZE);
    CU_ASSERT(is_at(&you, 2, false));
    player_do(&you, COMMAND_SWITCH_SIZE);
    CU_ASSERT(is_at(&you, 2, true));
    player_shuffle(&you);
    CU_ASSERT(is_at(&you, 2, false));
    player_do(&you, COMMAND_PREVIOUS_CUBE);
    CU_ASSERT(player_has(&you, 3, "U"));
    player_do(&you, COMMAND_RESTORE);
    CU_ASSERT(is_at(&you, 0, false));
    player_end(&you);
}

SUITE(TEST(the_place_in_a_file_follows_the_history),
      TEST(input_waits_in_order_behind_a_paste_that_is_being_read),
      TEST(a_paste_starts_from_fresh_with_its_moves_on_the_timeline),
      TEST(a_refusal_names_the_place_and_leaves_the_cube_alone),
      TEST(a_pasted_cube_keeps_its_own_colours), TEST(a_files_cubes_can_be_stepped_through))
