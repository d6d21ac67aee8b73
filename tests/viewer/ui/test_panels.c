#include "core/base/array.h"
#include "viewer/ui/panels/net.h"
#include "viewer/ui/screen.h"

static void the_parts_of_the_window_never_overlap(void) {
    for (int width = 1; width < 4000; width += 97) {
        for (int height = 1; height < 2400; height += 89) {
            const ui_layout layout = layout_window((float)width, (float)height, 1, 1.5F, false);
            const side_layout side = layout_side(&layout, true, 400);
            const draw_rect parts[] = {layout.toolbar, layout.stage, side.cutout, side.cards,
                                       layout.bar};
            for (size_t i = 0; i < COUNT_OF(parts); i++) {
                const draw_rect inside = rect_overlap(parts[i], layout.window);
                CU_ASSERT(inside.width > parts[i].width * 0.999F);
                CU_ASSERT(inside.height > parts[i].height * 0.999F);
                CU_ASSERT(inside.width >= 150);
                CU_ASSERT(inside.height >= 30);
                for (size_t j = 0; j < i; j++) {
                    const draw_rect both = rect_overlap(parts[i], parts[j]);
                    CU_ASSERT(both.width == 0 || both.height == 0);
                }
            }
        }
    }
}

static void every_panel_is_tidy_at_every_size(void) {
    for (size_t i = 0; i < SCREEN_SIZE_COUNT; i++) {
        screen *view = screen_open(3, screen_sizes[i].x, screen_sizes[i].y);
        screen_expect_tidy(view);
        player_shuffle(&view->you);
        player_hint(&view->you);
        static const char *const keys[] = {"c", "v",   "v",      "tab", "tab",
                                           "?", "f10", "ctrl+,", "esc"};
        for (size_t key = 0; key < COUNT_OF(keys); key++) {
            screen_press(view, keys[key]);
            screen_expect_tidy(view);
        }
        player_set(&view->you, SETTING_METHOD, METHOD_FIRST_TAUGHT);
        while (advice_count(view->you.view->advice) > 0) {
            player_make(&view->you, advice_move(view->you.view->advice, 0));
            screen_expect_tidy(view);
        }
        screen_close(view);
    }
}

static bool has_control(screen *view, command_id command) {
    screen_draw(view);
    for (int i = 0; i < view->ui.canvas.hit_count; i++) {
        if (view->ui.canvas.hits[i].kind == HIT_BUTTON &&
            view->ui.canvas.hits[i].action.id == (int)command) {
            return true;
        }
    }
    return false;
}

static void every_command_has_a_button(void) {
    for (size_t i = 0; i < SCREEN_SIZE_COUNT; i++) {
        screen *view = screen_open(3, screen_sizes[i].x, screen_sizes[i].y);
        player_turn(&view->you, "R U");
        player_do(&view->you, COMMAND_UNDO);
        screen_click_text(view, "More");
        for (command_id id = COMMAND_NONE; id < COMMAND_COUNT; id++) {
            const bool is_a_setting =
                id == COMMAND_NEXT_METHOD || id == COMMAND_FASTER || id == COMMAND_SLOWER;
            if (command_info_of(id)->name != NULL && command_available(view->you.view, id)) {
                CU_ASSERT(has_control(view, is_a_setting ? COMMAND_SET : id));
            }
        }
        screen_close(view);
    }
}

static void the_three_named_buttons_work(void) {
    screen *view = screen_open(3, 1280, 800);
    screen_click_text(view, "Switch Cube");
    CU_ASSERT(player_has(&view->you, 2, ""));
    screen_click_text(view, "Toggle Cutout");
    CU_ASSERT(screen_shows(view, "FRONT FACE"));
    screen_click_text(view, "Click for Commands");
    CU_ASSERT(screen_shows(view, "Front face (F)"));
    screen_click(view, (draw_point){30, 30});
    CU_ASSERT_FALSE(screen_shows(view, "Front face (F)"));
    CU_ASSERT_FALSE(view->you.view->shuffle->awaited);
    screen_close(view);
}

static void a_press_that_slides_off_its_button_does_nothing(void) {
    screen *view = screen_open(3, 1280, 800);
    const draw_point reset = rect_middle(screen_find(view, "Reset"));
    const draw_point shuffle = rect_middle(screen_find(view, "Shuffle"));
    ui_press(&view->ui, reset);
    CU_ASSERT_EQUAL(ui_release(&view->ui, shuffle).id, COMMAND_NONE);
    ui_press(&view->ui, reset);
    ui_lose_pointer(&view->ui);
    CU_ASSERT_EQUAL(ui_release(&view->ui, reset).id, COMMAND_NONE);
    screen_close(view);
}

