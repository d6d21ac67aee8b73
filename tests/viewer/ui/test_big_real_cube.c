/* My Cube and the timer with a 7x7 and a 4x4, as they are drawn and tapped. */
#include "core/base/array.h"
#include "core/text/move_words.h"
#include "viewer/game/places/my_cube/follow.h"
#include "viewer/game/places/my_cube/recovery.h"
#include "viewer/game/places/my_cube/scanning.h"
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

/* Check, for a 5x5 whose white and yellow stickers are all in doubt. The sides that lead there need
 * not be its own, and small ones are quicker. */
static screen *open_washed_out_scan(void) {
    screen *window = open_at(3, windows[2]);
    player *you = &window->you;
    const cube_state any = cube_after(cube_fresh(3), "R U F D L B R2 U2 F2");
    scan_reading reading = {.colours = player_big_cube(5, "R Uw F")};
    for (int i = 0; i < sticker_count(5); i++) {
        const int colour = reading.colours.stickers[i];
        sticker_set_add_if(&reading.doubtful, i, colour == COLOUR_WHITE || colour == COLOUR_YELLOW);
    }
    for (cube_face face = 0; face < FACE_COUNT; face++) {
        real_cube_drop_photo(you, &any, face);
    }
    player_do_with(you, COMMAND_IN_PLACE, PAINT_LEAVE, 0);
    you->slow_disk = true;
    player_do_with(you, COMMAND_IN_PLACE, SCANNING_CHECK, 0);
    player_answer(you, (job_result){.kind = JOB_FIT, .ended = true, .reading = reading});
    you->slow_disk = false;
    return window;
}

static void a_washed_out_scan_says_why_and_can_be_made_again(void) {
    screen *window = open_washed_out_scan();
    const ui_element *note = screen_element(window, "The pictures left 50");
    REQUIRE(note != NULL);
    ASSERT_CONTAINS(note->label, "white and yellow look alike. Scanning again in softer light");
    expect_tidy(window);
    screen_tap(window, "Scan again");
    CU_ASSERT_EQUAL(window->you.view->in, PLACE_MY_CUBE);
    CU_ASSERT_EQUAL(sides_count(&scanning_of(window->you.view)->sides, SIDE_MISSING), FACE_COUNT);
    screen_close(window);

    window = open_washed_out_scan();
    player_press(&window->you, 's', 0);
    CU_ASSERT_EQUAL(sides_count(&scanning_of(window->you.view)->sides, SIDE_MISSING), FACE_COUNT);
    screen_close(window);
}

static void many_guesses_are_compared_a_side_at_a_time(void) {
    screen *window = open_washed_out_scan();
    screen_tap(window, "Best guess");
    expect_tidy(window);
    screen_tap(window, "Compare one side");
    for (int stage = 0; stage < STAGE_REVIEW; stage++) {
        CU_ASSERT(screen_shows(window, short_text_of("%s side", walk_stage_name(stage)).text));
        expect_tidy(window);
        screen_tap(window, stage + 1 < STAGE_REVIEW ? "Next side" : "Done comparing");
    }
    /* One that is answered leaves the rest outlined. */
    const game_paint *paint = paint_of(window->you.view);
    const int sticker = sticker_set_next(paint->scan.doubtful, 0);
    player_do_with(&window->you, COMMAND_STICKER, STICKER_ON_NET, sticker);
    player_do_with(&window->you, COMMAND_IN_PLACE, PAINT_TYPE, COLOUR_RED);
    CU_ASSERT_EQUAL(sticker_set_count(paint_net_look(paint).lit), 49);
    screen_close(window);
}

