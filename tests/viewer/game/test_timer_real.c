#include "core/base/array.h"
#include "core/text/move_words.h"
#include "viewer/game/player.h"

static void start(player *you) {
    player_start(you, 3);
    player_open_real_timer(you);
}

static attempt_phase phase(const player *you) {
    return timer_of(you->view)->attempt.phase;
}

static void hold_space(player *you, game_time milliseconds) {
    player_key(you, KEY_SPACE, false);
    player_wait(you, milliseconds);
    player_key(you, KEY_SPACE, true);
}

static void repeat_space(player *you) {
    const key_event event = {.key = KEY_SPACE, .repeated = true, .time = you->view->now};
    CU_ASSERT(player_offer(you, event));
}

static void a_solve_is_kept_with_the_scramble_that_was_shown(void) {
    player you;
    start(&you);
    for (int size = 3; size >= 2; size--) {
        const real_cube *real = &timer_of(you.view)->real;
        char moves[200];
        text_moves(real->scramble.moves, (size_t)real->scramble.length, moves, sizeof moves);
        const cube_state cube = cube_after(cube_fresh(size), moves);
        CU_ASSERT(cube_equal(&real->cube, &cube));

        player_time_real_solve(&you, 12345);
        const timer_session *shown = &timer_of(you.view)->session;
        ASSERT_TEXT(shown->name, size == 2 ? "Real 2x2" : "Real 3x3");
        ASSERT_TEXT(shown->chosen.scramble, moves);
        CU_ASSERT_EQUAL(shown->chosen.ms, 12345);
        CU_ASSERT_FALSE(cube_equal(&real->cube, &cube));
        player_do(&you, COMMAND_SWITCH_SIZE);
        player_wait(&you, 0);
    }
    player_end(&you);
}

static void a_tap_starts_nothing_and_a_held_key_is_one_press(void) {
    player you;
    start(&you);
    hold_space(&you, HOLD_MS - 1);
    player_wait(&you, BOUNCE_MS);
    CU_ASSERT_EQUAL(phase(&you), ATTEMPT_NONE);

    player_key(&you, KEY_SPACE, false);
    player_wait(&you, HOLD_MS);
    repeat_space(&you);
    player_key(&you, KEY_SPACE, true);
    repeat_space(&you);
    CU_ASSERT_EQUAL(phase(&you), ATTEMPT_RUNNING);

    /* The hand lands on two keys, and rests on Space. */
    player_wait(&you, 5000);
    player_key(&you, KEY_SPACE, false);
    CU_ASSERT(player_offer(&you, (key_event){.key = 'k', .time = you.view->now + 30}));
    player_wait(&you, 1000);
    repeat_space(&you);
    player_wait(&you, 1000);
    player_key(&you, KEY_SPACE, true);
    CU_ASSERT_EQUAL(phase(&you), ATTEMPT_NONE);
    CU_ASSERT_EQUAL(timer_of(you.view)->session.chosen.ms, 5000);
    player_end(&you);
}

static void losing_the_focus_is_no_start_and_no_stop(void) {
    player you;
    start(&you);
    hold_space(&you, 1000);
    player_focus(&you, false, you.view->now);
    CU_ASSERT_EQUAL(phase(&you), ATTEMPT_NONE);

    hold_space(&you, 1000);
    player_focus(&you, false, you.view->now + 500);
    CU_ASSERT_EQUAL(phase(&you), ATTEMPT_RUNNING);
    player_end(&you);
}

static void inspection_starts_with_a_press_and_can_be_called_off(void) {
    player you;
    start(&you);
    player_set(&you, SETTING_INSPECTION, 1);
    hold_space(&you, 1000);
    player_wait(&you, BOUNCE_MS);
    CU_ASSERT_EQUAL(phase(&you), ATTEMPT_READY);
    player_do(&you, COMMAND_ESCAPE);
    CU_ASSERT(phase(&you) == ATTEMPT_NONE);
    CU_ASSERT(you.view->in == PLACE_REAL_TIMER);

    hold_space(&you, 100);
    player_wait(&you, 14700);
    player_time_real_solve(&you, 10000);
    ASSERT_TEXT(times_solve_text(&timer_of(you.view)->session.chosen).text, "12.00+");
    player_end(&you);
}

