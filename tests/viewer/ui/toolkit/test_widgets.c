/* The toolkit in a small program of its own, with no game. */
#include "support/suite.h"
#include "viewer/ui/toolkit/cards.h"

#include <string.h>

enum { SCALE = 2, REGION = 1, SAVE = 7, VOLUME = 8 };

static ui_theme theme;
static ui_canvas canvas;

/* Every byte is half an em wide. */
static float measure(void *context, draw_font font, float size, const char *text, size_t length) {
    (void)context;
    (void)font;
    (void)text;
    return size / 2 * (float)length;
}

static void start(void) {
    theme = theme_of(true);
    memset(&canvas, 0, sizeof canvas);
    canvas.measurer.width = measure;
    canvas.theme = &theme;
    canvas.scale = SCALE;
    canvas.padding = 10;
    canvas.window = (draw_rect){0, 0, 400, 300};
    canvas_lose_pointer(&canvas);
    canvas_begin(&canvas);
}

static draw_point pixel(float x, float y) {
    return (draw_point){SCALE * x, SCALE * y};
}

static ui_action click(float x, float y) {
    CU_ASSERT_EQUAL(canvas_press(&canvas, pixel(x, y)).id, 0);
    return canvas_release(&canvas, pixel(x, y));
}

static void a_click_gives_the_buttons_action_unless_it_is_disabled(void) {
    start();
    button_spec save = {.action = action_with(SAVE, 3, -4), .label = "Save", .key = "s"};
    widget_button(&canvas, (draw_rect){10, 10, 100, 30}, &save);
    const ui_action action = click(109, 39);
    CU_ASSERT_EQUAL(action.id, SAVE);
    CU_ASSERT_EQUAL(action.subject, 3);
    CU_ASSERT_EQUAL(action.value, -4);
    CU_ASSERT_EQUAL(click(110, 39).id, 0);
    save.disabled = true;
    widget_button(&canvas, (draw_rect){10, 10, 100, 30}, &save);
    CU_ASSERT_EQUAL(click(109, 39).id, 0);
}

static void a_control_is_hovered_then_pressed_until_the_pointer_slides_off(void) {
    start();
    const draw_rect rect = {10, 10, 100, 30};
    const ui_hit hit = {.kind = HIT_BUTTON, .action = action_of(SAVE)};
    CU_ASSERT_EQUAL(canvas_add_hit(&canvas, rect, hit), CONTROL_IDLE);
    canvas_point(&canvas, pixel(20, 20));
    CU_ASSERT_EQUAL(canvas_add_hit(&canvas, rect, hit), CONTROL_HOVERED);
    canvas_press(&canvas, pixel(20, 20));
    CU_ASSERT_EQUAL(canvas_add_hit(&canvas, rect, hit), CONTROL_PRESSED);
    canvas_point(&canvas, pixel(200, 20));
    CU_ASSERT_EQUAL(canvas_add_hit(&canvas, rect, hit), CONTROL_IDLE);
    CU_ASSERT_EQUAL(canvas_release(&canvas, pixel(200, 20)).id, 0);
}

static void a_slider_follows_a_drag_and_stops_at_its_ends(void) {
    start();
    widget_slider(&canvas, (draw_rect){0, 0, 116, 20},
                  (ui_element){.label = "Volume", .steps = 10, .action = action_of(VOLUME)});
    const ui_action action = canvas_press(&canvas, pixel(8 + 30, 10));
    CU_ASSERT_EQUAL(action.id, VOLUME);
    CU_ASSERT_EQUAL(action.value, 3);
    CU_ASSERT_EQUAL(canvas_point(&canvas, pixel(900, 200)).value, 10);
    CU_ASSERT_EQUAL(canvas_point(&canvas, pixel(-50, 10)).value, 0);
    canvas_lose_pointer(&canvas);
    CU_ASSERT_EQUAL(canvas_point(&canvas, pixel(50, 10)).id, 0);
}

/* Ten rows of 50 in a region 100 high. */
static void draw_rows(void) {
    canvas_begin(&canvas);
    draw_rect row = widget_scroll_begin(&canvas, (draw_rect){20, 20, 200, 100}, REGION, 500);
    row.height = 50;
    for (int i = 0; i < 10; i++, row.y += row.height) {
        widget_item(&canvas, row, (ui_element){.label = "Row", .action = action_with(SAVE, 0, i)},
                    0);
    }
    widget_scroll_end(&canvas);
}

static void the_wheel_scrolls_a_region_to_its_end_and_hidden_rows_take_no_click(void) {
    start();
    draw_rows();
    CU_ASSERT_EQUAL(click(50, 130).id, 0);
    CU_ASSERT_EQUAL(click(50, 110).value, 1);
    canvas_wheel(&canvas, -100);
    draw_rows();
    CU_ASSERT(canvas.scrolls[REGION].offset == 400);
    CU_ASSERT_EQUAL(click(50, 110).value, 9);
}

static void a_card_is_as_tall_as_its_contents_and_lies_under_them(void) {
    start();
    ui_card card = card_begin(&canvas, (draw_rect){0, 0, 200, 0}, NULL);
    const draw_rect row = card_row(&card, 40);
    widget_switch(&canvas, row, "Sound", false, action_of(VOLUME));
    const float bottom = card_end(&card);
    CU_ASSERT(bottom == rect_bottom(row) + row.y);
    CU_ASSERT(canvas.list.commands[0].box.rect.height == SCALE * bottom);
    CU_ASSERT_EQUAL(click(50, 20).id, VOLUME);
    CU_ASSERT_PTR_NOT_NULL(canvas_hit_at(&canvas, pixel(1, 1)));
}

static void a_tip_takes_no_click_and_lasts_one_frame(void) {
    start();
    widget_set_tip(&canvas, (draw_rect){100, 100, 30, 30}, &(button_spec){.label = "Play"});
    widget_draw_tip(&canvas);
    CU_ASSERT_NSTRING_EQUAL(canvas.list.text, "Play", 4);
    CU_ASSERT_EQUAL(canvas.hit_count, 0);
    canvas_begin(&canvas);
    widget_draw_tip(&canvas);
    CU_ASSERT_EQUAL(canvas.list.count, 0);
}

SUITE(TEST(a_click_gives_the_buttons_action_unless_it_is_disabled),
      TEST(a_control_is_hovered_then_pressed_until_the_pointer_slides_off),
      TEST(a_slider_follows_a_drag_and_stops_at_its_ends),
      TEST(the_wheel_scrolls_a_region_to_its_end_and_hidden_rows_take_no_click),
      TEST(a_card_is_as_tall_as_its_contents_and_lies_under_them),
      TEST(a_tip_takes_no_click_and_lasts_one_frame))
