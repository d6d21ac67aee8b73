/* The keys and controls that big cubes add. */
#include "core/base/array.h"
#include "core/text/move_words.h"
#include "core/text/patterns.h"
#include "viewer/ui/screen.h"

#include <string.h>

static void press_all(screen *window, const char *keys) {
    for (; *keys != '\0'; keys++) {
        screen_press(window, (char[]){*keys, '\0'});
    }
}

static cube_move on_7x7(const char *name) {
    cube_move move = {0};
    REQUIRE(text_read_move(cursor_of(name), 7, &move));
    return move;
}

static void hear_fault(void *context, const rubik_error *error) {
    (void)context;
    ASSERT_TEXT(error->message, "");
}

static void a_digit_is_the_depth_of_the_next_turn_alone(void) {
    screen *window = screen_open(5, 1280, 800);
    press_all(window, "ga2");
    CU_ASSERT(screen_shows(window, "2 layers: now a face key"));
    press_all(window, "J3bj2aj");
    CU_ASSERT(player_has(&window->you, 5, "R y Uw' 3Fw U y U"));
    CU_ASSERT_FALSE(screen_shows(window, "2 layers: now a face key"));
    screen_close(window);
}

static void escape_takes_a_digit_back_and_nothing_else(void) {
    screen *window = screen_open(4, 1280, 800);
    press_all(window, "gr2");
    screen_press(window, "esc");
    CU_ASSERT(window->you.view->advice->hinting);
    press_all(window, "j");
    CU_ASSERT(player_has(&window->you, 4, "R U"));
    screen_close(window);
}

static void a_depth_past_the_cube_turns_nothing(void) {
    screen *window = screen_open(4, 800, 600);
    press_all(window, "5");
    CU_ASSERT(screen_shows(window, "5 layers: too deep for a 4×4"));
    press_all(window, "g");
    CU_ASSERT(player_has(&window->you, 4, ""));
    ASSERT_TEXT(player_notice(&window->you),
                "Nothing was turned: that move is 5 layers deep, and a 4x4 has only 4.");
    screen_close(window);
}

static void digits_keep_their_moves_on_small_cubes_and_in_keys_conf(void) {
    static const char own[] = "5 = F2\nf2 = 3Rw\n";
    screen *window = screen_open(3, 1280, 800);
    keymap_load_preset(&window->keys, KEYS_CSTIMER);
    keymap_read_file(&window->keys, own, strlen(own), hear_fault, NULL);
    press_all(window, "2j");
    screen_press(window, "f2");
    CU_ASSERT(player_has(&window->you, 3, "E U x"));
    press_all(window, "]]]2j5");
    screen_press(window, "f2");
    CU_ASSERT(player_has(&window->you, 6, "Uw F2 3Rw"));
    screen_close(window);
}

static void a_hint_names_the_digit_and_the_key(void) {
    static const char *const rows[][2] = {
        {"R", "g"}, {"Uw'", "2 then J"}, {"3Fw2", "3 then b, twice"}, {"x", "w"}, {"2R", ""}};
    keymap keys = {0};
    keymap_load_preset(&keys, KEYS_CLASSIC);
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        ASSERT_TEXT(keymap_phrase(&keys, on_7x7(rows[i][0])).text, rows[i][1]);
    }
    keymap_load_preset(&keys, KEYS_CSTIMER);
    ASSERT_TEXT(keymap_phrase(&keys, on_7x7("Rw")).text, "u");
    ASSERT_TEXT(keymap_phrase(&keys, on_7x7("3Rw")).text, "3 then i");
}

static void the_list_of_sizes_works_by_pointer_and_by_keys(void) {
    screen *window = screen_open(3, 1280, 800);
    screen_tap(window, "Cube Size: 3×3");
    screen_expect_tidy_at_every_size(window);
    screen_tap(window, "Size: 6×6");
    CU_ASSERT(player_has(&window->you, 6, ""));
    CU_ASSERT_EQUAL(window->you.view->panel, PANEL_NONE);
    player_do(&window->you, COMMAND_SHOW_SIZES);
    screen_press(window, "down");
    CU_ASSERT(player_has(&window->you, 7, ""));
    press_all(window, "4");
    CU_ASSERT(player_has(&window->you, 4, ""));
    CU_ASSERT_EQUAL(window->you.view->panel, PANEL_NONE);
    screen_close(window);
}

static void a_screen_reader_turns_blocks_and_hears_every_face(void) {
    screen *window = screen_open(7, 1280, 800);
    screen_use(window, "Layers to turn: 3");
    screen_use(window, "3Rw prime");
    CU_ASSERT(player_has(&window->you, 7, "3Rw'"));
    player_wait(&window->you, 1000);
    const ui_element *back = screen_element(window, "Back: yellow, yellow, yellow, blue");
    REQUIRE(back != NULL);
    CU_ASSERT(strstr(back->label + strlen(back->label) - 6, "blue") != NULL);
    screen_close(window);
}

static void long_names_fit_the_hint_and_the_timeline(void) {
    screen *window = screen_open(7, 1280, 800);
    window->you.spares_solver = true;
    player_paste(&window->you, "(3Rw2 Uw' 2-3Fw' 3Bw' 3Dw2)40 3Lw");
    for (int i = 0; i < 2; i++) {
        player_hint(&window->you);
        screen_expect_tidy_at_every_size(window);
        player_make(&window->you, advice_move(window->you.view->advice, 0));
    }
    screen_close(window);
}

static void every_pattern_of_a_7x7_fits_the_gallery(void) {
    screen *window = screen_open(7, 1280, 800);
    screen_press(window, "p");
    for (int i = 0; i < pattern_count(7); i++) {
        if (pattern_at(7, i).move_count > 20) {
            screen_expect_tidy_at_every_size(window);
            CU_ASSERT(window->ui.canvas.list.count < DRAW_MAX_COMMANDS / 2);
        }
        screen_press(window, "down");
    }
    screen_close(window);
}

SUITE(TEST(every_pattern_of_a_7x7_fits_the_gallery),
      TEST(a_digit_is_the_depth_of_the_next_turn_alone),
      TEST(escape_takes_a_digit_back_and_nothing_else), TEST(a_depth_past_the_cube_turns_nothing),
      TEST(digits_keep_their_moves_on_small_cubes_and_in_keys_conf),
      TEST(a_hint_names_the_digit_and_the_key),
      TEST(the_list_of_sizes_works_by_pointer_and_by_keys),
      TEST(a_screen_reader_turns_blocks_and_hears_every_face),
      TEST(long_names_fit_the_hint_and_the_timeline))