static void no_command_touches_the_game_on_screen(void) {
    for (command_id id = COMMAND_NONE; id < COMMAND_COUNT; id++) {
        player you;
        player_start(&you, 2);
        player_turn(&you, "R U F");
        player_do(&you, COMMAND_UNDO);
        const uint64_t revision = you.view->board->history.revision;
        player_open_real_timer(&you);
        const uint64_t on_screen = you.view->board->history.revision;
        player_run(&you, (game_command){.id = id, .move = move_face(2, FACE_R, 1)});
        player_wait(&you, 1000);
        CU_ASSERT_EQUAL(you.view->boards[TAB_PLAY]->history.revision, revision);
        CU_ASSERT_EQUAL(you.view->boards[TAB_TIMER]->history.revision, on_screen);
        if (you.view->in == PLACE_TIMER_GUIDE) { /* which shows its move in motion */
            player_do(&you, COMMAND_ESCAPE);
            CU_ASSERT_EQUAL(you.view->in, PLACE_REAL_TIMER);
        }
        CU_ASSERT_EQUAL(player_tick(&you, 20000), TIME_NEVER);
        player_end(&you);
    }
}

/* The contact changes, and then chatters back and forth twice. */
static void bounce(player *you, int key, bool released) {
    for (int i = 0; i < 5; i++) {
        player_wait(you, i == 0 ? 0 : 4);
        player_key(you, key, released == (i % 2 == 0));
    }
}

static void keys_that_bounce_give_one_solve_of_the_right_time(void) {
    static const int stop_keys[] = {KEY_SPACE, 'k', KEY_ESCAPE};
    for (size_t i = 0; i < 2 * COUNT_OF(stop_keys); i++) {
        const bool inspects = i % 2 != 0;
        player you;
        start(&you);
        player_set(&you, SETTING_INSPECTION, inspects);
        for (int presses = inspects ? 2 : 1; presses > 0; presses--) {
            player_wait(&you, 1000);
            CU_ASSERT_NOT_EQUAL(phase(&you), ATTEMPT_RUNNING);
            bounce(&you, KEY_SPACE, false);
            player_wait(&you, 1000);
            bounce(&you, KEY_SPACE, true);
        }
        player_wait(&you, 5000 - 16);
        bounce(&you, stop_keys[i / 2], false);
        player_wait(&you, 1000);
        you.performed = COMMAND_NONE;
        bounce(&you, stop_keys[i / 2], true);
        player_wait(&you, 1000);
        CU_ASSERT_EQUAL(phase(&you), ATTEMPT_NONE);
        CU_ASSERT_EQUAL(you.performed, COMMAND_NONE);
        CU_ASSERT_EQUAL(timer_of(you.view)->session.count, 1);
        CU_ASSERT_EQUAL(timer_of(you.view)->session.chosen.ms, 5000);
        player_end(&you);
    }
}

static void a_flicker_of_a_held_key_is_no_start(void) {
    player you;
    start(&you);
    hold_space(&you, 1000);
    player_wait(&you, 5);
    hold_space(&you, 2000);
    player_wait(&you, 3000);
    player_key(&you, KEY_SPACE, false);
    CU_ASSERT_EQUAL(timer_of(you.view)->session.chosen.ms, 3000);

    player_wait(&you, 1000);
    player_key(&you, KEY_SPACE, true);
    player_wait(&you, 5);
    hold_space(&you, 1000);
    CU_ASSERT_EQUAL(phase(&you), ATTEMPT_NONE);
    player_end(&you);
}

static void any_key_but_alt_tab_stops_the_clock(void) {
    player you;
    start(&you);
    hold_space(&you, 1000);
    player_wait(&you, 5000);
    player_press(&you, KEY_TAB, MODIFIER_ALT);
    CU_ASSERT_EQUAL(phase(&you), ATTEMPT_RUNNING);
    player_press(&you, KEY_NONE, 0);
    CU_ASSERT_EQUAL(timer_of(you.view)->session.chosen.ms, 5000);
    player_end(&you);
}

static void a_start_at_a_limit_of_the_inspection_is_late(void) {
    static const struct {
        game_time start;
        const char *result;
    } cases[] = {{14999, "10.00"}, {15000, "12.00+"}, {16999, "12.00+"}, {17000, "DNF(10.00)"}};
    player you;
    start(&you);
    player_set(&you, SETTING_INSPECTION, 1);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        hold_space(&you, 0);
        player_wait(&you, cases[i].start - HOLD_MS);
        player_time_real_solve(&you, 10000);
        ASSERT_TEXT(times_solve_text(&timer_of(you.view)->session.chosen).text, cases[i].result);
    }
    player_end(&you);
}

SUITE(TEST(keys_that_bounce_give_one_solve_of_the_right_time),
      TEST(a_flicker_of_a_held_key_is_no_start), TEST(any_key_but_alt_tab_stops_the_clock),
      TEST(a_start_at_a_limit_of_the_inspection_is_late),
      TEST(a_solve_is_kept_with_the_scramble_that_was_shown),
      TEST(a_tap_starts_nothing_and_a_held_key_is_one_press),
      TEST(losing_the_focus_is_no_start_and_no_stop),
      TEST(inspection_starts_with_a_press_and_can_be_called_off),
      TEST(no_command_touches_the_game_on_screen))
