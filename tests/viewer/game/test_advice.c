#include "core/base/array.h"
#include "viewer/game/player.h"

#include <string.h>

/* Answers the current search as a solver would, with a plan written out. */
static void answer(player *you, const char *moves, int lower_bound, bool ended) {
    cube_plan plan = {.lower_bound = lower_bound};
    for (; *moves != '\0'; moves += strspn(moves, " ")) {
        plan.moves[plan.length++] = move_named(3, moves);
        moves += strcspn(moves, " ");
    }
    player_answer(you,
                  (job_result){.kind = JOB_SEARCH, .ended = ended, .has_plan = true, .plan = plan});
}

static void pass(player *you, game_time milliseconds) {
    player_tick(you, you->view->now + milliseconds);
}

/* Ten moves, whose inverse is two: the same pair again. */
#define LONG_WAY "R2 U2 R2 U2 R2 U2 R2 U2 R2 U2"
#define RETRACED "U2 R2 U2 R2 U2 R2 U2 R2 U2 R2"

static void nothing_is_given_away_before_it_is_asked_for(void) {
    player you;
    player_start(&you, 3);
    player_turn(&you, "R U");
    player_wait(&you, 1000);
    CU_ASSERT_FALSE(advice_is_shown(you.view->advice));
    CU_ASSERT_EQUAL(you.asked[JOB_SEARCH].id, 0);
    CU_ASSERT_EQUAL(you.view->look.arrow.turns, 0);
    ASSERT_TEXT(player_hint(&you), "Hint: U' - up face anticlockwise (2 moves, shortest)");
    CU_ASSERT(move_equal(you.view->look.arrow, move_named(3, "U'")));
    player_turn(&you, "U'");
    CU_ASSERT_FALSE(advice_is_shown(you.view->advice));
    player_turn(&you, "R'");
    ASSERT_TEXT(player_hint(&you), "Hint: solved");
    player_end(&you);
}

static void a_hint_improves_and_says_shortest_only_when_proven(void) {
    player you;
    player_start(&you, 3);
    player_turn(&you, LONG_WAY);
    player_do(&you, COMMAND_HINT);
    answer(&you, RETRACED, 1, false);
    pass(&you, 200);
    ASSERT_TEXT(you.printed, "Hint: U2 - up face half turn (10 moves, at most)");
    answer(&you, "R2 U2", 1, false);
    ASSERT_TEXT(you.printed, "Hint: R2 - right face half turn (2 moves, at most)");
    answer(&you, "R2 U2", 2, true);
    ASSERT_TEXT(you.printed, "Hint: R2 - right face half turn (2 moves, shortest)");
    CU_ASSERT_EQUAL(you.lines, 3);
    player_end(&you);
}

static void a_proof_is_kept_while_its_plan_is_followed(void) {
    player you;
    player_start(&you, 3);
    player_turn(&you, "F R U2");
    player_hint(&you);
    player_turn(&you, "U D D' y U");
    player_do(&you, COMMAND_HINT);
    ASSERT_TEXT(you.printed, "Hint: F' - front face anticlockwise (2 moves, shortest)");
    CU_ASSERT_FALSE(you.pending[JOB_SEARCH]);
    player_end(&you);
}

static void an_answer_is_renamed_by_a_rotation_and_dropped_by_a_turn(void) {
    player you;
    player_start(&you, 3);
    player_turn(&you, LONG_WAY);
    player_do(&you, COMMAND_HINT);
    player_turn(&you, "y");
    answer(&you, "R2 U2", 1, false);
    CU_ASSERT(move_equal(advice_move(you.view->advice, 0), move_named(3, "F2")));

    const uint64_t id = you.asked[JOB_SEARCH].id;
    player_turn(&you, "D");
    CU_ASSERT_FALSE(you.pending[JOB_SEARCH]);
    game_receive(
        you.game,
        &(job_result){
            .kind = JOB_SEARCH, .id = id, .ended = true, .has_plan = true, .plan.lower_bound = 9});
    CU_ASSERT(player_route_solves(&you, &you.view->advice->search.best));
    CU_ASSERT_EQUAL(search_lower_bound(&you.view->advice->search), 1);
    player_end(&you);
}

