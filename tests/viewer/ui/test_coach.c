#include "viewer/game/coached.h"
#include "viewer/ui/screen.h"

static screen *open_coach(const char *moves) {
    screen *window = screen_open(3, 1280, 800);
    if (moves != NULL) {
        coached_log(&window->you, moves, 2);
    }
    player_do(&window->you, COMMAND_OPEN_COACH);
    player_wait(&window->you, 0);
    return window;
}

static void the_review_shows_its_figures_and_the_advice(void) {
    screen *window = open_coach(SLOW_SOLVE);
    CU_ASSERT(screen_shows(window, "CFOP on yellow"));
    CU_ASSERT(screen_shows(window, "Look ahead in F2L"));
    CU_ASSERT(screen_shows(window, "OLL 27"));
    ASSERT_TEXT(screen_control_named(window, "Pair 1")->label,
                "Pair 1, green and red, 4.40 seconds, 7 turns, 4 at the fewest, 3.4 seconds of "
                "recognition, 1.6 turns a second");
    screen_tap(window, "Pair 1");
    CU_ASSERT(screen_shows(window, "Pair 1 · recognising, 3.4 s"));
    CU_ASSERT(screen_shows(window, "Shortest · 4 turns"));
    screen_expect_tidy_at_every_size(window);
    screen_close(window);
}

static void the_bar_seeks_and_the_second_cube_swaps(void) {
    screen *window = open_coach(SLOW_SOLVE);
    const solve_replay *replay = &coach_of(window->you.view)->shown.replay;
    screen_draw(window);
    const draw_rect bar = screen_control_named(window, "Place in the solve")->rect;
    screen_click(window, (draw_point){bar.x + bar.width * 0.2F, rect_middle(bar).y});
    CU_ASSERT_EQUAL(replay->step, 1);
    CU_ASSERT_EQUAL(replay->made, 6);
    screen_tap(window, "Play the other line");
    CU_ASSERT_EQUAL(replay->line, LINE_SHORTEST);
    screen_close(window);
}

static void every_state_fits_every_size(void) {
    screen *window = open_coach(NULL);
    CU_ASSERT(screen_shows(window, "No solve to review yet"));
    screen_expect_tidy_at_every_size(window);
    const short_text roux =
        reconstruction_of("F B' R D L' F2 U B r U R' U2 M' U R U' r2 U R2 U' R " SUNE
                          "M' U M U2 M' U' M2 U M' U2 M U2 M2");
    const char *const texts[] = {roux.text, "R U F", "R U F L B D // scramble\n(R U)200"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        player_paste(&window->you, texts[i]);
        player_wait(&window->you, 0);
        screen_expect_tidy_at_every_size(window);
    }
    screen_tap(window, "Type");
    screen_expect_tidy_at_every_size(window);
    screen_close(window);
}

static void a_small_window_has_the_table_in_sight_and_the_advice_a_press_away(void) {
    screen *window = screen_open(3, 800, 600);
    coached_log(&window->you, SLOW_SOLVE "U " U_PERM, 2);
    player_do(&window->you, COMMAND_OPEN_COACH);
    player_wait(&window->you, 0);
    screen_tap(window, "PLL");
    screen_draw(window);
    const float fold = screen_control_named(window, "Place in the solve")->rect.y;
    CU_ASSERT(screen_control_named(window, "Advice")->rect.y > 0);
    CU_ASSERT(rect_bottom(screen_control_named(window, "Drill PLL")->rect) < fold);
    screen_expect_tidy_at_every_size(window);
    screen_press(window, "w");
    CU_ASSERT(screen_shows(window, "After that"));
    CU_ASSERT(screen_shows(window, "Mean seconds and turns"));
    screen_expect_tidy_at_every_size(window);
    screen_close(window);
}

static void a_session_without_moves_offers_one_that_has_them(void) {
    screen *window = screen_open(2, 1280, 800);
    coached_log(&window->you, SLOW_SOLVE, 2);
    player_do(&window->you, COMMAND_OPEN_COACH);
    player_wait(&window->you, 0);
    screen_expect_tidy_at_every_size(window);
    screen_tap(window, "Review That Session");
    CU_ASSERT(screen_shows(window, "Solve 2 of 2 · Screen 3x3"));
    screen_close(window);
}

static void a_session_with_only_splits_gets_their_means_and_the_reason(void) {
    screen *window = screen_open(3, 1280, 800);
    times_change change = {
        .session = "Screen 3x3",
        .solve = {.date = 1700000000, .ms = 20000, .phases = "2000 12000 16500"}};
    change.solve.id = times_solve_id(&change.solve, 0);
    REQUIRE(times_log_append(player_log_path(&window->you).text, &change, 1, NULL, NULL) ==
            RUBIK_OK);
    player_do(&window->you, COMMAND_OPEN_COACH);
    player_wait(&window->you, 0);
    screen_draw(window);
    CU_ASSERT_PTR_NOT_NULL(screen_element(
        window, "This session has splits, with means of 2.00, 10.00, 4.50 and 3.50"));
    screen_close(window);
}

SUITE(TEST(a_session_with_only_splits_gets_their_means_and_the_reason),
      TEST(a_small_window_has_the_table_in_sight_and_the_advice_a_press_away),
      TEST(a_session_without_moves_offers_one_that_has_them),
      TEST(the_review_shows_its_figures_and_the_advice),
      TEST(the_bar_seeks_and_the_second_cube_swaps), TEST(every_state_fits_every_size))
