/* Typed times, scrambles, splits, averages and crosses. */
#include "core/base/array.h"
#include "core/text/move_words.h"
#include "viewer/game/player.h"

static const timer_session *session_of(const player *you) {
    return &timer_of(you->view)->session;
}

static void enter(player *you, entry_kind kind, const char *text) {
    player_do_with(you, COMMAND_IN_PLACE, TIMER_TYPE, (int)kind);
    player_paste(you, text);
    player_press(you, KEY_ENTER, 0);
    player_wait(you, 0);
}

static short_text scramble_of(const player *you) {
    const cube_plan *scramble = &timer_of(you->view)->real.scramble;
    short_text text;
    text_moves(scramble->moves, (size_t)scramble->length, text.text, sizeof text.text);
    return text;
}

static void typed_times_take_the_scrambles_in_turn(void) {
    static const char *const rows[][2] = {
        {"12.34", "12.34"},   {"1234", "12.34"},           {"987", "9.87"},
        {"10250", "1:02.50"}, {"1:02.5", "1:02.50"},       {"15", "15.00"},
        {"12,34", "12.34"},   {"1420+", "14.20+"},         {"12.2 +2", "14.20+"},
        {"dnf", "DNF(0.00)"}, {"DNF(13.10)", "DNF(13.10)"}};
    player you;
    player_start(&you, 2);
    player_open_real_timer(&you);
    player_press(&you, KEY_ENTER, 0);
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const short_text scramble = scramble_of(&you);
        player_type(&you, rows[i][0]);
        player_press(&you, KEY_ENTER, 0);
        job_result next = player_search(&you.asked[JOB_SCRAMBLE]);
        next.kind = JOB_SCRAMBLE;
        player_answer(&you, next);
        ASSERT_TEXT(times_solve_text(&session_of(&you)->chosen).text, rows[i][1]);
        ASSERT_TEXT(session_of(&you)->chosen.scramble, scramble.text);
        CU_ASSERT_STRING_NOT_EQUAL(scramble_of(&you).text, scramble.text);
    }
    static const char *const refused[] = {"fast", "0", "-3", "1234567", "12.34 13.00", "1+"};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        player_press(&you, 'a', MODIFIER_CTRL);
        player_type(&you, refused[i]);
        player_press(&you, KEY_ENTER, 0);
        CU_ASSERT(timer_of(you.view)->entry.editor.refused);
    }
    player_do(&you, COMMAND_ESCAPE);
    CU_ASSERT_EQUAL(session_of(&you)->count, COUNT_OF(rows));
    player_end(&you);
}

static void a_comment_is_one_line_and_can_be_taken_away(void) {
    player you;
    player_start(&you, 2);
    player_open_real_timer(&you);
    player_time_real_solve(&you, 5000);
    enter(&you, ENTRY_COMMENT, "skip\n十字 ");
    ASSERT_TEXT(session_of(&you)->chosen.comment, "skip 十字");
    ASSERT_CONTAINS(player_log_text(&you).text, "\tskip 十字\t.");
    player_wait(&you, 1000);
    player_press(&you, '4', MODIFIER_CTRL);
    player_press(&you, KEY_BACKSPACE, 0);
    player_press(&you, KEY_ENTER, 0);
    ASSERT_TEXT(session_of(&you)->chosen.comment, "");
    player_end(&you);
}

static void own_scrambles_come_in_turn_and_one_can_go_back(void) {
    player you;
    player_start(&you, 3);
    player_open_real_timer(&you);
    enter(&you, ENTRY_SCRAMBLES, "1. R U\n\n2. F  Q");
    CU_ASSERT_EQUAL(timer_of(you.view)->entry.editor.refusal.line, 3);
    CU_ASSERT_EQUAL(timer_of(you.view)->entry.editor.refusal.column, 7);
    player_do(&you, COMMAND_ESCAPE);
    enter(&you, ENTRY_SCRAMBLES, "R R'");
    ASSERT_CONTAINS(you.warned, "leave the cube solved");
    player_do(&you, COMMAND_ESCAPE);

    enter(&you, ENTRY_SCRAMBLES, "1. R U\n2. F Rw'\n3. D2 L");
    player_time_real_solve(&you, 5000);
    ASSERT_TEXT(session_of(&you)->chosen.scramble, "R U");
    player_wait(&you, 1000);
    player_press(&you, KEY_LEFT, MODIFIER_ALT);
    player_time_real_solve(&you, 4000);
    ASSERT_TEXT(session_of(&you)->chosen.scramble, "R U");
    ASSERT_TEXT(scramble_of(&you).text, "F Rw'");
    player_wait(&you, 1000);
    player_press(&you, 'a', MODIFIER_ALT);
    ASSERT_TEXT(scramble_of(&you).text, "R U");
    player_press(&you, KEY_RIGHT, MODIFIER_ALT);
    ASSERT_TEXT(scramble_of(&you).text, "D2 L");
    player_press(&you, KEY_RIGHT, MODIFIER_ALT);
    player_wait(&you, 0);
    CU_ASSERT(timer_of(you.view)->real.scramble.length > 10);
    player_end(&you);
}

