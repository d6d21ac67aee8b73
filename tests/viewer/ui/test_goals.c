#include "viewer/ui/screen.h"

static const goal_choice *goal_of(const screen *window) {
    return &window->you.view->advice->search.goal;
}

static void a_goal_is_picked_named_and_cleared_with_the_mouse(void) {
    screen *window = screen_open(3, 1280, 800);
    player_turn(&window->you, "F R");
    CU_ASSERT_PTR_NULL(screen_element(window, "Back to the whole cube"));
    screen_click_text(window, "Goal: Whole cube");
    const ui_element *colour = screen_element(window, "Down face: white");
    REQUIRE(colour != NULL);
    CU_ASSERT(colour->disabled);
    CU_ASSERT_PTR_NULL(screen_element(window, "Goal: Layer"));
    screen_tap(window, "Goal: X-cross");
    screen_tap(window, "Down face: white");
    CU_ASSERT(screen_control_named(window, "Goal: X-cross")->chosen);
    screen_tap(window, "Done");
    CU_ASSERT(screen_shows(window, "Goal: X-cross on white"));
    player_turn(&window->you, "R' F' D");
    CU_ASSERT(screen_shows(window, "Reached: X-cross on white"));
    screen_tap(window, "Back to the whole cube");
    CU_ASSERT(goal_choice_is_whole(goal_of(window)));
    screen_close(window);
}

static void the_keys_work_the_panel_and_leave_the_cube_alone(void) {
    screen *window = screen_open(3, 640, 400);
    screen_press(window, "o");
    screen_draw(window);
    screen_press(window, "down");
    screen_press(window, "right");
    screen_press(window, "enter");
    CU_ASSERT_PTR_EQUAL(goal_of(window)->goal, goal_named("cross"));
    CU_ASSERT_EQUAL(goal_of(window)->down, DOWN_ANY);
    CU_ASSERT_EQUAL(window->you.view->panel, PANEL_NONE);
    CU_ASSERT_EQUAL(window->you.view->in, PLACE_PLAY);
    CU_ASSERT(player_has(&window->you, 3, ""));
    screen_close(window);
}

static void a_2x2_has_a_colour_and_is_never_as_held(void) {
    screen *window = screen_open(2, 1280, 800);
    screen_press(window, "o");
    screen_press(window, "down");
    CU_ASSERT_EQUAL(goal_of(window)->down, DOWN_ANY);
    CU_ASSERT_PTR_NULL(screen_element(window, "Down face: As held"));
    screen_press(window, "left");
    CU_ASSERT_EQUAL(goal_of(window)->down, DOWN_COUNT - 1);
    screen_press(window, "right");
    CU_ASSERT_EQUAL(goal_of(window)->down, DOWN_ANY);
    screen_close(window);
}

static void the_panel_and_the_bar_fit_every_window(void) {
    for (int size = 2; size <= 3; size++) {
        screen *window = screen_open(size, 1280, 800);
        player_turn(&window->you, "F R");
        player_do(&window->you, COMMAND_SHOW_GOALS);
        for (int number = 0; number < goal_choice_count(size); number++) {
            player_do_with(&window->you, COMMAND_SET_GOAL, 0, number);
            screen_expect_tidy_at_every_size(window);
        }
        player_do_with(&window->you, COMMAND_SET_GOAL_COLOUR, 0, DOWN_ANY);
        player_do(&window->you, COMMAND_ESCAPE);
        screen_expect_tidy_at_every_size(window);
        screen_close(window);
    }
}

static void the_picked_pattern_is_reached_from_its_own_row(void) {
    screen *window = screen_open(3, 1280, 800);
    player_do(&window->you, COMMAND_OPEN_GALLERY);
    screen_point(window, rect_middle(screen_find(window, "Cube in a cube in a cube")));
    screen_expect_tidy_at_every_size(window);
    window->width = 1280;
    window->height = 800;
    screen_tap(window, "Reach the picked pattern");
    CU_ASSERT(player_has(&window->you, 3, ""));
    CU_ASSERT(screen_shows(window, "Goal: Cube in a cube in a cube"));
    screen_expect_tidy_at_every_size(window);
    screen_close(window);
}

SUITE(TEST(a_goal_is_picked_named_and_cleared_with_the_mouse),
      TEST(the_keys_work_the_panel_and_leave_the_cube_alone),
      TEST(a_2x2_has_a_colour_and_is_never_as_held), TEST(the_panel_and_the_bar_fit_every_window),
      TEST(the_picked_pattern_is_reached_from_its_own_row))
