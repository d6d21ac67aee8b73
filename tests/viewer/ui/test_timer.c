#include "core/base/array.h"
#include "viewer/ui/screen.h"

static void wait_and_look(screen *window, game_time milliseconds) {
    player_wait(&window->you, milliseconds);
    screen_expect_tidy(window);
}

static void a_solve_on_screen_is_tidy_at_every_size(void) {
    for (size_t i = 0; i < SCREEN_SIZE_COUNT; i++) {
        screen *window = screen_open(3, screen_sizes[i].x, screen_sizes[i].y);
        player *you = &window->you;
        player_log_solves(you, "Screen 3x3", 1200, 600000);
        player_set(you, SETTING_INSPECTION, 1);
        player_set(you, SETTING_VIEW, i % 2 == 0 ? VIEW_3D : VIEW_FLAT);
        screen_press(window, "k");
        wait_and_look(window, 0);
        screen_press(window, "space");
        wait_and_look(window, 100);
        wait_and_look(window, 16000);
        player_turn(you, "R");
        wait_and_look(window, 70000);
        player_retrace(you, 0);
        wait_and_look(window, 5000);
        CU_ASSERT(screen_shows(window, "1:12.00+"));
        CU_ASSERT(screen_shows(window, "New best time!"));

        screen_press(window, "space");
        wait_and_look(window, 0);
        screen_press(window, "r");
        wait_and_look(window, 1000);
        CU_ASSERT(screen_shows(window, "Does not count: you used a hint"));
        screen_press(window, "Z");
        wait_and_look(window, 20000);
        screen_close(window);
    }
}

static void a_real_solve_is_tidy_at_every_size(void) {
    for (size_t i = 0; i / 2 < SCREEN_SIZE_COUNT; i++) {
        screen *window =
            screen_open(2 + (int)(i % 2), screen_sizes[i / 2].x, screen_sizes[i / 2].y);
        player *you = &window->you;
        player_log_solves(you, "Real 3x3", 30, 9000);
        player_open_real_timer(you);
        wait_and_look(window, 0);
        player_key(you, KEY_SPACE, false);
        wait_and_look(window, 100);
        wait_and_look(window, HOLD_MS);
        player_key(you, KEY_SPACE, true);
        wait_and_look(window, 754320);
        player_key(you, 'f', false);
        wait_and_look(window, 1000);
        screen_press(window, "ctrl+3");
        wait_and_look(window, 0);
        CU_ASSERT(screen_shows(window, "DNF(12:34.32)"));
        screen_press(window, "ctrl+delete");
        wait_and_look(window, 0);
        screen_close(window);
    }
}

static void every_preset_has_a_key_for_the_timer(void) {
    for (key_preset preset = KEYS_CLASSIC; preset <= KEYS_CSTIMER; preset++) {
        screen *window = screen_open(2, 1280, 800);
        keymap_load_preset(&window->keys, preset);
        CU_ASSERT_FALSE(screen_shows(window, "0.00"));
        screen_press(window, preset == KEYS_CSTIMER ? "K" : "k");
        screen_press(window, "space");
        player_wait(&window->you, 0);
        screen_press(window, "j");
        player_wait(&window->you, 1000);
        player_retrace(&window->you, 0);
        CU_ASSERT(screen_shows(window, "1 solve · mean 1.00"));
        screen_close(window);
    }
}

static void the_list_marks_deletes_and_pages_by_clicks(void) {
    screen *window = screen_open(3, 1280, 1200);
    player_log_solves(&window->you, "Real 3x3", SESSION_PAGE + 1, 10000);
    screen_press(window, "k");
    screen_click_text(window, "Real cube");
    CU_ASSERT_FALSE(screen_shows(window, "1"));
    screen_click_text(window, "Older");
    screen_click_text(window, "1");
    CU_ASSERT(screen_shows(window, "R U F"));
    screen_click_text(window, "+2");
    CU_ASSERT(screen_shows(window, "12.00+"));
    screen_click_text(window, "Delete");
    CU_ASSERT(screen_shows(window, "Deleted 12.00"));
    CU_ASSERT_EQUAL(screen_element(window, "Deleted 12.00")->role, ROLE_STATUS);
    CU_ASSERT(!screen_shows(window, "12.00+"));
    screen_click_text(window, "Undo");
    CU_ASSERT(screen_shows(window, "12.00+"));
    screen_close(window);
}

static void undo_is_for_whatever_was_done_last(void) {
    screen *window = screen_open(2, 1280, 800);
    screen_press(window, "k");
    player_shuffle(&window->you);
    player_retrace(&window->you, 100);
    screen_press(window, "ctrl+delete");
    CU_ASSERT(screen_shows(window, "No solves yet"));
    screen_press(window, "ctrl+z");
    CU_ASSERT(!screen_shows(window, "No solves yet"));
    CU_ASSERT(cube_is_solved(window->you.view->cube));

    screen_press(window, "ctrl+delete");
    screen_press(window, "g");
    screen_press(window, "ctrl+z");
    CU_ASSERT(screen_shows(window, "No solves yet"));
    CU_ASSERT(cube_is_solved(window->you.view->cube));
    screen_close(window);
}

static void an_imported_session_is_named_safely_and_is_only_viewed(void) {
    screen *window = screen_open(3, 1280, 800);
    player_log_solves(&window->you, "%s\033[1m", 1, 3000);
    screen_press(window, "k");
    screen_click_text(window, "‹");
    CU_ASSERT(screen_shows(window, "%s<U+001B>[1m"));
    CU_ASSERT(screen_shows(window, "1 solve · mean 3.00"));
    CU_ASSERT(screen_shows(window, "Only viewing. New times go to Screen 3x3."));
    CU_ASSERT_FALSE(screen_shows(window, "New times go here"));
    screen_use(window, "Back to Screen 3x3");
    CU_ASSERT(screen_shows(window, "New times go here"));
    screen_close(window);
}