static void on_screen_too(void) {
    player you;
    player_start(&you, 3);
    player_do(&you, COMMAND_OPEN_TIMER);
    player_shuffle(&you);
    const cube_state first = *you.view->cube;
    player_shuffle(&you);
    player_press(&you, KEY_LEFT, MODIFIER_ALT);
    CU_ASSERT(cube_equal(you.view->cube, &first));
    player_retrace(&you, 100);
    player_press(&you, KEY_LEFT, MODIFIER_ALT);
    CU_ASSERT(cube_equal(you.view->cube, &first));
    player_retrace(&you, 100);

    enter(&you, ENTRY_SCRAMBLES, "R U F");
    CU_ASSERT(player_has(&you, 3, "R U F"));
    player_retrace(&you, 100);
    CU_ASSERT_EQUAL(session_of(&you)->count, 3);
    ASSERT_TEXT(session_of(&you)->chosen.scramble, "R U F");

    player_do_with(&you, COMMAND_IN_PLACE, TIMER_SHOW_PAGE, PAGE_SESSIONS);
    player_paste(&you, "D L2\r\nB' U\r\n");
    CU_ASSERT(player_has(&you, 3, "D L2"));
    player_press(&you, KEY_SPACE, 0);
    CU_ASSERT(player_has(&you, 3, "B' U"));
    player_end(&you);
}

static void tap(player *you, int key, game_time after) {
    player_wait(you, after);
    player_key(you, key, false);
    player_wait(you, 30);
    player_key(you, key, true);
}

static void each_key_ends_a_phase_but_a_second_finger_does_not(void) {
    player you;
    player_start(&you, 3);
    player_set(&you, SETTING_PHASES, 2);
    player_open_real_timer(&you);
    for (int solve = 0; solve < 2; solve++) {
        player_key(&you, KEY_SPACE, false);
        player_wait(&you, HOLD_MS);
        player_key(&you, KEY_SPACE, true);
        tap(&you, KEY_SPACE, 2000 + 1000 * solve);
        tap(&you, 'j', 10);
        tap(&you, 'f', 4930);
        CU_ASSERT_EQUAL(timer_of(you.view)->attempt.phase, ATTEMPT_RUNNING);
        tap(&you, 'f', 2970);
        player_wait(&you, 1000);
    }
    ASSERT_TEXT(session_of(&you)->chosen.phases, "3000 8000");
    CU_ASSERT_EQUAL(session_of(&you)->chosen.ms, 11000);
    CU_ASSERT_EQUAL(session_of(&you)->usual_phases.ms[0], 2500);
    CU_ASSERT_EQUAL(session_of(&you)->usual_phases.ms[2], 3000);
    player_do(&you, COMMAND_DOWNLOAD_TIMES);
    ASSERT_CONTAINS(text_buffer_text(&you.document), "[[0,11000,8000,3000]");
    player_end(&you);
}

static void chosen_averages_are_worked_out_and_their_records_told(void) {
    player you;
    player_start(&you, 3);
    player_log_solves(&you, "Real 3x3", 7, 9000);
    player_open_real_timer(&you);
    enter(&you, ENTRY_AVERAGES, "ao25, mo7");
    const times_statistics *statistics = &session_of(&you)->statistics;
    REQUIRE(statistics->average_count == 2);
    ASSERT_TEXT(averages_name(statistics->averages[0].kind).text, "mo7");
    CU_ASSERT_EQUAL(statistics->averages[0].current, statistics->mean);
    player_time_real_solve(&you, 8300);
    ASSERT_TEXT(session_records_text(session_of(&you)).text, "single, by 0.70");
    player_time_real_solve(&you, 8670);
    ASSERT_TEXT(session_records_text(session_of(&you)).text, "Mo7, by 0.10");
    player_do_with(&you, COMMAND_IN_PLACE, TIMER_BEST_SOLVE, 0);
    CU_ASSERT_EQUAL(session_of(&you)->chosen.ms, 8300);
    player_end(&you);
}

static void each_cross_is_made_by_its_moves(void) {
    player you;
    player_start(&you, 3);
    player_open_real_timer(&you);
    const cube_state scrambled = timer_of(you.view)->real.cube;
    player_time_real_solve(&you, 9000);
    const timer_review *review = &timer_of(you.view)->review;
    REQUIRE(review->has_crosses);
    for (int value = 0; value < FACE_COUNT; value++) {
        const best_cross *cross = &review->crosses[value];
        cube_state cube = scrambled;
        cube_apply_all(&cube, cross->moves, (size_t)cross->count);
        const cube_letters letters = cube_to_letters(&cube);
        CU_ASSERT_EQUAL(cube.stickers[9 * FACE_D + 4], value);
        for (int edge = 1; edge < 9; edge += 2) {
            CU_ASSERT_EQUAL(letters.text[9 * FACE_D + edge], letters.text[9 * FACE_D + 4]);
        }
        static const cube_face sides[] = {FACE_F, FACE_R, FACE_B, FACE_L};
        for (size_t i = 0; i < COUNT_OF(sides); i++) {
            CU_ASSERT_EQUAL(letters.text[9 * sides[i] + 7], letters.text[9 * sides[i] + 4]);
        }
        CU_ASSERT_EQUAL(moves_length(cross->moves, (size_t)cross->count), (size_t)cross->length);
    }
    player_end(&you);
}

SUITE(TEST(typed_times_take_the_scrambles_in_turn),
      TEST(a_comment_is_one_line_and_can_be_taken_away),
      TEST(own_scrambles_come_in_turn_and_one_can_go_back), TEST(on_screen_too),
      TEST(each_key_ends_a_phase_but_a_second_finger_does_not),
      TEST(chosen_averages_are_worked_out_and_their_records_told),
      TEST(each_cross_is_made_by_its_moves))
