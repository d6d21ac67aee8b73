/* My Cube and the timer with a 7x7 and a 4x4, as they are drawn and tapped. */
#include "core/base/array.h"
#include "core/text/move_words.h"
#include "viewer/game/places/my_cube/follow.h"
#include "viewer/game/places/my_cube/recovery.h"
#include "viewer/game/places/paint/paint.h"
#include "viewer/game/real_cube.h"
#include "viewer/ui/screen.h"

static const draw_point windows[] = {{1280, 800}, {800, 600}, {390, 844}, {844, 390}};

static screen *open_at(int size, draw_point extent) {
    screen *window = screen_open(size, extent.x, extent.y);
    window->is_touch = fminf(extent.x, extent.y) < 400;
    return window;
}

static void a_finger_can_paint_each_sticker_of_a_7x7(void) {
    screen *window = open_at(7, windows[2]);
    player_do(&window->you, COMMAND_OPEN_PAINT);
    screen_tap(window, "Paint red");
    for (int i = 0; i < 7 * 7; i++) {
        const draw_rect sticker = screen_control(window, COMMAND_STICKER, STICKER_ON_NET,
                                                 sticker_index(7, FACE_F, i / 7, i % 7));
        CU_ASSERT(sticker.width >= FINGER_SIZE - 4);
        screen_click(window, rect_middle(sticker));
    }
    CU_ASSERT_EQUAL(paint_of(window->you.view)->verdict.counts[COLOUR_RED], 7 * 7);
    CU_ASSERT_EQUAL(paint_of(window->you.view)->stage, 1);
    screen_close(window);
}

static void expect_tidy(screen *window) {
    for (size_t i = 0; i < COUNT_OF(windows); i++) {
        window->width = windows[i].x;
        window->height = windows[i].y;
        window->is_touch = i >= 2;
        screen_expect_tidy(window);
    }
}

static void each_step_is_tidy(void) {
    random_source random = {1};
    for (int size = 4; size <= CUBE_MAX_SIZE; size += 3) {
        screen *window = open_at(size, windows[0]);
        player *you = &window->you;
        const cube_plan plan = real_cube_random_turns(size, 35 * size, &random);
        const cube_state real = real_cube_solved_by(&plan);
        player_do(you, COMMAND_OPEN_PAINT);
        expect_tidy(window);
        player_type(you, real_cube_read(&real).text);
        expect_tidy(window);
        player_press(you, KEY_ENTER, 0);
        player_answer(
            you, (job_result){.kind = JOB_FOLLOW, .ended = true, .has_plan = true, .plan = plan});
        for (int move = 0; move < 110; move++) {
            if (move % 20 == 0) {
                expect_tidy(window);
            }
            player_press(you, KEY_RIGHT, 0);
        }
        player_do_with(you, COMMAND_IN_PLACE, FOLLOW_DIFFERENT, 0);
        expect_tidy(window);
        screen_close(window);
    }
}

static void a_hundred_moves_can_be_read_on_a_phone(void) {
    random_source random = {2};
    screen *window = open_at(3, windows[2]);
    const cube_plan scramble = real_cube_random_turns(7, 100, &random);
    player_open_real_timer(&window->you);
    screen_click_text(window, "4–7");
    CU_ASSERT_EQUAL(window->you.view->panel, PANEL_SIZES);
    screen_click_control(window, COMMAND_SWITCH_SIZE, 0, 7);
    player_answer(&window->you,
                  (job_result){.kind = JOB_SCRAMBLE, .ended = true, .plan = scramble});
    const float capital = screen_find(window, text_move(scramble.moves[99]).text).height;
    CU_ASSERT(capital >= 0.7F * 14); /* letters of 14 points */
    CU_ASSERT_PTR_NOT_NULL(screen_element(window, "Row 10:"));
    expect_tidy(window);
    player_do(&window->you, COMMAND_OPEN_SCRAMBLE_GUIDE);
    CU_ASSERT(screen_shows(window, "Scramble: 1 of 100"));
    expect_tidy(window);
    screen_close(window);
}

SUITE(TEST(a_finger_can_paint_each_sticker_of_a_7x7), TEST(each_step_is_tidy),
      TEST(a_hundred_moves_can_be_read_on_a_phone))
