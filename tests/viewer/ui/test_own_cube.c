/* Painting by hand, Type Moves and Patterns, as they are drawn and clicked. */
#include "core/base/array.h"
#include "core/text/patterns.h"
#include "support/slips.h"
#include "viewer/game/places/paint/paint.h"
#include "viewer/game/places/typing.h"
#include "viewer/game/real_cube.h"
#include "viewer/ui/screen.h"

static void painting_is_tidy_at_every_step(void) {
    random_source random = {3};
    for (repair_kind kind = REPAIR_WRONG_STICKER; kind < REPAIR_REASSEMBLE; kind++) {
        cube_state meant;
        const cube_state entered = slipped_cube(3 - (int)kind % 2, kind, &random, &meant);
        const cube_letters typed = real_cube_read(&entered);
        screen *window = screen_open(entered.size, 1280, 800);
        player_set(&window->you, SETTING_COLOURS, (int)kind % 4);
        player_set(&window->you, SETTING_VIEW, kind % 3 == 2 ? VIEW_FLAT : VIEW_3D);
        screen_press(window, "e");
        screen_press(window, "h");
        for (int i = 0; typed.text[i] != '\0'; i++) {
            if (i % (entered.size * entered.size) == 0) {
                screen_expect_tidy_at_every_size(window);
            }
            screen_press(window, (char[]){typed.text[i], '\0'});
        }
        static const char *const keys[] = {"home", "end", "down", "down", "enter", "f10"};
        for (size_t key = 0; key < COUNT_OF(keys); key++) {
            screen_press(window, keys[key]);
            screen_expect_tidy_at_every_size(window);
        }
        screen_close(window);
    }
}

static void a_cube_is_entered_and_repaired_by_the_mouse_alone(void) {
    const cube_state real = cube_after(cube_fresh(2), "R U' F2 R' U F' R2");
    cube_state entered = real;
    entered.stickers[5] = (uint8_t)face_opposite(entered.stickers[5]);
    for (size_t i = 0; i < SCREEN_SIZE_COUNT; i++) {
        screen *window = screen_open(2, screen_sizes[i].x, screen_sizes[i].y);
        screen_click_text(window, "My Cube");
        screen_click_text(window, "Paint by hand");
        for (int sticker = 0; sticker < sticker_count(2); sticker++) {
            screen_click_control(window, COMMAND_IN_PLACE, PAINT_BRUSH, entered.stickers[sticker]);
            screen_click_control(window, COMMAND_STICKER, STICKER_ON_NET, sticker);
        }
        screen_click_text(window, "Finish");
        player_wait(&window->you, 1500);
        screen_point(window,
                     rect_middle(screen_control(window, COMMAND_IN_PLACE, PAINT_TAKE_OFFER, 0)));
        screen_draw(window);
        CU_ASSERT(cube_equal(&window->ui.look.cube, &real));
        CU_ASSERT_EQUAL(sticker_set_count(window->ui.look.lit), 1);
        screen_click_control(window, COMMAND_IN_PLACE, PAINT_TAKE_OFFER, 0);
        screen_click_text(window, "Yes, solve it");
        CU_ASSERT(cube_equal(window->you.view->cube, &real));
        screen_expect_tidy(window);
        screen_close(window);
    }
}

static void buttons_show_no_key_that_would_be_typed(void) {
    screen *window = screen_open(3, 1280, 800);
    CU_ASSERT(screen_shows(window, "c"));
    CU_ASSERT(screen_shows(window, "?"));
    screen_press(window, "enter");
    screen_press(window, "f10");
    CU_ASSERT(!screen_shows(window, "v"));
    CU_ASSERT(!screen_shows(window, "?"));
    CU_ASSERT(screen_shows(window, "F1"));
    screen_press(window, "g");
    screen_press(window, "esc");
    CU_ASSERT(window->you.view->in == PLACE_PLAY);
    CU_ASSERT(player_has(&window->you, 3, ""));
    screen_close(window);
}

static void long_text_scrolls_to_the_caret_and_to_a_fault(void) {
    screen *window = screen_open(3, 1280, 800);
    const text_field *field = &typing_of(window->you.view)->field;
    screen_press(window, "enter");
    screen_expect_tidy_at_every_size(window);
    for (int i = 0; i < 300; i++) {
        player_paste(&window->you, i == 100 ? "Q " : "R’ U2\n");
    }
    static const char *const keys[] = {"left", "home", "ctrl+a", "enter"};
    for (size_t key = 0; key < COUNT_OF(keys); key++) {
        screen_press(window, keys[key]);
        for (size_t i = 0; i < SCREEN_SIZE_COUNT; i++) {
            window->width = screen_sizes[i].x;
            window->height = screen_sizes[i].y;
            screen_expect_tidy(window);
            CU_ASSERT(screen_control(window, COMMAND_IN_PLACE, TYPING_PUT_CARET, (int)field->caret)
                          .width > 0);
        }
    }
    CU_ASSERT(screen_shows(window, "Line 101, column 1"));
    const size_t after_fault = field->caret + 1;
    screen_click_control(window, COMMAND_IN_PLACE, TYPING_PUT_CARET, (int)after_fault);
    CU_ASSERT_EQUAL(field->caret, after_fault);
    screen_close(window);
}

static void every_pattern_can_be_clicked_without_scrolling(void) {
    for (size_t i = 0; i < 2 * (size_t)SCREEN_SIZE_COUNT; i++) {
        const int size = 2 + (int)(i % 2);
        screen *window = screen_open(size, screen_sizes[i / 2].x, screen_sizes[i / 2].y);
        for (int number = 0; number < pattern_count(size); number++) {
            screen_press(window, "p");
            screen_expect_tidy(window);
            screen_click_text(window, pattern_at(size, number).name);
            CU_ASSERT(player_has(&window->you, size, pattern_at(size, number).notation));
        }
        screen_close(window);
    }
}

static void keys_act_on_the_pattern_that_is_pointed_at(void) {
    screen *window = screen_open(3, 1280, 800);
    const cube_state cube = cube_after(cube_fresh(3), pattern_at(3, 2).notation);
    screen_press(window, "p");
    screen_point(window, rect_middle(screen_find(window, pattern_at(3, 2).name)));
    screen_press(window, "ctrl+c");
    ASSERT_TEXT(window->you.clipboard, cube_to_letters(&cube).text);
    screen_press(window, "down");
    screen_press(window, "enter");
    CU_ASSERT(player_has(&window->you, 3, pattern_at(3, 3).notation));
    screen_close(window);
}

SUITE(TEST(keys_act_on_the_pattern_that_is_pointed_at), TEST(painting_is_tidy_at_every_step),
      TEST(a_cube_is_entered_and_repaired_by_the_mouse_alone),
      TEST(buttons_show_no_key_that_would_be_typed),
      TEST(long_text_scrolls_to_the_caret_and_to_a_fault),
      TEST(every_pattern_can_be_clicked_without_scrolling))
