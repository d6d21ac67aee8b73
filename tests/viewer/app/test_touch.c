/* Fingers on a phone's screen. */
#include "viewer/app/touch.h"
#include "viewer/game/player.h"
#include "viewer/render/offscreen.h"

#include <stdlib.h>
#include <string.h>

enum { RATIO = 2 };

typedef struct {
    player you;
    keymap keys;
    offscreen screen;
    app_display display;
    app_mouse mouse;
    app_touch touch;
} phone;

static void draw(phone *device) {
    mouse_drop_stale_drag(&device->mouse, device->you.view);
    display_draw(&device->display, &device->mouse.gesture);
}

static phone *phone_open(void) {
    phone *device = calloc(1, sizeof *device);
    REQUIRE(device != NULL);
    player_start(&device->you, 3);
    keymap_load_preset(&device->keys, KEYS_CLASSIC);
    device->screen = offscreen_open(1, 1);
    REQUIRE(display_open(&device->display, (render_host){.loader = SDL_GL_GetProcAddress},
                         device->you.view, &device->keys, NULL) == RUBIK_OK);
    device->display.size = (app_surface){360 * RATIO, 400 * RATIO, RATIO, true, true};
    device->mouse.gesture = gesture_start();
    draw(device);
    return device;
}

static void phone_close(phone *device) {
    renderer_destroy(device->display.renderer);
    offscreen_close(&device->screen);
    player_end(&device->you);
    free(device);
}

static void send(phone *device, touch_event event) {
    player_wait(&device->you, 16);
    event.time = device->you.view->now;
    touch_handle(&device->touch, &device->mouse, device->you.game, &device->display, &event);
    draw(device);
}

static void down(phone *device, int32_t finger, draw_point at) {
    send(device, (touch_event){.kind = TOUCH_DOWN, .finger = finger, .at = at});
}

static void move(phone *device, int32_t finger, draw_point at) {
    send(device, (touch_event){.kind = TOUCH_MOVE, .finger = finger, .at = at});
}

static void up(phone *device, int32_t finger, draw_point at) {
    send(device, (touch_event){.kind = TOUCH_UP, .finger = finger, .at = at});
}

static draw_point away(draw_point from, float x, float y) {
    return (draw_point){from.x + RATIO * x, from.y + RATIO * y};
}

static draw_point middle_of(phone *device, const char *label) {
    draw(device);
    const element_list *list = &device->display.ui.canvas.elements;
    size_t i = 0;
    while (i < list->count && strcmp(list->items[i].label, label) != 0) {
        i++;
    }
    REQUIRE(i < list->count);
    canvas_focus(&device->display.ui.canvas, &list->items[i]);
    draw(device);
    return rect_middle(list->items[i].rect);
}

static draw_point on_the_cube(const phone *device) {
    return away(rect_middle(device->display.scene.area), -12, 20);
}

static void a_tap_presses_a_button_and_leaves_no_hover(void) {
    phone *device = phone_open();
    const draw_point at = middle_of(device, "Learn");
    down(device, 7, at);
    move(device, 7, away(at, 2, 1));
    up(device, 7, away(at, 2, 1));
    CU_ASSERT_EQUAL(device->you.view->in, PLACE_LEARN);
    CU_ASSERT_FALSE(ui_points_at_control(&device->display.ui));
    CU_ASSERT_PTR_NULL(device->display.ui.canvas.tip.label);
    phone_close(device);
}

static void a_finger_turns_a_layer_unless_it_is_cancelled(void) {
    phone *device = phone_open();
    const draw_point at = on_the_cube(device);
    for (size_t turns = 0; turns < 2; turns++) {
        down(device, 1, at);
        move(device, 1, away(at, -30, -8));
        move(device, 1, away(at, -60, -16));
        send(device, (touch_event){turns == 0 ? TOUCH_CANCEL : TOUCH_UP, 1, away(at, -60, -16), 0});
        CU_ASSERT_EQUAL(device->you.view->timeline.made, turns);
    }
    phone_close(device);
}

