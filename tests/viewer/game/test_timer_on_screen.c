#include "core/base/array.h"
#include "viewer/game/player.h"

static void get_ready(player *you) {
    if (you->view->in == PLACE_PLAY) {
        player_do(you, COMMAND_OPEN_TIMER);
    }
    player_do(you, COMMAND_SHUFFLE);
    player_wait(you, 0);
}

static size_t solve_count(const player *you) {
    return timer_of(you->view)->session.statistics.count;
}

static void turn_at(player *you, cube_move move, game_time time) {
    player_run(you, (game_command){.id = COMMAND_TURN, .move = move, .time = time});
}

static void the_clock_runs_from_the_first_turn_to_the_last_by_their_stamps(void) {
    for (int size = 2; size <= 3; size++) {
        player you;
        player_start(&you, size);
        player_set(&you, SETTING_SHUFFLE, 0);
        get_ready(&you);
        const cube_route *way = &you.view->board->history.now.retrace;
        const size_t length = route_length(way);
        CU_ASSERT(length > 3);
        player_turn(&you, "y x'");
        player_wait(&you, 60000);
        turn_at(&you, route_move(way, 0), 59990);
        while (route_length(way) > 1) {
            player_make(&you, route_move(way, 0));
        }
        player_wait(&you, 9000);
        turn_at(&you, route_move(way, 0), 59990 + 8769);

        const timer_session *session = &timer_of(you.view)->session;
        ASSERT_TEXT(session->name, size == 2 ? "Screen 2x2" : "Screen 3x3");
        ASSERT_TEXT(times_solve_text(&session->chosen).text, "8.76");
        CU_ASSERT_EQUAL(session->chosen.move_count, length);
        ASSERT_CONTAINS(player_log_text(&you).text, "\t8769\t");

        timed_moves timed = {0};
        CU_ASSERT_EQUAL_FATAL(
            timed_moves_read(&session->chosen, session->stored->puzzle, &timed, NULL), RUBIK_OK);
        CU_ASSERT_EQUAL(timed.size, size);
        CU_ASSERT_EQUAL_FATAL(timed.moves.count, 2 + length);
        CU_ASSERT_EQUAL(timed.ms[2], 0);
        CU_ASSERT_EQUAL(timed.ms[3], 10);
        CU_ASSERT_EQUAL(timed.ms[1 + length], 8769);
        ASSERT_CONTAINS(player_log_text(&you).text, "[[\"y@0 x'@0 ");
        timed_moves_free(&timed);
        player_end(&you);
    }
}

static void a_dragged_layer_starts_the_clock_unless_it_springs_back(void) {
    player you;
    player_start(&you, 3);
    get_ready(&you);
    game_command drag = {.id = COMMAND_SETTLE, .move = move_face(3, FACE_R, 0), .time = 40};
    player_run(&you, drag);
    CU_ASSERT_EQUAL(timer_of(you.view)->attempt.phase, ATTEMPT_READY);
    drag.move = move_face(3, FACE_R, 1);
    player_run(&you, drag);
    CU_ASSERT_EQUAL(attempt_ms(&timer_of(you.view)->attempt, 100), 60);
    player_end(&you);
}

static void a_late_start_costs_two_seconds_and_a_later_one_the_solve(void) {
    static const struct {
        game_time start;
        solve_penalty penalty;
    } cases[] = {{14999, PENALTY_NONE},
                 {15000, PENALTY_PLUS_TWO},
                 {16999, PENALTY_PLUS_TWO},
                 {17000, PENALTY_DNF}};
    player you;
    player_start(&you, 2);
    player_set(&you, SETTING_INSPECTION, 1);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        get_ready(&you);
        player_turn(&you, "z");
        player_wait(&you, cases[i].start);
        player_turn(&you, "R");
        player_retrace(&you, 100);
        CU_ASSERT_EQUAL(solve_count(&you), i + 1);
        CU_ASSERT_EQUAL(timer_of(you.view)->session.chosen.penalty, cases[i].penalty);
    }
    player_end(&you);
}

static void help_of_any_kind_keeps_a_solve_from_counting(void) {
    static const command_id helps[] = {COMMAND_HINT, COMMAND_AUTOSOLVE, COMMAND_STEP_FORWARD,
                                       COMMAND_UNDO, COMMAND_STEP_BACK, COMMAND_TO_START};
    player you;
    player_start(&you, 2);
    for (size_t i = 0; i < 2 * COUNT_OF(helps); i++) {
        get_ready(&you);
        player_turn(&you, i % 2 == 0 ? "y" : "R U");
        player_do(&you, helps[i / 2]);
        player_retrace(&you, 50);
        CU_ASSERT_EQUAL(timer_of(you.view)->attempt.phase, ATTEMPT_ENDED);
        CU_ASSERT_PTR_NOT_NULL(timer_of(you.view)->attempt.helped_by);
    }
    ASSERT_TEXT(player_log_text(&you).text, "(none)");
    player_end(&you);
}

