/* Keys where two parts of the window meet: places, panels, scrolling and a shuffle that is late. */
#include "core/base/array.h"
#include "viewer/game/places/paint/paint.h"
#include "viewer/game/places/typing.h"
#include "viewer/ui/screen.h"

#include <string.h>

static void press_all(screen *window, const char *keys) {
    for (; *keys != '\0'; keys += strspn(keys, " ")) {
        char key[16] = "";
        const size_t length = strcspn(keys, " ");
        memcpy(key, keys, length);
        screen_press(window, key);
        screen_draw(window);
        keys += length;
    }
}

static void letters_stay_text_behind_a_late_shuffle(void) {
    screen *window = screen_open(3, 1280, 800);
    press_all(window, "X enter z y");
    REQUIRE(window->you.view->shuffle->awaited);
    player_wait(&window->you, 0);
    ASSERT_TEXT(typing_of(window->you.view)->field.text, "zy");
    CU_ASSERT_EQUAL(history_setup(&window->you.view->board->history)->kind, SETUP_SHUFFLED);
    screen_close(window);
}

static void letters_stay_text_and_colours_under_a_panel(void) {
    screen *window = screen_open(3, 1280, 800);
    const game_view *seen = window->you.view;
    press_all(window, "g enter f1 ? ctrl+, z b");
    ASSERT_TEXT(typing_of(seen)->field.text, "zb");
    CU_ASSERT(seen->panel == PANEL_NONE);
    CU_ASSERT(player_has(&window->you, 3, "R"));
    press_all(window, "esc e f10 y");
    CU_ASSERT(paint_of(seen)->size == 3);
    CU_ASSERT(paint_of(seen)->verdict.counts[COLOUR_YELLOW] == 1);
    screen_close(window);
}

static void space_is_the_timers_under_a_panel(void) {
    screen *window = screen_open(3, 1280, 800);
    press_all(window, "k ctrl+, space");
    player_wait(&window->you, 0);
    CU_ASSERT_EQUAL(timer_of(window->you.view)->attempt.phase, ATTEMPT_READY);
    CU_ASSERT_EQUAL(window->you.view->panel, PANEL_NONE);
    screen_close(window);
}

static void the_key_copies_the_cube_that_each_place_shows(void) {
    static const char *const cases[][2] = {{"e w", "????????W???????????????"},
                                           {"p", "UFFURUURRFFRDBDDLDLLLBBB"},
                                           {"enter R", "UFUFRRRRFDFDDBDBLLLLUBUB"},
                                           {"k j", "UUUUBBRRRRFFDDDDFFLLLLBB"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        screen *window = screen_open(2, 1280, 800);
        press_all(window, "g");
        press_all(window, cases[i][0]);
        press_all(window, "ctrl+c");
        ASSERT_TEXT(window->you.clipboard, cases[i][1]);
        CU_ASSERT(window->you.view->in != PLACE_PLAY);
        screen_close(window);
    }
}

static void keys_scroll_a_panel_only_if_it_does_not_fit(void) {
    screen *window = screen_open(3, 480, 360);
    const float *scroll = &window->ui.canvas.scrolls[SCROLL_PANEL].offset;
    press_all(window, "f1 down");
    const float line = *scroll;
    press_all(window, "pagedown");
    CU_ASSERT(line > 0);
    CU_ASSERT(*scroll > 4 * line);
    press_all(window, "end");
    CU_ASSERT(*scroll == window->ui.canvas.scrolls[SCROLL_PANEL].hidden);
    press_all(window, "home");
    CU_ASSERT(*scroll == 0);
    CU_ASSERT(player_has(&window->you, 3, ""));
    window->width = 1920;
    window->height = 1080;
    screen_draw(window);
    press_all(window, "up");
    CU_ASSERT(player_has(&window->you, 3, "x"));
    screen_close(window);
}

static void the_page_keys_scroll_the_cards(void) {
    screen *window = screen_open(3, 480, 360);
    press_all(window, "g t t pagedown");
    CU_ASSERT(window->ui.canvas.scrolls[SCROLL_CARDS].offset > 0);
    press_all(window, "up");
    CU_ASSERT(player_has(&window->you, 3, "R x"));
    screen_close(window);
}

static void the_scroll_bar_can_be_dragged(void) {
    screen *window = screen_open(3, 480, 360);
    ui_state *ui = &window->ui;
    press_all(window, "f1");
    draw_rect bar = {0};
    for (int i = 0; i < ui->canvas.hit_count; i++) {
        bar = ui->canvas.hits[i].kind == HIT_SCROLL_BAR ? ui->canvas.hits[i].rect : bar;
    }
    ui_press(ui, (draw_point){rect_middle(bar).x, bar.y + 5});
    CU_ASSERT(ui->canvas.scrolls[SCROLL_PANEL].offset == 0);
    ui_point(ui, (draw_point){0, rect_bottom(bar)});
    screen_draw(window);
    CU_ASSERT(ui->canvas.scrolls[SCROLL_PANEL].offset > 0);
    CU_ASSERT(ui->canvas.scrolls[SCROLL_PANEL].offset == ui->canvas.scrolls[SCROLL_PANEL].hidden);
    CU_ASSERT_EQUAL(ui_release(ui, (draw_point){0, 0}).id, COMMAND_NONE);
    screen_click(window, (draw_point){rect_middle(bar).x, bar.y + 1});
    screen_draw(window);
    CU_ASSERT(ui->canvas.scrolls[SCROLL_PANEL].offset == 0);
    screen_close(window);
}

static void a_rotation_in_autosolve_is_not_shown_as_its_move(void) {
    screen *window = screen_open(3, 1280, 800);
    press_all(window, "g j b Z");
    while (!window->you.view->playback->run_begun || window->you.view->board->animation.count > 0) {
        player_wait(&window->you, 10);
    }
    press_all(window, "a");
    CU_ASSERT(screen_shows(window, "Up face anticlockwise"));
    screen_close(window);
}

SUITE(TEST(letters_stay_text_behind_a_late_shuffle),
      TEST(letters_stay_text_and_colours_under_a_panel), TEST(space_is_the_timers_under_a_panel),
      TEST(the_key_copies_the_cube_that_each_place_shows),
      TEST(keys_scroll_a_panel_only_if_it_does_not_fit), TEST(the_page_keys_scroll_the_cards),
      TEST(the_scroll_bar_can_be_dragged), TEST(a_rotation_in_autosolve_is_not_shown_as_its_move))
