/* The course's screens on a desktop, worked with the mouse alone. */
#include "viewer/game/places/learn/exercise_state.h"
#include "viewer/game/places/learn/learn.h"
#include "viewer/ui/screen.h"
#include "viewer/ui/spoken.h"

static screen *open_learn(int size) {
    screen *window = screen_open(size, 1280, 800);
    screen_click_text(window, "Learn");
    return window;
}

static void expect_tidy_at_every_size(screen *window) {
    screen_expect_tidy_at_every_size(window);
    window->width = 1280;
    window->height = 800;
}

/* With the buttons under the cube, which have no half turns. */
static void click_next_move(screen *window) {
    const cube_move next = exercise_next(&exercise_of(window->you.view)->now).move;
    const cube_move quarter = next.turns == 2 ? move_with_turns(next, 1) : next;
    screen_tap(window, spoken_move(quarter).text);
}

static void every_task_can_be_done_with_the_turn_buttons(void) {
    for (int size = 2; size <= 3; size++) {
        screen *window = open_learn(size);
        const cube_course *course = course_of(size);
        for (int lesson = 0; lesson < course->lesson_count - 1; lesson++) {
            screen_click_text(window, "Now you try");
            for (int task = 0; task < course_task_count(&course->lessons[lesson]); task++) {
                for (int moves = 0; !exercise_of(window->you.view)->now.is_done; moves++) {
                    REQUIRE(moves < 200);
                    click_next_move(window);
                }
                screen_tap(window, "Next");
            }
        }
        CU_ASSERT(screen_shows(window, "0 cubes solved without help"));
        screen_close(window);
    }
}

static void every_page_is_tidy(void) {
    for (int size = 2; size <= 3; size++) {
        screen *window = open_learn(size);
        expect_tidy_at_every_size(window);
        for (int lesson = 0; lesson < course_of(size)->lesson_count; lesson++) {
            screen_click_control(window, COMMAND_IN_PLACE, LEARN_OPEN_LESSON, lesson);
            expect_tidy_at_every_size(window);
        }
        screen_click_text(window, "On my cube");
        expect_tidy_at_every_size(window);
        screen_click_text(window, "My cube is solved");
        expect_tidy_at_every_size(window);
        screen_close(window);
    }
}

static screen *open_lesson(int size, const char *title) {
    screen *window = open_learn(size);
    screen_click_text(window, title);
    return window;
}

static void a_big_cubes_tasks_can_be_done_with_the_turn_buttons(void) {
    static const struct {
        int size;
        const char *title;
    } lessons[] = {{4, "The pieces and wide turns"},
                   {4, "The other four centres"},
                   {5, "Pairing the edges"},
                   {4, "The flip parity"},
                   {4, "The swap parity"}};
    for (size_t i = 0; i < COUNT_OF(lessons); i++) {
        screen *window = open_lesson(lessons[i].size, lessons[i].title);
        expect_tidy_at_every_size(window);
        screen_click_text(window, "Now you try");
        expect_tidy_at_every_size(window);
        for (int moves = 0; !exercise_of(window->you.view)->now.is_done; moves++) {
            REQUIRE(moves < 50);
            click_next_move(window);
        }
        CU_ASSERT(screen_shows(window, "Right, and with no help!"));
        screen_close(window);
    }
}

static void a_big_cubes_course_points_to_the_3x3s_lessons(void) {
    screen *window = open_lesson(4, "Solving it as a 3×3");
    CU_ASSERT(screen_shows(window, "The flip parity (4×4)"));
    expect_tidy_at_every_size(window);
    screen_click_text(window, "The middle layer (3×3)");
    CU_ASSERT_EQUAL(learn_course(window->you.view)->size, 3);
    ASSERT_TEXT(course_of(3)->lessons[learn_lesson(window->you.view)].key, "middle-layer");
    screen_close(window);
}

static void every_degree_of_help_is_tidy_and_says_more(void) {
    screen *window = open_learn(3);
    screen_click_text(window, "The last edges");
    screen_click_text(window, "Now you try");
    expect_tidy_at_every_size(window);
    screen_click_text(window, "Which piece?");
    CU_ASSERT_PTR_NOT_NULL(screen_element(window, "Find a finished side. The outlined"));
    CU_ASSERT(screen_shows(window, "Goes right"));
    screen_click_text(window, "Which picture?");
    CU_ASSERT(screen_shows(window, "Goes left"));
    CU_ASSERT_FALSE(screen_shows(window, "Goes right"));
    screen_click_text(window, "Which move?");
    player_turn(&window->you, "D");
    CU_ASSERT_PTR_NOT_NULL(screen_element(window, "D "));
    expect_tidy_at_every_size(window);
    screen_close(window);
}