static void the_tutor_and_pasted_moves_end_the_solve_and_say_so(void) {
    for (int pastes = 0; pastes <= 1; pastes++) {
        player you;
        player_start(&you, 3);
        get_ready(&you);
        player_turn(&you, "R");
        if (pastes) {
            player_paste(&you, "R U R' U'");
        } else {
            player_set(&you, SETTING_METHOD, METHOD_FIRST_TAUGHT);
        }
        ASSERT_CONTAINS(player_notice(&you), "does not count");
        player_retrace(&you, 0);
        ASSERT_TEXT(player_log_text(&you).text, "(none)");
        player_end(&you);
    }
}

static void a_shuffle_that_was_seen_before_is_not_timed(void) {
    player you;
    player_start(&you, 2);
    get_ready(&you);
    player_do(&you, COMMAND_UNDO);
    player_do(&you, COMMAND_REDO);
    player_retrace(&you, 100);
    CU_ASSERT_EQUAL(solve_count(&you), 0);
    player_end(&you);
}

static void space_shuffles_but_never_ends_a_solve_and_escape_gives_it_up(void) {
    player you;
    player_start(&you, 3);
    player_do(&you, COMMAND_OPEN_TIMER);
    player_key(&you, KEY_SPACE, false);
    player_wait(&you, 0);
    player_turn(&you, "R");
    player_key(&you, KEY_SPACE, false);
    player_wait(&you, 2500);
    player_do(&you, COMMAND_ESCAPE);
    ASSERT_TEXT(times_solve_text(&timer_of(you.view)->session.chosen).text, "DNF(2.50)");
    player_do(&you, COMMAND_ESCAPE);
    CU_ASSERT_EQUAL(you.view->in, PLACE_PLAY);
    player_end(&you);
}

static void an_earlier_solve_is_replayed_and_compared(void) {
    player you;
    player_start(&you, 2);
    get_ready(&you);
    const cube_state scrambled = *you.view->cube;
    player_turn(&you, "y R U F");
    player_retrace(&you, 100);
    const uint32_t first = timer_of(you.view)->session.chosen.order;
    const size_t made = history_moves_made(&you.view->board->history);
    get_ready(&you);
    player_retrace(&you, 100);

    player_do_with(&you, COMMAND_IN_PLACE, TIMER_CHOOSE, (int)first);
    player_wait(&you, 0);
    const timer_review *review = &timer_of(you.view)->review;
    cube_state by_solver = scrambled;
    cube_apply_all(&by_solver, review->solution.moves, (size_t)review->solution.length);
    CU_ASSERT(cube_is_solved(&by_solver));
    for (int by_play_button = 0; by_play_button <= 1; by_play_button++) {
        player_do_with(&you, by_play_button ? COMMAND_AUTOSOLVE : COMMAND_IN_PLACE, TIMER_REPLAY,
                       0);
        CU_ASSERT(cube_equal(you.view->cube, &scrambled));
        player_wait(&you, 20000);
        CU_ASSERT(cube_is_solved(you.view->cube));
        CU_ASSERT_EQUAL(history_moves_made(&you.view->board->history), made);
    }
    CU_ASSERT_EQUAL(solve_count(&you), 2);
    player_end(&you);
}

static void only_a_running_clock_asks_for_frames(void) {
    player you;
    player_start(&you, 3);
    get_ready(&you);
    CU_ASSERT_EQUAL(player_tick(&you, 1000), TIME_NEVER);
    player_turn(&you, "R");
    CU_ASSERT_EQUAL(player_tick(&you, 2050), 2101);
    player_retrace(&you, 0);
    CU_ASSERT_EQUAL(player_tick(&you, 20000), TIME_NEVER);

    player_set(&you, SETTING_INSPECTION, 1);
    get_ready(&you);
    CU_ASSERT_EQUAL(player_tick(&you, 36500), 37001);
    CU_ASSERT_EQUAL(player_tick(&you, 37001), you.view->tables->trim_at);
    CU_ASSERT_EQUAL(player_tick(&you, you.view->tables->trim_at), TIME_NEVER);
    player_end(&you);
}

static void the_method_key_goes_round_from_teach_me_and_stays_in_the_timer(void) {
    player you;
    player_start(&you, 3);
    player_set(&you, SETTING_METHOD, METHOD_FIRST_TAUGHT);
    player_do(&you, COMMAND_OPEN_TIMER);
    player_do(&you, COMMAND_NEXT_METHOD);
    CU_ASSERT_EQUAL(you.view->in, PLACE_TIMER);
    CU_ASSERT_EQUAL(you.view->settings->value[SETTING_METHOD], METHOD_SHORTEST);
    player_end(&you);
}

SUITE(TEST(the_method_key_goes_round_from_teach_me_and_stays_in_the_timer),
      TEST(the_clock_runs_from_the_first_turn_to_the_last_by_their_stamps),
      TEST(a_dragged_layer_starts_the_clock_unless_it_springs_back),
      TEST(a_late_start_costs_two_seconds_and_a_later_one_the_solve),
      TEST(help_of_any_kind_keeps_a_solve_from_counting),
      TEST(the_tutor_and_pasted_moves_end_the_solve_and_say_so),
      TEST(a_shuffle_that_was_seen_before_is_not_timed),
      TEST(space_shuffles_but_never_ends_a_solve_and_escape_gives_it_up),
      TEST(an_earlier_solve_is_replayed_and_compared), TEST(only_a_running_clock_asks_for_frames))