static void a_repair_says_where_it_is(void) {
    cube_state real = player_big_cube(4, "R Uw F2 Lw D B' Fw");
    uint8_t *row = &real.stickers[sticker_index(4, FACE_R, 0, 0)];
    const uint8_t second = row[1];
    REQUIRE(second != row[2]);
    row[1] = row[2];
    row[2] = second;
    screen *window = open_at(4, windows[0]);
    player_do(&window->you, COMMAND_OPEN_PAINT);
    player_type(&window->you, real_cube_read(&real).text);
    const colour_names *names = &window->you.view->palette.names;
    CU_ASSERT_PTR_NOT_NULL(
        screen_element(window, short_text_of("Exchange %s and %s: Right row 1, columns 2 and 3",
                                             names->of[row[1]], names->of[row[2]])
                                   .text));
    expect_tidy(window);
    screen_close(window);
}

static void the_choosers_trouble_does_not_follow_into_painting(void) {
    screen *window = open_at(4, windows[0]);
    player *you = &window->you;
    job_result result = {.kind = JOB_CHOOSE_FILES, .ended = true};
    job_result_add_notice(&result, NOTICE_PROBLEM, "No chooser.");
    player_do(you, COMMAND_OPEN_MY_CUBE);
    you->slow_disk = true;
    player_press(you, 'f', 0);
    player_answer(you, result);
    you->slow_disk = false;
    CU_ASSERT_STRING_EQUAL(player_notice(you), "No chooser.");
    player_press(you, 'h', 0);
    CU_ASSERT_STRING_EQUAL(player_notice(you), "");
    screen_close(window);
}

static void a_slip_is_found_by_keys_alone_where_there_is_no_camera(void) {
    random_source random = {3};
    screen *window = open_at(4, windows[2]);
    player *you = &window->you;
    const cube_plan plan = real_cube_random_turns(4, 40, &random);
    cube_state real = real_cube_solved_by(&plan);
    player_do(you, COMMAND_OPEN_PAINT);
    player_type(you, real_cube_read(&real).text);
    player_press(you, KEY_ENTER, 0);

    /* The wait for the moves shows that it goes on, long after a 3x3's would have ended. */
    const game_time later = you->view->now + 4000;
    CU_ASSERT(player_tick(you, later) <= later + 100);
    const float progress = follow_search_progress(you->view);
    player_tick(you, later + 100);
    CU_ASSERT(follow_search_progress(you->view) > progress);
    player_answer(you,
                  (job_result){.kind = JOB_FOLLOW, .ended = true, .has_plan = true, .plan = plan});
    CU_ASSERT(screen_shows(window, "New cube"));

    for (int i = 0; i < 6; i++) {
        player_press(you, KEY_RIGHT, 0);
        cube_apply(&real, i == 4 ? move_inverse(plan.moves[i]) : plan.moves[i]);
    }
    screen_tap(window, "My cube looks different");
    screen_tap(window, "Use the camera");
    player_answer(you,
                  (job_result){.kind = JOB_CAMERA, .ended = true, .error.message = "no camera"});
    CU_ASSERT_EQUAL(screen_control(window, COMMAND_IN_PLACE, RECOVERY_CAMERA, 0).width, 0);
    const slip_search *search = &recovery_of(you->view)->search;
    REQUIRE(slips_ask_about_one_sticker(search));
    player_press(you, real_cube_read(&real).text[0], 0);
    CU_ASSERT_EQUAL(recovery_of(you->view)->picks, 1);
    for (int i = 0; i < 12 && you->view->in == PLACE_RECOVERY; i++) {
        const int pick = real_cube_pick(&real, search, you->view->palette.scheme);
        REQUIRE(pick >= 0);
        player_press(you, recovery_key(you->view, pick), 0);
    }
    CU_ASSERT(real_cube_is_shown(you, you->view->cube, &real));
    screen_close(window);
}

SUITE(TEST(a_washed_out_scan_says_why_and_can_be_made_again),
      TEST(many_guesses_are_compared_a_side_at_a_time), TEST(a_repair_says_where_it_is),
      TEST(the_choosers_trouble_does_not_follow_into_painting),
      TEST(a_slip_is_found_by_keys_alone_where_there_is_no_camera),
      TEST(a_finger_can_paint_each_sticker_of_a_7x7), TEST(each_step_is_tidy),
      TEST(a_hundred_moves_can_be_read_on_a_phone))