static void finish(screen *window) {
    for (int moves = 0; !exercise_of(window->you.view)->now.is_done; moves++) {
        REQUIRE(moves < 200);
        click_next_move(window);
    }
}

static bool says(screen *window, const char *start) {
    return screen_element(window, start) != NULL;
}

static void the_praise_the_count_and_the_mark_agree(void) {
    screen *window = open_learn(3);
    screen_click_text(window, "Now you try");
    player_turn(&window->you, "U");
    CU_ASSERT(says(window, "Taken back: U was the wrong layer. The first move is R"));
    finish(window);
    screen_tap(window, "Again");
    finish(window);
    CU_ASSERT(says(window, "Right, and with no help!"));
    CU_ASSERT(says(window, "1 of 4 made without help, 1 to try again. This one went wrong"));
    screen_tap(window, "Lesson");
    CU_ASSERT(says(window, "A red ! marks one to try again"));
    expect_tidy_at_every_size(window);
    screen_close(window);
}

static void a_finished_lesson_offers_the_next_before_what_is_owed(void) {
    screen *window = open_learn(3);
    screen_click_text(window, "The white cross");
    screen_click_text(window, "Now you try");
    screen_click_text(window, "Which piece?");
    screen_click_text(window, "The pieces and the turns");
    screen_click_text(window, "Now you try");
    for (int task = 0; task < 4; task++) {
        if (task > 0) {
            screen_tap(window, "Next one");
        }
        for (int moves = 0; !exercise_of(window->you.view)->now.is_done; moves++) {
            REQUIRE(moves < 10);
            screen_tap(window, "Make the marked move");
        }
    }
    CU_ASSERT(says(window, "Right! Lesson complete."));
    CU_ASSERT(screen_shows(window, "Next lesson"));
    expect_tidy_at_every_size(window);
    screen_tap(window, "Try a missed one");
    CU_ASSERT(says(window, "You missed this one before."));
    screen_close(window);
}

static void a_picture_says_whether_it_is_the_one(void) {
    for (int is_phone = 0; is_phone < 2; is_phone++) {
        screen *window = open_learn(3);
        screen_click_text(window, "The yellow cross");
        CU_ASSERT_FALSE(screen_control_named(window, "Dot")->chosen); /* the cube shows the goal */
        screen_tap(window, "Line");
        CU_ASSERT(screen_control_named(window, "Line")->chosen);
        screen_click_text(window, "Now you try");
        window->width = is_phone ? 640 : 1280;
        window->height = is_phone ? 360 : 800;
        window->is_touch = is_phone;
        screen_tap(window, "Dot");
        CU_ASSERT(says(window, "No, it is not “Dot”."));
        screen_tap(window, "Line");
        CU_ASSERT(says(window, "Yes, you have “Line”."));
        CU_ASSERT_FALSE(exercise_of(window->you.view)->was_helped);
        screen_expect_tidy(window);
        screen_close(window);
    }
}

static void the_tutor_in_play_has_pictures_and_explains_the_letters(void) {
    screen *window = screen_open(3, 1280, 800);
    player_turn(&window->you, "x2 F R U R' U' F'");
    screen_click_text(window, "Teach me");
    CU_ASSERT_PTR_NOT_NULL(screen_element(window, "The goal"));
    CU_ASSERT(screen_shows(window, "Shortest")); /* there is still room for the way out */
    while (!screen_shows(window, "THE EDGE FLIP")) {
        REQUIRE(advice_has_move(window->you.view->advice));
        player_make(&window->you, advice_move(window->you.view->advice, 0));
    }
    player_make(&window->you, advice_move(window->you.view->advice, 0));
    CU_ASSERT_PTR_NOT_NULL(screen_element(window, "R is the right face"));
    const cube_state cube = *window->you.view->cube;
    screen_click_text(window, "Middle layer");
    CU_ASSERT(screen_shows(window, "Now you try"));
    CU_ASSERT(cube_equal(board_cube(window->you.view->boards[TAB_PLAY]), &cube));
    screen_close(window);
}

SUITE(TEST(a_big_cubes_tasks_can_be_done_with_the_turn_buttons),
      TEST(a_big_cubes_course_points_to_the_3x3s_lessons),
      TEST(every_task_can_be_done_with_the_turn_buttons), TEST(every_page_is_tidy),
      TEST(every_degree_of_help_is_tidy_and_says_more),
      TEST(the_praise_the_count_and_the_mark_agree),
      TEST(a_finished_lesson_offers_the_next_before_what_is_owed),
      TEST(a_picture_says_whether_it_is_the_one),
      TEST(the_tutor_in_play_has_pictures_and_explains_the_letters))
