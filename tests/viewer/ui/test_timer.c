#include "viewer/ui/screen.h"

static void wait_and_look(screen *view, game_time milliseconds) {
    player_wait(&view->you, milliseconds);
    screen_expect_tidy(view);
}

static void a_solve_on_screen_is_tidy_at_every_size(void) {
    for (size_t i = 0; i < SCREEN_SIZE_COUNT; i++) {
        screen *view = screen_open(3, screen_sizes[i].x, screen_sizes[i].y);
        player *you = &view->you;
        player_log_solves(you, "Screen 3x3", 1200, 600000);
        player_set(you, SETTING_INSPECTION, 1);
        player_set(you, SETTING_VIEW, i % 2 == 0 ? VIEW_3D : VIEW_FLAT);
        screen_press(view, "k");
        wait_and_look(view, 0);
        screen_press(view, "space");
        wait_and_look(view, 100);
        wait_and_look(view, 16000);
        player_turn(you, "R");
        wait_and_look(view, 70000);
        player_retrace(you, 0);
        wait_and_look(view, 5000);
        CU_ASSERT(screen_shows(view, "1:12.00+"));
        CU_ASSERT(screen_shows(view, "New best time!"));

        screen_press(view, "space");
        wait_and_look(view, 0);
        screen_press(view, "r");
        wait_and_look(view, 1000);
        CU_ASSERT(screen_shows(view, "Does not count: you used a hint"));
        screen_press(view, "Z");
        wait_and_look(view, 20000);
        screen_close(view);
    }
}

static void a_real_solve_is_tidy_at_every_size(void) {
    for (size_t i = 0; i / 2 < SCREEN_SIZE_COUNT; i++) {
        screen *view = screen_open(2 + (int)(i % 2), screen_sizes[i / 2].x, screen_sizes[i / 2].y);
        player *you = &view->you;
        player_log_solves(you, "Real 3x3", 30, 9000);
        player_open_real_timer(you);
        wait_and_look(view, 0);
        player_key(you, KEY_SPACE, false);
        wait_and_look(view, 100);
        wait_and_look(view, HOLD_MS);
        player_key(you, KEY_SPACE, true);
        wait_and_look(view, 754320);
        player_key(you, 'f', false);
        wait_and_look(view, 1000);
        screen_press(view, "ctrl+3");
        wait_and_look(view, 0);
        CU_ASSERT(screen_shows(view, "DNF(12:34.32)"));
        screen_press(view, "ctrl+delete");
        wait_and_look(view, 0);
        screen_close(view);
    }
}

static void every_preset_has_a_key_for_the_timer(void) {
    for (key_preset preset = KEYS_CLASSIC; preset <= KEYS_CSTIMER; preset++) {
        screen *view = screen_open(2, 1280, 800);
        keymap_load_preset(&view->keys, preset);
        CU_ASSERT_FALSE(screen_shows(view, "0.00"));
        screen_press(view, preset == KEYS_CSTIMER ? "K" : "k");
        screen_press(view, "space");
        player_wait(&view->you, 0);
        screen_press(view, "j");
        player_wait(&view->you, 1000);
        player_retrace(&view->you, 0);
        CU_ASSERT(screen_shows(view, "1 solve · mean 1.00"));
        screen_close(view);
    }
}

static void the_list_marks_deletes_and_pages_by_clicks(void) {
    screen *view = screen_open(3, 1280, 1200);
    player_log_solves(&view->you, "Real 3x3", SESSION_PAGE + 1, 10000);
    screen_press(view, "k");
    screen_click_text(view, "Real cube");
    CU_ASSERT_FALSE(screen_shows(view, "1"));
    screen_click_text(view, "Older");
    screen_click_text(view, "1");
    CU_ASSERT(screen_shows(view, "R U F"));
    screen_click_text(view, "+2");
    CU_ASSERT(screen_shows(view, "12.00+"));
    screen_click_text(view, "Delete");
    CU_ASSERT(screen_shows(view, "Deleted 12.00"));
    CU_ASSERT(!screen_shows(view, "12.00+"));
    screen_click_text(view, "Undo");
    CU_ASSERT(screen_shows(view, "12.00+"));
    screen_close(view);
}

static void undo_is_for_whatever_was_done_last(void) {
    screen *view = screen_open(2, 1280, 800);
    screen_press(view, "k");
    player_shuffle(&view->you);
    player_retrace(&view->you, 100);
    screen_press(view, "ctrl+delete");
    CU_ASSERT(screen_shows(view, "No solves yet"));
    screen_press(view, "ctrl+z");
    CU_ASSERT(!screen_shows(view, "No solves yet"));
    CU_ASSERT(cube_is_solved(view->you.view->cube));

    screen_press(view, "ctrl+delete");
    screen_press(view, "g");
    screen_press(view, "ctrl+z");
    CU_ASSERT(screen_shows(view, "No solves yet"));
    CU_ASSERT(cube_is_solved(view->you.view->cube));
    screen_close(view);
}

static void an_imported_name_stays_text(void) {
    screen *view = screen_open(3, 1280, 800);
    player_log_solves(&view->you, "%s\033[1m", 1, 3000);
    screen_press(view, "k");
    screen_click_text(view, "‹");
    CU_ASSERT(screen_shows(view, "%s<U+001B>[1m"));
    CU_ASSERT(screen_shows(view, "1 imported solve · mean 3.00"));
    screen_close(view);
}

SUITE(TEST(a_solve_on_screen_is_tidy_at_every_size), TEST(a_real_solve_is_tidy_at_every_size),
      TEST(every_preset_has_a_key_for_the_timer), TEST(the_list_marks_deletes_and_pages_by_clicks),
      TEST(undo_is_for_whatever_was_done_last), TEST(an_imported_name_stays_text))
