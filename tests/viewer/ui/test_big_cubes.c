/* The keys and controls that big cubes add. */
#include "core/base/array.h"
#include "core/text/move_words.h"
#include "core/text/patterns.h"
#include "viewer/ui/controls.h"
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
        {"R", "g"}, {"Uw'", "2 then J"}, {"3Fw2", "3 b then 3 b"}, {"x", "w"}, {"2R", ""}};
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

static void a_wide_half_turn_shows_all_four_keys(void) {
    screen *window = screen_open(5, 1280, 800);
    window->you.spares_solver = true;
    player_paste(&window->you, "Lw2");
    player_hint(&window->you);
    CU_ASSERT_EQUAL(screen_count(window, "h"), 2);
    CU_ASSERT_FALSE(screen_shows(window, "twice"));
    screen_expect_tidy_at_every_size(window);
    screen_close(window);
}

static void keys_turn_the_layers_that_are_lit(void) {
    screen *window = screen_open(7, 1280, 800);
    screen_use(window, "Layers to turn: 2");
    press_all(window, "gJ1b3ga");
    CU_ASSERT(player_has(&window->you, 7, "Rw Uw' F 3Rw y"));
    CU_ASSERT_EQUAL(control_digit_to_press(&window->ui, &window->keys, on_7x7("R")), 1);
    screen_use(window, "Layers to turn: 1");
    press_all(window, "g");
    CU_ASSERT(player_has(&window->you, 7, "Rw Uw' F 3Rw y R"));
    screen_close(window);
}

static void a_scramble_is_offered_the_size_that_it_looks_like(void) {
    static const struct {
        const char *text, *offer;
        int size, suited;
    } rows[] = {{"(R Uw F' Lw2 D)12", "Use the 5×5", 3, 5},
                {"(R 3Uw F' Lw2 D)20", "Use the 7×7", 5, 7},
                {"(R 3Uw F' Lw2 D)20", "Use the 7×7", 2, 7},
                {"R 5Uw", "Use the 5×5", 3, 5}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        screen *window = screen_open(rows[i].size, 1280, 800);
        window->you.spares_solver = true;
        player_paste(&window->you, rows[i].text);
        screen_click_text(window, rows[i].offer);
        CU_ASSERT(player_has(&window->you, rows[i].suited, rows[i].text));
        CU_ASSERT_EQUAL(window->you.view->notices->count, 0);
        screen_close(window);
    }
}

static void the_timers_list_of_sizes_opens_at_its_button(void) {
    screen *window = screen_open(7, 800, 600);
    window->you.spares_solver = true;
    player_open_real_timer(&window->you);
    const draw_rect button = screen_control(window, COMMAND_SHOW_SIZES, 0, 0);
    CU_ASSERT(window->ui.layout.side.x > 500);
    screen_tap(window, "Cube Size: 7×7");
    const draw_rect last = screen_control(window, COMMAND_SHOW_SIZES, 0, 7);
    CU_ASSERT(fabsf(rect_bottom(last) - button.y) < 30);
    screen_close(window);
}

static void the_timers_size_goes_along_to_the_other_cube(void) {
    screen *window = screen_open(4, 1280, 800);
    window->you.spares_solver = true;
    player_open_real_timer(&window->you);
    press_all(window, "]");
    screen_tap(window, "Cube to time: On screen");
    CU_ASSERT_EQUAL(timer_of(window->you.view)->size, 5);
    press_all(window, "]");
    screen_tap(window, "Cube to time: Real cube");
    CU_ASSERT_EQUAL(timer_of(window->you.view)->size, 6);
    screen_close(window);
}

static void a_lesson_leaves_room_for_the_method(void) {
    screen *window = screen_open(4, 1280, 800);
    player_paste(&window->you, "Rw U Fw' D2 Lw B Uw");
    const draw_rect sizes = screen_control(window, COMMAND_SHOW_SIZES, 0, 0);
    player_set(&window->you, SETTING_METHOD, METHOD_FIRST_TAUGHT);
    player_hint(&window->you);
    CU_ASSERT_DOUBLE_EQUAL(screen_control(window, COMMAND_SHOW_SIZES, 0, 0).x, sizes.x, 1);
    CU_ASSERT_FALSE(screen_shows(window, "Toggle Cutout"));
    CU_ASSERT(window->ui.canvas.scrolls[SCROLL_CARDS].hidden <= 0);
    screen_close(window);
}

/* Positive if the net's arrow for the hint points down. */
static float fall_of_arrow(const char *moves) {
    screen *window = screen_open(5, 1280, 800);
    window->you.spares_solver = true;
    player_paste(&window->you, moves);
    player_hint(&window->you);
    player_wait(&window->you, 1000);
    screen_draw(window);
    const draw_list *list = &window->ui.canvas.list;
    float fall = 0;
    for (size_t i = 0; i < list->count; i++) {
        const draw_command *drawn = &list->commands[i];
        if (drawn->kind == DRAW_LINE && fabsf(drawn->line.to.y - drawn->line.from.y) > 20) {
            fall = drawn->line.to.y - drawn->line.from.y;
        }
    }
    screen_close(window);
    return fall;
}

static void the_nets_arrow_for_a_half_turn_goes_as_its_key_does(void) {
    CU_ASSERT(fall_of_arrow("Lw2") > 0);
    CU_ASSERT(fall_of_arrow("Rw2") < 0);
}

SUITE(TEST(the_nets_arrow_for_a_half_turn_goes_as_its_key_does),
      TEST(the_timers_size_goes_along_to_the_other_cube), TEST(a_lesson_leaves_room_for_the_method),
      TEST(a_wide_half_turn_shows_all_four_keys), TEST(keys_turn_the_layers_that_are_lit),
      TEST(a_scramble_is_offered_the_size_that_it_looks_like),
      TEST(the_timers_list_of_sizes_opens_at_its_button),
      TEST(every_pattern_of_a_7x7_fits_the_gallery),
      TEST(a_digit_is_the_depth_of_the_next_turn_alone),
      TEST(escape_takes_a_digit_back_and_nothing_else), TEST(a_depth_past_the_cube_turns_nothing),
      TEST(digits_keep_their_moves_on_small_cubes_and_in_keys_conf),
      TEST(a_hint_names_the_digit_and_the_key),
      TEST(the_list_of_sizes_works_by_pointer_and_by_keys),
      TEST(a_screen_reader_turns_blocks_and_hears_every_face),
      TEST(long_names_fit_the_hint_and_the_timeline))
