/* Every screen on phones and tablets, by touch alone. */
#include "core/base/array.h"
#include "viewer/game/places/typing.h"
#include "viewer/ui/tour.h"

#include <string.h>

/* In CSS pixels: phones, some with the browser's bars or the keyboard showing, tablets and a
 * window. */
static const ui_surface devices[] = {
    {320, 568, 2, true}, {360, 640, 3, true},  {390, 844, 3, true},     {412, 915, 2.625F, true},
    {568, 320, 2, true}, {844, 390, 3, true},  {667, 300, 2, true},     {320, 454, 2, true},
    {390, 420, 1, true}, {820, 1180, 2, true}, {1180, 820, 1.5F, true}, {400, 700, 1, false}};

static screen *open_on(ui_surface device, int size) {
    screen *window = screen_open(size, roundf(device.width * device.pixel_ratio),
                                 roundf(device.height * device.pixel_ratio));
    window->pixel_ratio = device.pixel_ratio;
    window->is_touch = device.is_touch;
    return window;
}

static void expect(const screen *window, bool holds, const char *name, const char *what,
                   const char *fault) {
    if (!holds) {
        ASSERT_TEXT(short_text_of("%.0fx%.0f, %s: '%.60s' %s",
                                  (double)(window->width / window->pixel_ratio),
                                  (double)(window->height / window->pixel_ratio), name, what, fault)
                        .text,
                    "");
    }
}

/* Pixels are whole, so a fractional ratio may cost less than one. */
static bool suits_a_finger(const screen *window, draw_rect rect) {
    return fminf(rect.width, rect.height) >= floorf(44 * window->pixel_ratio);
}

/* What a scrolling region cuts off is measured as its element, which is whole. */
static void expect_large_targets(screen *window, const char *name) {
    const ui_canvas *canvas = &window->ui.canvas;
    for (int i = 0; i < canvas->hit_count; i++) {
        const ui_hit *hit = &canvas->hits[i];
        const ui_element *whole = NULL;
        for (size_t k = 0; k < canvas->elements.count; k++) {
            const ui_element *element = &canvas->elements.items[k];
            whole = canvas_hit_is_for(hit, element->action) && element->scroll == hit->scroll
                        ? element
                        : whole;
        }
        const bool is_cut = canvas->scrolls[hit->scroll].hidden > 0;
        const bool is_covered =
            window->you.view->panel != PANEL_NONE && hit->scroll == SCROLL_CARDS;
        expect(window,
               hit->kind == HIT_SURFACE || is_covered ||
                   suits_a_finger(window, is_cut && whole != NULL ? whole->rect : hit->rect),
               name, whole != NULL ? whole->label : "a target", "is too small");
    }
}

static void expect_in_sight(screen *window, const char *name, const char *label) {
    const ui_element *element = screen_control_named(window, label);
    const ui_hit *hit = canvas_hit_at(&window->ui.canvas, rect_middle(element->rect));
    const draw_rect shown = hit != NULL ? hit->rect : (draw_rect){0};
    expect(window,
           shown.y == element->rect.y && shown.height == element->rect.height &&
               shown.x == element->rect.x,
           name, label, "is not in sight");
}

static void expect_whole(screen *window, const char *name, const char *start) {
    const ui_element *text = screen_element(window, start);
    REQUIRE(text != NULL);
    const ui_canvas *canvas = &window->ui.canvas;
    const draw_rect room = canvas_pixels(
        canvas, text->scroll != 0 ? canvas->scrolls[text->scroll].rect : canvas->window);
    expect(window, rect_overlap(room, text->rect).height == text->rect.height, name, start,
           "is cut off");
}

static void expect_no_word_of_keys(screen *window, const char *name) {
    static const char *const words[] = {"Click",  "click",  " key",     "Key",    "Esc",  "Ctrl",
                                        "Enter",  "Space",  "Press ",   "press ", "Drop", "drop",
                                        "window", "WINDOW", "Point at", "mouse",  "⇧"};
    const draw_list *list = &window->ui.canvas.list;
    for (size_t i = 0; i < list->count; i++) {
        const draw_command *command = &list->commands[i];
        const short_text text =
            command->kind == DRAW_TEXT
                ? short_text_of("%.*s", (int)command->text.length, list->text + command->text.start)
                : (short_text){""};
        for (size_t word = 0; word < COUNT_OF(words); word++) {
            expect(window, strstr(text.text, words[word]) == NULL, name, text.text,
                   "needs a keyboard or a mouse");
        }
    }
}

