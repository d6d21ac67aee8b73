/* The trainers in a window. The phone's tour goes through them too. */
#include "viewer/game/places/train/train.h"
#include "viewer/ui/tour.h"

static void expect_tidy(screen *window, const char *name, const char *main) {
    (void)name;
    const draw_point size = {window->width, window->height};
    CU_ASSERT(screen_control_named(window, main)->rect.height > 0);
    screen_expect_tidy_at_every_size(window);
    window->width = size.x;
    window->height = size.y;
}

static void every_page_is_tidy_at_every_size(void) {
    screen *window = screen_open(3, 1280, 800);
    tour_train(&(tour){window, screen_tap, expect_tidy});
    CU_ASSERT_EQUAL(window->you.view->in, PLACE_LEARN);
    screen_close(window);
}

static void expect_looked_at_in_sight(screen *window, int region) {
    const short_text title = train_case_title(train_looked_at(train_of(window->you.view)));
    const draw_rect tile = screen_control_named(window, title.text)->rect;
    const draw_rect room = window->ui.canvas.scrolls[region].rect;
    CU_ASSERT(tile.y >= floorf(room.y));
    CU_ASSERT(rect_bottom(tile) <= ceilf(rect_bottom(room)));
}

static void the_keys_reach_every_case_and_keep_it_in_sight(void) {
    screen *window = screen_open(3, 800, 600);
    player_do(&window->you, COMMAND_OPEN_TRAIN);
    screen_tap(window, "OLL,");
    for (int i = 0; i < OLL_CASE_COUNT; i++) {
        screen_press(window, "right");
        screen_press(window, "space");
        expect_looked_at_in_sight(window, SCROLL_STAGE);
    }
    CU_ASSERT_EQUAL(case_bits_count(train_cases_to_drill(window->you.view, TRAIN_OLL)), 57);
    CU_ASSERT(screen_control_named(window, "Choose OLL 20")->chosen);
    screen_close(window);
}

static void a_phone_comes_back_to_the_case_that_it_opened(void) {
    screen *window = screen_open(3, 390, 844);
    window->is_touch = true;
    player_do(&window->you, COMMAND_OPEN_TRAIN);
    screen_tap(window, "OLL,");
    screen_tap(window, "OLL 57");
    screen_tap(window, "Back to the cases");
    expect_looked_at_in_sight(window, SCROLL_CARDS);
    CU_ASSERT(screen_shows(window, "‹ Back"));
    screen_close(window);
}

static void back_stays_in_sight_on_a_phone_on_its_side(void) {
    screen *window = screen_open(3, 844, 390);
    window->is_touch = true;
    player_do(&window->you, COMMAND_OPEN_TRAIN);
    screen_tap(window, "OLL,");
    screen_tap(window, "Choose OLL 57");
    CU_ASSERT(screen_shows(window, "‹ Back"));
    screen_close(window);
}

static void the_panel_offers_ours_and_keeps_triggers_whole(void) {
    screen *window = screen_open(3, 1280, 800);
    player_do(&window->you, COMMAND_OPEN_TRAIN);
    screen_tap(window, "PLL,");
    screen_tap(window, "T perm");
    screen_tap(window, "Type my own");
    player_type(&window->you, "(R U R' U') (R' F R2 U' R' U') (R U R' F') y");
    screen_press(window, "enter");
    CU_ASSERT_EQUAL(screen_find(window, "(R").y, screen_find(window, "F')").y);
    screen_tap(window, "Use the default");
    CU_ASSERT_EQUAL(book_own_count(window->you.view->algorithms), 0);
    screen_close(window);
}

static void a_real_drill_says_how_to_hold_the_cube_and_how_long_its_cross_is(void) {
    screen *window = screen_open(3, 1280, 800);
    player_do(&window->you, COMMAND_OPEN_TRAIN);
    screen_tap(window, "The cross,");
    CU_ASSERT(window->you.view->look.from_below);
    screen_tap(window, "Drill: Real cube");
    screen_tap(window, "Drill the cross");
    CU_ASSERT(screen_shows(window, "Yellow on top"));
    CU_ASSERT(screen_shows(window, "Green in front"));
    CU_ASSERT(screen_shows(window, "A cross of 4 moves"));
    screen_close(window);
}

static void a_phone_has_buttons_that_turn_a_drills_cube(void) {
    screen *window = screen_open(3, 360, 640);
    window->is_touch = true;
    player_do(&window->you, COMMAND_OPEN_TRAIN);
    screen_tap(window, "PLL,");
    screen_tap(window, "Drill all");
    screen_click_text(window, "R'");
    REQUIRE(window->you.view->timeline.count == 1);
    CU_ASSERT(move_equal(timeline_move(&window->you.view->timeline, 0), move_named(3, "R'")));
    screen_close(window);
}

SUITE(TEST(a_phone_has_buttons_that_turn_a_drills_cube),
      TEST(back_stays_in_sight_on_a_phone_on_its_side),
      TEST(the_panel_offers_ours_and_keeps_triggers_whole),
      TEST(a_real_drill_says_how_to_hold_the_cube_and_how_long_its_cross_is),
      TEST(every_page_is_tidy_at_every_size), TEST(the_keys_reach_every_case_and_keep_it_in_sight),
      TEST(a_phone_comes_back_to_the_case_that_it_opened))