static void following_hints_always_lowers_the_count(void) {
    for (int round = 0; round < 4; round++) {
        player you;
        player_start(&you, 2 + round % 2);
        player_set(&you, SETTING_METHOD, round / 2);
        player_shuffle(&you);
        player_turn(&you, "y x F R");
        size_t left = 25;
        while (strcmp(player_hint(&you), "Hint: solved") != 0) {
            REQUIRE(advice_length(you.view->advice) < left);
            CU_ASSERT(advice_length(you.view->advice) <=
                      route_length(&you.view->board->history.now.retrace));
            left = advice_length(you.view->advice);
            player_make(&you, advice_move(you.view->advice, 0));
        }
        player_end(&you);
    }
}

static void a_plan_being_followed_stays_and_a_shorter_one_is_offered(void) {
    player you;
    player_start(&you, 3);
    player_turn(&you, LONG_WAY);
    player_do(&you, COMMAND_STEP_FORWARD);
    answer(&you, RETRACED, 1, false);
    pass(&you, 200);
    CU_ASSERT(player_has(&you, 3, LONG_WAY " U2"));
    answer(&you, "U2 R2 U2", 3, true);
    CU_ASSERT_EQUAL(advice_count(you.view->advice), 9);
    player_do(&you, COMMAND_STEP_BACK);
    CU_ASSERT_EQUAL(advice_count(you.view->advice), 10);
    player_do(&you, COMMAND_TAKE_SHORTER);
    CU_ASSERT_EQUAL(advice_count(you.view->advice), 2);
    player_do(&you, COMMAND_TO_END);
    CU_ASSERT(cube_is_solved(you.view->cube));
    player_end(&you);
}

static void a_search_that_ran_out_of_patience_can_go_on(void) {
    player you;
    player_start(&you, 3);
    player_turn(&you, LONG_WAY);
    player_do(&you, COMMAND_HINT);
    CU_ASSERT_EQUAL(you.asked[JOB_SEARCH].search.time_ms, 60000);
    answer(&you, "R2 U2", 1, true);
    CU_ASSERT_FALSE(you.pending[JOB_SEARCH]);
    player_do(&you, COMMAND_KEEP_SEARCHING);
    CU_ASSERT(you.pending[JOB_SEARCH]);
    CU_ASSERT(you.asked[JOB_SEARCH].search.time_ms == 0);
    CU_ASSERT_EQUAL(you.asked[JOB_SEARCH].search.known.length, 2);
    player_end(&you);
}

static void tables_are_offered_once_and_only_for_a_slow_proof(void) {
    player you;
    player_start(&you, 3);
    player_answer(&you,
                  (job_result){.kind = JOB_TABLES,
                               .ended = true,
                               .tables = {.missing = true, .bytes = 268 << 20, .seconds = 44}});
    player_turn(&you, "R U");
    player_hint(&you);
    pass(&you, 3000);
    ASSERT_TEXT(player_notice(&you), "");
    player_turn(&you, LONG_WAY);
    player_do(&you, COMMAND_HINT);
    pass(&you, 1000);
    ASSERT_TEXT(player_notice(&you), "");
    pass(&you, 2000);
    ASSERT_CONTAINS(player_notice(&you), "268 MiB of disk and about 45 seconds");
    pass(&you, 30000);
    ASSERT_TEXT(player_notice(&you), "");
    CU_ASSERT_FALSE(you.view->tables->building);
    player_end(&you);
}