static void use_and_look(screen *window, const char *control) {
    screen_use(window, control);
    wait_and_look(window, 0);
}

static void enter_and_look(screen *window, const char *text) {
    player_paste(&window->you, text);
    wait_and_look(window, 0);
    screen_press(window, "enter");
    wait_and_look(window, 0);
}

static void visit_every_page(screen *window) {
    player_log_solves(&window->you, "Real 3x3", 1100, 60000);
    player_open_real_timer(&window->you);
    if (screen_shows(window, "Times")) {
        use_and_look(window, "Times");
    }
    use_and_look(window, "Options");
    use_and_look(window, "Phases: 4");
    use_and_look(window, "Names of four phases: CFOP");
    use_and_look(window, "Type Times");
    enter_and_look(window, "5912");
    enter_and_look(window, "soon");
    use_and_look(window, "Cancel");
    use_and_look(window, "Done");
    CU_ASSERT_PTR_NOT_NULL(screen_element(window, "Personal best single, by 0.88"));
    CU_ASSERT_PTR_NOT_NULL(screen_element(window, "Ao1000: current"));
    CU_ASSERT_PTR_NOT_NULL(screen_element(window, "Histogram"));
    CU_ASSERT_PTR_NOT_NULL(screen_element(window, "Yellow cross"));
    use_and_look(window, "Comment");
    enter_and_look(window, "a lucky one");
    use_and_look(window, "Correct the Time");
    enter_and_look(window, "5812");
    use_and_look(window, "Show the best Ao1000");
    CU_ASSERT_PTR_NOT_NULL(screen_element(window, "Best Ao1000"));
    use_and_look(window, "Done");
    use_and_look(window, "Sessions");
    use_and_look(window, "New session");
    enter_and_look(window, "One-handed");
    use_and_look(window, "Session Real 3x3");
    use_and_look(window, "Merge");
    use_and_look(window, "Merge into One-handed");
    use_and_look(window, "Deleted and Merged");
    use_and_look(window, "Bring back Real 3x3");
    CU_ASSERT_EQUAL(timer_of(window->you.view)->session.count, 1101);
}

static void every_page_is_tidy_in_a_window_and_on_a_phone(void) {
    static const draw_point sizes[] = {{1280, 800}, {800, 600}, {640, 480},
                                       {390, 844},  {320, 568}, {844, 390}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        screen *window = screen_open(3, sizes[i].x, sizes[i].y);
        window->is_touch = i >= 3;
        visit_every_page(window);
        screen_close(window);
    }
}

static void a_small_window_keeps_the_last_solve_and_typing_in_sight(void) {
    screen *window = screen_open(3, 800, 600);
    player_log_solves(&window->you, "Real 3x3", 30, 9000);
    player_open_real_timer(&window->you);
    player_time_real_solve(&window->you, 12000);
    CU_ASSERT(screen_shows(window, "Type Times"));
    const draw_rect number = screen_find(window, "31");
    CU_ASSERT(number.width > 0);
    CU_ASSERT(rect_bottom(number) < rect_bottom(window->ui.layout.side));
    player_wait(&window->you, 1000);
    player_do(&window->you, COMMAND_SHOW_COMMANDS);
    CU_ASSERT(screen_shows(window, "Alt+e"));
    screen_close(window);
}

static void a_phones_clock_names_the_session_that_takes_the_time(void) {
    screen *window = screen_open(3, 390, 844);
    player_open_real_timer(&window->you);
    player_paste(&window->you, "12.34\n9.87\n");
    player_wait(&window->you, 0);
    CU_ASSERT(screen_shows(window, "New times go to Real 3x3"));
    screen_close(window);
}

static void keys_bring_the_marked_session_into_sight(void) {
    screen *window = screen_open(3, 800, 600);
    for (uint32_t i = 0; i < 20; i++) {
        player_log_solves(&window->you, short_text_of("Week %u", i).text, 1, 9000 + 100 * i);
    }
    player_open_real_timer(&window->you);
    screen_press(window, "alt+s");
    CU_ASSERT(screen_find(window, "Import").y > window->ui.layout.side.y);
    for (int i = 0; i < 24; i++) {
        screen_press(window, "down");
        const draw_rect button = screen_find(window, "Rename");
        CU_ASSERT(button.y > window->ui.layout.side.y);
        CU_ASSERT(rect_bottom(button) < rect_bottom(window->ui.layout.side));
    }
    ASSERT_TEXT(timer_of(window->you.view)->list.items[0].name, "Week 0");
    screen_use(window, "Session Week 0");
    screen_draw(window);
    screen_press(window, "down");
    screen_draw(window);
    CU_ASSERT(window->ui.canvas.scrolls[SCROLL_CARDS].offset == 0);
    screen_close(window);
}

SUITE(TEST(a_phones_clock_names_the_session_that_takes_the_time),
      TEST(a_small_window_keeps_the_last_solve_and_typing_in_sight),
      TEST(keys_bring_the_marked_session_into_sight),
      TEST(every_page_is_tidy_in_a_window_and_on_a_phone),
      TEST(a_solve_on_screen_is_tidy_at_every_size), TEST(a_real_solve_is_tidy_at_every_size),
      TEST(every_preset_has_a_key_for_the_timer), TEST(the_list_marks_deletes_and_pages_by_clicks),
      TEST(undo_is_for_whatever_was_done_last),
      TEST(an_imported_session_is_named_safely_and_is_only_viewed))
