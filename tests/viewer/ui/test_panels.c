#include "core/base/array.h"
#include "viewer/ui/panels/net.h"
#include "viewer/ui/screen.h"

static void the_parts_of_the_window_never_overlap(void) {
    for (int width = 1; width < 4000; width += 97) {
        for (int height = 1; height < 2400; height += 89) {
            const layout_wishes wishes = {.wide_side = (width + height) % 2 == 0};
            const ui_layout layout = layout_window(
                (ui_surface){(float)width, (float)height, 1, false}, 1.5F, false, wishes);
            if (layout.phone) { /* which has tests of its own */
                continue;
            }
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
        screen *window = screen_open(3, screen_sizes[i].x, screen_sizes[i].y);
        screen_expect_tidy(window);
        player_shuffle(&window->you);
        player_hint(&window->you);
        static const char *const keys[] = {"c", "v",   "v",      "tab", "tab",
                                           "?", "f10", "ctrl+,", "esc"};
        for (size_t key = 0; key < COUNT_OF(keys); key++) {
            screen_press(window, keys[key]);
            screen_expect_tidy(window);
        }
        player_set(&window->you, SETTING_METHOD, METHOD_FIRST_TAUGHT);
        while (advice_count(window->you.view->advice) > 0) {
            player_make(&window->you, advice_move(window->you.view->advice, 0));
            screen_expect_tidy(window);
        }
        screen_close(window);
    }
}

static bool has_control(screen *window, command_id command) {
    screen_draw(window);
    for (int i = 0; i < window->ui.canvas.hit_count; i++) {
        if (window->ui.canvas.hits[i].kind == HIT_BUTTON &&
            window->ui.canvas.hits[i].action.id == (int)command) {
            return true;
        }
    }
    return false;
}

static void every_command_has_a_button(void) {
    for (size_t i = 0; i < SCREEN_SIZE_COUNT; i++) {
        screen *window = screen_open(3, screen_sizes[i].x, screen_sizes[i].y);
        player_turn(&window->you, "R U");
        player_do(&window->you, COMMAND_UNDO);
        screen_click_text(window, "More");
        for (command_id id = COMMAND_NONE; id < COMMAND_COUNT; id++) {
            const bool is_a_setting =
                id == COMMAND_NEXT_METHOD || id == COMMAND_FASTER || id == COMMAND_SLOWER;
            if (command_info_of(id)->name != NULL && command_available(window->you.view, id)) {
                const bool is_a_tab = command_info_of(id)->group == GROUP_PLACES;
                const bool is_a_size = id == COMMAND_SMALLER_CUBE || id == COMMAND_LARGER_CUBE;
                CU_ASSERT(has_control(window, is_a_setting ? COMMAND_SET
                                              : is_a_tab   ? COMMAND_TAB
                                              : is_a_size  ? COMMAND_SHOW_SIZES
                                                           : id));
            }
        }
        screen_close(window);
    }
}

static void the_three_named_buttons_work(void) {
    screen *window = screen_open(3, 1280, 800);
    screen_click_text(window, "Switch Cube");
    CU_ASSERT(player_has(&window->you, 2, ""));
    screen_click_text(window, "Toggle Cutout");
    CU_ASSERT(screen_shows(window, "FRONT FACE"));
    screen_click_text(window, "Click for Commands");
    CU_ASSERT(screen_shows(window, "Front face (F)"));
    screen_click(window, (draw_point){30, 30});
    CU_ASSERT_FALSE(screen_shows(window, "Front face (F)"));
    CU_ASSERT_FALSE(window->you.view->shuffle->awaited);
    screen_close(window);
}

static void a_press_that_slides_off_its_button_does_nothing(void) {
    screen *window = screen_open(3, 1280, 800);
    const draw_point reset = rect_middle(screen_find(window, "Reset"));
    const draw_point shuffle = rect_middle(screen_find(window, "Shuffle"));
    ui_press(&window->ui, reset);
    CU_ASSERT_EQUAL(ui_release(&window->ui, shuffle).id, COMMAND_NONE);
    ui_press(&window->ui, reset);
    canvas_lose_pointer(&window->ui.canvas);
    CU_ASSERT_EQUAL(ui_release(&window->ui, reset).id, COMMAND_NONE);
    screen_close(window);
}

static void the_speed_slider_follows_the_pointer(void) {
    screen *window = screen_open(3, 1280, 800);
    const draw_rect label = screen_find(window, "Speed");
    ui_press(&window->ui, (draw_point){label.x + 140, rect_middle(label).y});
    player_run(&window->you, ui_point(&window->ui, (draw_point){5000, 0}));
    CU_ASSERT(screen_shows(window, "5×"));
    screen_close(window);
}

static void a_hint_shows_with_the_overlay_hidden(void) {
    screen *window = screen_open(3, 1280, 800);
    screen_press(window, "g");
    screen_press(window, "tab");
    screen_draw(window);
    CU_ASSERT_EQUAL(window->ui.canvas.list.count, 0);
    player_hint(&window->you);
    CU_ASSERT(screen_find(window, "Right face anticlockwise").x > 900);
    CU_ASSERT(screen_shows(window, "⇧G"));
    CU_ASSERT(screen_shows(window, "proven shortest"));
    screen_close(window);
}

static void a_click_on_the_timeline_goes_there(void) {
    screen *window = screen_open(3, 1280, 800);
    player_turn(&window->you, "R' U2");
    for (int i = 0; i < 100; i++) {
        player_turn(&window->you, "F D");
    }
    CU_ASSERT_FALSE(screen_shows(window, "U2"));
    ui_point(&window->ui, (draw_point){640, 750});
    canvas_wheel(&window->ui.canvas, 200);
    screen_click_text(window, "U2");
    CU_ASSERT(player_has(&window->you, 3, "R' U2"));
    CU_ASSERT(screen_shows(window, "2 / 202"));
    screen_close(window);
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
        screen *window = screen_open(3, screen_sizes[i].x, screen_sizes[i].y);
        player_open_file(&window->you, file);
        CU_ASSERT(player_has(&window->you, 3, "R U"));
        player_answer(&window->you, (job_result){.kind = JOB_TABLES,
                                                 .ended = true,
                                                 .tables = {.missing = true, .bytes = 1}});
        player_do(&window->you, COMMAND_BUILD_TABLES);
        player_answer(&window->you,
                      (job_result){.kind = JOB_TABLES,
                                   .tables = {.bytes = 1, .seconds = 200, .fraction = 0.4}});
        screen_press(window, "pagedown");
        CU_ASSERT(screen_shows(window, "2 of 3 · cubes.txt"));
        CU_ASSERT(screen_shows(window, "Cancel Building"));
        screen_expect_tidy(window);
        screen_close(window);
    }
}