static void two_fingers_zoom_and_give_up_the_turn(void) {
    phone *device = phone_open();
    const draw_point at = on_the_cube(device);
    down(device, 1, away(at, 10, 0));
    move(device, 1, at);
    CU_ASSERT_EQUAL(device->mouse.gesture.phase, GESTURE_TURNING);
    down(device, 2, away(at, 40, 0));
    move(device, 2, away(at, 60, 0));
    CU_ASSERT_DOUBLE_EQUAL(device->mouse.gesture.camera.zoom, 1.5, 0.001);
    up(device, 2, away(at, 60, 0));
    move(device, 1, away(at, -80, 0));
    up(device, 1, away(at, -80, 0));
    CU_ASSERT_DOUBLE_EQUAL(device->mouse.gesture.camera.zoom, 1.5, 0.001);
    CU_ASSERT_EQUAL(device->you.view->timeline.made, 0);
    phone_close(device);
}

static void a_drag_scrolls_a_panel_and_glides_on_and_sets_nothing_off(void) {
    phone *device = phone_open();
    const ui_scroll *scroll = &device->display.ui.canvas.scrolls[SCROLL_PANEL];
    device->display.size.height = 280 * RATIO;
    player_do(&device->you, COMMAND_SHOW_SETTINGS);
    const draw_point at = middle_of(device, "Theme: Light");
    const float before = scroll->offset;
    down(device, 1, at);
    move(device, 1, away(at, 0, -10));
    up(device, 1, away(at, 0, -10));
    CU_ASSERT_DOUBLE_EQUAL(scroll->offset, before + 10, 0.01);
    CU_ASSERT(touch_tick(&device->touch, &device->display, device->you.view->now + 50));
    CU_ASSERT(scroll->offset > before + 15);
    touch_tick(&device->touch, &device->display, device->you.view->now + 5000);
    CU_ASSERT_FALSE(touch_tick(&device->touch, &device->display, device->you.view->now + 5016));
    CU_ASSERT_EQUAL(device->you.view->settings->value[SETTING_THEME], THEME_DARK);
    phone_close(device);
}

static void the_pad_starts_when_the_last_finger_leaves_and_stops_at_the_first(void) {
    phone *device = phone_open();
    player_open_real_timer(&device->you);
    player_wait(&device->you, 0);
    const timed_attempt *attempt = &timer_of(device->you.view)->attempt;
    const draw_point at = middle_of(device, "Start the clock");
    down(device, 1, at);
    player_wait(&device->you, HOLD_MS);
    send(device, (touch_event){.kind = TOUCH_CANCEL, .finger = 1});
    CU_ASSERT_EQUAL(attempt->phase, ATTEMPT_NONE);
    CU_ASSERT_FALSE(timer_of(device->you.view)->real.holding);

    down(device, 1, at);
    down(device, 2, away(at, 30, 0));
    player_wait(&device->you, HOLD_MS);
    up(device, 1, at);
    CU_ASSERT_EQUAL(attempt->phase, ATTEMPT_NONE);
    up(device, 2, away(at, 30, 0));
    CU_ASSERT_EQUAL(attempt->phase, ATTEMPT_RUNNING);
    const game_time started = device->you.view->now;
    player_wait(&device->you, 5000);
    down(device, 3, at);
    CU_ASSERT_DOUBLE_EQUAL(timer_of(device->you.view)->session.chosen.ms,
                           device->you.view->now - started, 1);
    down(device, 4, away(at, 30, 0));
    player_wait(&device->you, 2000);
    up(device, 3, at);
    up(device, 4, at);
    CU_ASSERT_FALSE(attempt_is_under_way(attempt));
    phone_close(device);
}

SUITE(TEST(a_tap_presses_a_button_and_leaves_no_hover),
      TEST(a_finger_turns_a_layer_unless_it_is_cancelled),
      TEST(two_fingers_zoom_and_give_up_the_turn),
      TEST(a_drag_scrolls_a_panel_and_glides_on_and_sets_nothing_off),
      TEST(the_pad_starts_when_the_last_finger_leaves_and_stops_at_the_first))