static void the_speed_slider_follows_the_pointer(void) {
    screen *view = screen_open(3, 1280, 800);
    const draw_rect label = screen_find(view, "Speed");
    ui_press(&view->ui, (draw_point){label.x + 140, rect_middle(label).y});
    player_run(&view->you, ui_point(&view->ui, (draw_point){5000, 0}));
    CU_ASSERT(screen_shows(view, "5×"));
    screen_close(view);
}

static void a_hint_shows_with_the_overlay_hidden(void) {
    screen *view = screen_open(3, 1280, 800);
    screen_press(view, "g");
    screen_press(view, "tab");
    screen_draw(view);
    CU_ASSERT_EQUAL(view->ui.canvas.list.count, 0);
    player_hint(&view->you);
    CU_ASSERT(screen_find(view, "Right face anticlockwise").x > 900);
    CU_ASSERT(screen_shows(view, "G"));
    CU_ASSERT(screen_shows(view, "proven shortest"));
    screen_close(view);
}

static void a_click_on_the_timeline_goes_there(void) {
    screen *view = screen_open(3, 1280, 800);
    player_turn(&view->you, "R' U2");
    for (int i = 0; i < 100; i++) {
        player_turn(&view->you, "F D");
    }
    CU_ASSERT_FALSE(screen_shows(view, "U2"));
    ui_point(&view->ui, (draw_point){640, 750});
    ui_wheel(&view->ui, 200);
    screen_click_text(view, "U2");
    CU_ASSERT(player_has(&view->you, 3, "R' U2"));
    CU_ASSERT(screen_shows(view, "2 / 202"));
    screen_close(view);
}

static void the_net_has_the_front_in_the_centre_and_equal_stickers(void) {
    for (int size = 2; size <= 3; size++) {
        const draw_rect area = {10.3F, 20.6F, 291, 233};
        const net_geometry net = net_fit(area, 1, size, false);
        const draw_rect front = net_face(&net, FACE_F);
        CU_ASSERT(net_face(&net, FACE_U).x == front.x);
        CU_ASSERT(net_face(&net, FACE_U).y < front.y);
        CU_ASSERT(net_face(&net, FACE_L).y == front.y);
        CU_ASSERT(net_face(&net, FACE_L).x < front.x);
        for (int sticker = 0; sticker < sticker_count(size); sticker++) {
            const draw_rect rect = net_sticker_rect(&net, sticker);
            CU_ASSERT(rect.x == roundf(rect.x));
            CU_ASSERT(rect.width == roundf(rect.width));
            CU_ASSERT(rect_overlap(rect, rect_inset(area, -1)).width == rect.width);
        }
    }
}

static void a_files_pager_and_a_table_build_fit_any_window(void) {
    static const char file[] = "R U\nF2\nD\n";
    for (size_t i = 0; i < COUNT_OF(screen_sizes); i++) {
        screen *view = screen_open(3, screen_sizes[i].x, screen_sizes[i].y);
        player_open_file(&view->you, file);
        CU_ASSERT(player_has(&view->you, 3, "R U"));
        player_answer(&view->you, (job_result){.kind = JOB_TABLES,
                                               .ended = true,
                                               .tables = {.missing = true, .bytes = 1}});
        player_do(&view->you, COMMAND_BUILD_TABLES);
        player_answer(&view->you,
                      (job_result){.kind = JOB_TABLES,
                                   .tables = {.bytes = 1, .seconds = 200, .fraction = 0.4}});
        screen_press(view, "pagedown");
        CU_ASSERT(screen_shows(view, "2 of 3 · cubes.txt"));
        CU_ASSERT(screen_shows(view, "Cancel Building"));
        screen_expect_tidy(view);
        screen_close(view);
    }
}

SUITE(TEST(a_files_pager_and_a_table_build_fit_any_window),
      TEST(the_parts_of_the_window_never_overlap), TEST(every_panel_is_tidy_at_every_size),
      TEST(every_command_has_a_button), TEST(the_three_named_buttons_work),
      TEST(a_press_that_slides_off_its_button_does_nothing),
      TEST(the_speed_slider_follows_the_pointer), TEST(a_hint_shows_with_the_overlay_hidden),
      TEST(a_click_on_the_timeline_goes_there),
      TEST(the_net_has_the_front_in_the_centre_and_equal_stickers))