static void autosolve_goes_on_through_a_rotation_and_stops_for_a_turn(void) {
    player you;
    player_start(&you, 3);
    player_shuffle(&you);
    const cube_state shuffled = *you.view->cube;
    player_do(&you, COMMAND_AUTOSOLVE);
    player_wait(&you, 1000);
    CU_ASSERT_EQUAL(history_moves_made(&you.view->board->history), 3);
    player_turn(&you, "x");
    player_wait(&you, 12000);
    CU_ASSERT(cube_is_solved(you.view->cube));
    player_do(&you, COMMAND_UNDO);
    CU_ASSERT(cube_equal(you.view->cube, &shuffled));

    player_do(&you, COMMAND_AUTOSOLVE);
    player_wait(&you, 1500);
    player_turn(&you, "R");
    const cube_state stopped = *you.view->cube;
    player_wait(&you, 2000);
    CU_ASSERT(cube_equal(you.view->cube, &stopped));
    player_end(&you);
}

static void half_of_a_proven_half_turn_gives_one_line(void) {
    player you;
    player_start(&you, 3);
    player_turn(&you, "F R U2");
    player_hint(&you);
    player_turn(&you, "U");
    player_hint(&you);
    ASSERT_TEXT(you.printed, "Hint: U - up face clockwise (3 moves, shortest)");
    CU_ASSERT_EQUAL(you.lines, 2);
    player_end(&you);
}

static void a_hint_that_is_still_owed_is_for_the_cube_before_the_next_move(void) {
    static const command_id changes[] = {COMMAND_UNDO, COMMAND_RESET, COMMAND_STEP_BACK};
    for (size_t i = 0; i <= COUNT_OF(changes); i++) {
        player you;
        player_start(&you, 3);
        player_turn(&you, "R U F");
        player_do(&you, COMMAND_HINT);
        CU_ASSERT_EQUAL(you.lines, 0);
        if (i < COUNT_OF(changes)) {
            player_do(&you, changes[i]);
        } else {
            player_turn(&you, "D");
        }
        ASSERT_TEXT(you.printed, "Hint: F' - front face anticlockwise (3 moves, at most)");
        CU_ASSERT_EQUAL(you.lines, 1);
        player_end(&you);
    }
}

static void a_search_rests_while_the_window_is_hidden_and_then_frees_its_tables(void) {
    player you;
    player_start(&you, 3);
    player_answer(&you, (job_result){.kind = JOB_TABLES, .ended = true});
    player_turn(&you, LONG_WAY);
    player_do(&you, COMMAND_HINT);
    game_set_watched(you.game, false);
    pass(&you, 200);
    CU_ASSERT(you.pending[JOB_SEARCH]);
    answer(&you, RETRACED, 1, false);
    CU_ASSERT_FALSE(you.pending[JOB_SEARCH]);
    pass(&you, 59999);
    CU_ASSERT_FALSE(you.pending[JOB_TABLES]);
    pass(&you, 1);
    CU_ASSERT(you.pending[JOB_TABLES]);
    CU_ASSERT_EQUAL(you.asked[JOB_TABLES].tables, TABLES_TRIM);

    game_set_watched(you.game, true);
    pass(&you, 1);
    CU_ASSERT(you.pending[JOB_SEARCH]);
    player_end(&you);
}

SUITE(TEST(a_hint_that_is_still_owed_is_for_the_cube_before_the_next_move),
      TEST(a_search_rests_while_the_window_is_hidden_and_then_frees_its_tables),
      TEST(nothing_is_given_away_before_it_is_asked_for),
      TEST(a_hint_improves_and_says_shortest_only_when_proven),
      TEST(a_proof_is_kept_while_its_plan_is_followed),
      TEST(an_answer_is_renamed_by_a_rotation_and_dropped_by_a_turn),
      TEST(following_hints_always_lowers_the_count),
      TEST(a_plan_being_followed_stays_and_a_shorter_one_is_offered),
      TEST(a_search_that_ran_out_of_patience_can_go_on),
      TEST(tables_are_offered_once_and_only_for_a_slow_proof),
      TEST(autosolve_goes_on_through_a_rotation_and_stops_for_a_turn),
      TEST(half_of_a_proven_half_turn_gives_one_line))