static void look_at(screen *window, const char *name, const char *main) {
    screen_expect_tidy(window);
    CU_ASSERT(window->ui.layout.scale == window->pixel_ratio);
    expect_large_targets(window, name);
    expect_in_sight(window, name, main);
    const game_view *view = window->you.view;
    const bool is_timing =
        view->in == PLACE_REAL_TIMER && attempt_is_under_way(&timer_of(view)->attempt);
    if (view->panel == PANEL_NONE && !view->overlay_hidden && !is_timing) {
        expect_in_sight(window, name, "More");
    }
    /* A scramble or a move that is cut off would be made wrongly. */
    if (strcmp(name, "real-done") == 0) {
        expect_whole(window, name, "Scramble:");
    } else if (strcmp(name, "follow") == 0) {
        expect_whole(window, name, "Turn the");
    }
    if (window->is_touch) {
        expect_no_word_of_keys(window, name);
    }
}

static void every_screen_suits_a_finger_on_every_device(void) {
    for (size_t i = 0; i < 2 * COUNT_OF(devices); i++) {
        screen *window = open_on(devices[i / 2], 2 + (int)(i % 2));
        tour_phone(&(tour){window, screen_tap, look_at});
        screen_close(window);
    }
}

static void every_command_is_in_more_or_has_a_button(void) {
    for (size_t i = 0; i < COUNT_OF(devices); i++) {
        screen *window = open_on(devices[i], 3);
        player_turn(&window->you, "R U");
        player_do(&window->you, COMMAND_UNDO);
        screen_tap(window, "More");
        for (command_id id = COMMAND_NONE; id < COMMAND_COUNT; id++) {
            const command_info *info = command_info_of(id);
            const bool is_a_setting =
                id == COMMAND_NEXT_METHOD || id == COMMAND_FASTER || id == COMMAND_SLOWER;
            if (info->name != NULL && info->group != GROUP_PLACES && !is_a_setting &&
                command_available(window->you.view, id)) {
                const bool is_a_size = id == COMMAND_SMALLER_CUBE || id == COMMAND_LARGER_CUBE;
                expect(window,
                       screen_control(window, is_a_size ? COMMAND_SHOW_SIZES : id, 0, 0).width > 0,
                       "more", info->label, "has no button");
            }
        }
        screen_close(window);
    }
}

static void a_tap_in_the_field_puts_the_caret_there(void) {
    screen *window = open_on(devices[0], 3);
    player_do(&window->you, COMMAND_OPEN_TYPING);
    player_type(&window->you, "RURURU");
    const draw_rect text = screen_find(window, "RURURU");
    screen_click(window, rect_middle(text));
    CU_ASSERT_EQUAL(typing_of(window->you.view)->field.caret, 3);
    screen_close(window);
}

static void a_narrow_window_keeps_its_keys_and_shows_none(void) {
    screen *window = screen_open(3, 400, 700);
    CU_ASSERT(screen_find(window, "My Cube").y > 650);
    CU_ASSERT_FALSE(screen_shows(window, "x"));
    screen_press(window, "g");
    CU_ASSERT(player_has(&window->you, 3, "R"));
    window->width = 1280;
    CU_ASSERT(screen_find(window, "My Cube").y < 50);
    CU_ASSERT(screen_shows(window, "x"));
    screen_close(window);
}

static void a_notice_covers_no_control_where_there_is_no_cube(void) {
    screen *window = open_on(devices[2], 3);
    player_do(&window->you, COMMAND_OPEN_LEARN);
    const draw_rect before = screen_find(window, "Faster");
    game_notify(window->you.game, NOTICE_PLAIN, "The sheet is in your downloads.");
    CU_ASSERT(screen_find(window, "The sheet is in your downloads.").y > rect_bottom(before));
    screen_click(window, rect_middle(before));
    CU_ASSERT_EQUAL(window->you.view->in, PLACE_TRAIN);
    screen_close(window);
}

SUITE(TEST(a_notice_covers_no_control_where_there_is_no_cube),
      TEST(every_screen_suits_a_finger_on_every_device),
      TEST(every_command_is_in_more_or_has_a_button), TEST(a_tap_in_the_field_puts_the_caret_there),
      TEST(a_narrow_window_keeps_its_keys_and_shows_none))
