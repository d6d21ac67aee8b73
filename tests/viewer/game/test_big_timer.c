/* The timer with cubes from 4x4 to 7x7. */
#include "core/text/move_words.h"
#include "viewer/game/places/coach/coach.h"
#include "viewer/game/real_cube.h"

#include <string.h>

static const timer_session *session_of(const player *you) {
    return &timer_of(you->view)->session;
}

static short_text text_of(const cube_plan *moves) {
    short_text text;
    text_moves(moves->moves, (size_t)moves->length, text.text, sizeof text.text);
    return text;
}

static void switch_to(player *you, int size) {
    you->spares_solver = true;
    player_do_with(you, COMMAND_SWITCH_SIZE, 0, size);
}

static void each_size_has_its_own_session_and_scrambles(void) {
    player you;
    player_start(&you, 3);
    player_open_real_timer(&you);
    CU_ASSERT_EQUAL(timer_of(you.view)->list.count, 4);
    for (int size = 4; size <= CUBE_MAX_SIZE; size++) {
        switch_to(&you, size);
        player_wait(&you, 0);
        const cube_plan scramble = timer_of(you.view)->real.scramble;
        CU_ASSERT_EQUAL(scramble.moves[0].size, size);
        player_time_real_solve(&you, 1000);
        ASSERT_TEXT(session_of(&you)->name, short_text_of("Real %dx%d", size, size).text);
        ASSERT_TEXT(session_of(&you)->puzzle, short_text_of("%dwca", 111 * size).text);
        CU_ASSERT_EQUAL(session_of(&you)->count, 1);
        ASSERT_TEXT(session_of(&you)->chosen.scramble, text_of(&scramble).text);
        CU_ASSERT_EQUAL(timer_of(you.view)->review.setup.cube.size, size);
    }
    ASSERT_CONTAINS(player_log_text(&you).text, "rubik-times 2");
    player_end(&you);
}

static void long_own_scrambles_wait_through_restarts(void) {
    random_source random = {3};
    const cube_plan scrambles[] = {real_cube_random_turns(7, 100, &random),
                                   real_cube_random_turns(7, 40, &random),
                                   real_cube_random_turns(7, 72, &random)};
    player_log log = {0};
    for (int i = 0; i < 3; i++) {
        player you;
        player_start_keeping(&you, 3, &log);
        you.spares_solver = true;
        player_open_real_timer(&you);
        if (i == 0) { /* later it comes back at this size */
            switch_to(&you, 7);
            text_buffer lines = {0};
            for (int line = 0; line < 3; line++) {
                text_buffer_format(&lines, "%d. %s\n", line + 1, text_of(&scrambles[line]).text);
            }
            player_paste(&you, text_buffer_text(&lines));
            text_buffer_free(&lines);
        }
        player_wait(&you, 0);
        ASSERT_TEXT(text_of(&timer_of(you.view)->real.scramble).text, text_of(&scrambles[i]).text);
        player_time_real_solve(&you, 500);
        game_finish(you.game);
        player_wait(&you, 0);
        player_end(&you);
    }
    sandbox_leave(&log.folder);
}

static void a_solve_on_screen_is_kept_and_the_coach_says_what_it_knows(void) {
    player you;
    player_start(&you, 4);
    you.spares_solver = true;
    player_do(&you, COMMAND_OPEN_TIMER);
    player_open_file(&you, "Rw U2 Fw'");
    player_make(&you, move_layers(4, FACE_F, 0, 1, 1));
    player_make(&you, move_face(4, FACE_U, 2));
    player_tick(&you, you.view->now + 900);
    player_make(&you, move_layers(4, FACE_R, 0, 1, -1));
    ASSERT_TEXT(session_of(&you)->name, "Screen 4x4");
    ASSERT_CONTAINS(session_of(&you)->chosen.recording, "Rw'@900\",\"444\",3]");
    CU_ASSERT_EQUAL(timer_of(you.view)->review.moves.count, 3);
    player_do_with(&you, COMMAND_IN_PLACE, TIMER_REVIEW, 0);
    ASSERT_CONTAINS(coach_of(you.view)->shown.refusal.message, "not a 4x4");
    player_do(&you, COMMAND_ESCAPE);
    CU_ASSERT_EQUAL(you.view->in, PLACE_TIMER);
    player_end(&you);
}

static void an_imported_session_takes_new_times_at_its_size(void) {
    player you;
    player_start(&you, 3);
    player_open_real_timer(&you);
    player_open_file(&you, "{\"session1\":[[[0,95000],\"Rw U\",\"\",1700000000]],\"properties\":{"
                           "\"sessionData\":\"{\\\"1\\\":{\\\"name\\\":\\\"Five\\\",\\\"opt\\\":{"
                           "\\\"scrType\\\":\\\"555wca\\\"}}}\"}}");
    player_wait(&you, 0);
    ASSERT_TEXT(session_of(&you)->name, "Five");
    you.spares_solver = true;
    player_do_with(&you, COMMAND_IN_PLACE, TIMER_USE_SESSION, 0);
    player_wait(&you, 0);
    CU_ASSERT_EQUAL(timer_of(you.view)->real.cube.size, 5);
    player_time_real_solve(&you, 500);
    ASSERT_TEXT(session_of(&you)->name, "Five");
    CU_ASSERT_EQUAL(session_of(&you)->count, 2);
    player_end(&you);
}

/* Before there were big cubes, somebody may have timed one in a 3x3's session of that name. */
static void an_older_session_with_the_name_keeps_its_solves(void) {
    player you;
    player_start(&you, 3);
    player_log_solves(&you, "Real 5x5", 3, 90000);
    player_open_real_timer(&you);
    switch_to(&you, 5);
    player_wait(&you, 0);
    player_time_real_solve(&you, 500);
    ASSERT_TEXT(session_of(&you)->puzzle, "555wca");
    CU_ASSERT_EQUAL(session_of(&you)->count, 1);
    CU_ASSERT_EQUAL(times_session_keyed(timer_of(you.view)->times.database, "Real 5x5")->count, 3);
    player_end(&you);
}

SUITE(TEST(each_size_has_its_own_session_and_scrambles),
      TEST(long_own_scrambles_wait_through_restarts),
      TEST(a_solve_on_screen_is_kept_and_the_coach_says_what_it_knows),
      TEST(an_imported_session_takes_new_times_at_its_size),
      TEST(an_older_session_with_the_name_keeps_its_solves))