static void the_current_label_and_the_name_can_be_read_at_every_size(void) {
    static const player_line lines[] = {{"R U F", NULL},
                                        {"y", "a look that took rather long"},
                                        {"F R D L2 B U2 R' D' F2 L U B2", "cross"},
                                        {"U R U' R'", "1st pair"}};
    for (size_t i = 0; i < SCREEN_SIZE_COUNT; i++) {
        screen *window = screen_open(3, screen_sizes[i].x, screen_sizes[i].y);
        player_load(&window->you, "T-Perm", lines, COUNT_OF(lines));
        CU_ASSERT(screen_shows(window, "T-Perm"));
        for (size_t made = 17; made > 0; made--) {
            CU_ASSERT(screen_shows(window, lines[made > 13 ? 3 : made > 1 ? 2 : 1].comment));
            screen_press(window, ",");
        }
        screen_point(window, rect_middle(screen_find(window, "y")));
        CU_ASSERT(screen_shows(window, lines[1].comment));
        screen_close(window);
    }
}

static void the_pager_says_when_another_cube_is_shown(void) {
    screen *window = screen_open(3, 1280, 800);
    player_open_file(&window->you, "R U\nF2\nD\n");
    screen_press(window, "z");
    CU_ASSERT(screen_shows(window, "Left at 1 of 3 · cubes.txt"));
    screen_press(window, "ctrl+z");
    screen_press(window, "ctrl+z");
    CU_ASSERT(screen_shows(window, "3 cubes · cubes.txt"));
    screen_close(window);
}

SUITE(TEST(the_current_label_and_the_name_can_be_read_at_every_size),
      TEST(the_pager_says_when_another_cube_is_shown),
      TEST(a_files_pager_and_a_table_build_fit_any_window),
      TEST(the_parts_of_the_window_never_overlap), TEST(every_panel_is_tidy_at_every_size),
      TEST(every_command_has_a_button), TEST(the_three_named_buttons_work),
      TEST(a_press_that_slides_off_its_button_does_nothing),
      TEST(the_speed_slider_follows_the_pointer), TEST(a_hint_shows_with_the_overlay_hidden),
      TEST(a_click_on_the_timeline_goes_there),
      TEST(the_net_has_the_front_in_the_centre_and_equal_stickers))
