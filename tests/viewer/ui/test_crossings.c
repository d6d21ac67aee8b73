/* Keys where two parts of the window meet: places, panels, scrolling and a shuffle that is late. */
#include "core/base/array.h"
#include "viewer/game/places/paint/paint.h"
#include "viewer/game/places/typing.h"
#include "viewer/ui/screen.h"

#include <string.h>

static void press_all(screen *view, const char *keys) {
    for (; *keys != '\0'; keys += strspn(keys, " ")) {
        char key[16] = "";
        const size_t length = strcspn(keys, " ");
        memcpy(key, keys, length);
        screen_press(view, key);
        screen_draw(view);
        keys += length;
    }
}

static void letters_stay_text_behind_a_late_shuffle(void) {
    screen *view = screen_open(3, 1280, 800);
    press_all(view, "X enter z y");
    REQUIRE(view->you.view->shuffle->awaited);
    player_wait(&view->you, 0);
    ASSERT_TEXT(typing_of(view->you.view)->field.text, "zy");
    CU_ASSERT_EQUAL(history_setup(&view->you.view->board->history)->kind, SETUP_SHUFFLED);
    screen_close(view);
}

static void letters_stay_text_and_colours_under_a_panel(void) {
    screen *view = screen_open(3, 1280, 800);
    const game_view *seen = view->you.view;
    press_all(view, "g enter f1 ? ctrl+, z b");
    ASSERT_TEXT(typing_of(seen)->field.text, "zb");
    CU_ASSERT(seen->panel == PANEL_NONE);
    CU_ASSERT(player_has(&view->you, 3, "R"));
    press_all(view, "esc e f10 y");
    CU_ASSERT(paint_of(seen)->size == 3);
    CU_ASSERT(paint_of(seen)->verdict.counts[COLOUR_YELLOW] == 1);
    screen_close(view);
}

static void space_is_the_timers_under_a_panel(void) {
    screen *view = screen_open(3, 1280, 800);
    press_all(view, "k ctrl+, space");
    player_wait(&view->you, 0);
    CU_ASSERT_EQUAL(timer_of(view->you.view)->attempt.phase, ATTEMPT_READY);
    CU_ASSERT_EQUAL(view->you.view->panel, PANEL_NONE);
    screen_close(view);
}

static void the_state_is_copied_in_every_place(void) {
    static const char *const ways_in[] = {"e w", "p", "enter R", "k"};
    for (size_t i = 0; i < COUNT_OF(ways_in); i++) {
        screen *view = screen_open(2, 1280, 800);
        player_set(&view->you, SETTING_TIMED_CUBE, TIMED_REAL);
        press_all(view, "g");
        press_all(view, ways_in[i]);
        press_all(view, "ctrl+c");
        ASSERT_TEXT(view->you.clipboard, "UFUFRRRRFDFDDBDBLLLLUBUB");
        CU_ASSERT(view->you.view->in != PLACE_PLAY);
        screen_close(view);
    }
}

static void keys_scroll_a_panel_only_if_it_does_not_fit(void) {
    screen *view = screen_open(3, 480, 360);
    const float *scroll = &view->ui.canvas.scrolls[SCROLL_PANEL].offset;
    press_all(view, "f1 down");
    const float line = *scroll;
    press_all(view, "pagedown");
    CU_ASSERT(line > 0);
    CU_ASSERT(*scroll > 4 * line);
    press_all(view, "end");
    CU_ASSERT(*scroll == view->ui.canvas.scrolls[SCROLL_PANEL].hidden);
    press_all(view, "home");
    CU_ASSERT(*scroll == 0);
    CU_ASSERT(player_has(&view->you, 3, ""));
    view->width = 1920;
    view->height = 1080;
    screen_draw(view);
    press_all(view, "up");
    CU_ASSERT(player_has(&view->you, 3, "x"));
    screen_close(view);
}

static void the_page_keys_scroll_the_cards(void) {
    screen *view = screen_open(3, 480, 360);
    press_all(view, "g t t pagedown");
    CU_ASSERT(view->ui.canvas.scrolls[SCROLL_CARDS].offset > 0);
    press_all(view, "up");
    CU_ASSERT(player_has(&view->you, 3, "R x"));
    screen_close(view);
}

static void the_scroll_bar_can_be_dragged(void) {
    screen *view = screen_open(3, 480, 360);
    ui_state *ui = &view->ui;
    press_all(view, "f1");
    draw_rect bar = {0};
    for (int i = 0; i < ui->canvas.hit_count; i++) {
        bar = ui->canvas.hits[i].kind == HIT_SCROLL_BAR ? ui->canvas.hits[i].rect : bar;
    }
    ui_press(ui, (draw_point){rect_middle(bar).x, bar.y + 5});
    CU_ASSERT(ui->canvas.scrolls[SCROLL_PANEL].offset == 0);
    ui_point(ui, (draw_point){0, rect_bottom(bar)});
    screen_draw(view);
    CU_ASSERT(ui->canvas.scrolls[SCROLL_PANEL].offset > 0);
    CU_ASSERT(ui->canvas.scrolls[SCROLL_PANEL].offset == ui->canvas.scrolls[SCROLL_PANEL].hidden);
    CU_ASSERT_EQUAL(ui_release(ui, (draw_point){0, 0}).id, COMMAND_NONE);
    screen_click(view, (draw_point){rect_middle(bar).x, bar.y + 1});
    screen_draw(view);
    CU_ASSERT(ui->canvas.scrolls[SCROLL_PANEL].offset == 0);
    screen_close(view);
}

static void a_rotation_in_autosolve_is_not_shown_as_its_move(void) {
    screen *view = screen_open(3, 1280, 800);
    press_all(view, "g j b Z");
    while (!view->you.view->playback->run_begun || view->you.view->board->animation.count > 0) {
        player_wait(&view->you, 10);
    }
    press_all(view, "a");
    CU_ASSERT(screen_shows(view, "Up face anticlockwise"));
    screen_close(view);
}

SUITE(TEST(letters_stay_text_behind_a_late_shuffle),
      TEST(letters_stay_text_and_colours_under_a_panel), TEST(space_is_the_timers_under_a_panel),
      TEST(the_state_is_copied_in_every_place), TEST(keys_scroll_a_panel_only_if_it_does_not_fit),
      TEST(the_page_keys_scroll_the_cards), TEST(the_scroll_bar_can_be_dragged),
      TEST(a_rotation_in_autosolve_is_not_shown_as_its_move))
