#include "viewer/game/player.h"

#include <string.h>

/* Answers the current search as a solver would, with a plan written out. */
static void answer(player *you, const char *moves, int lower_bound, bool ended) {
    cube_plan plan = {.lower_bound = lower_bound};
    for (; *moves != '\0'; moves += strspn(moves, " ")) {
        plan.moves[plan.length++] = move_named(3, moves);
        moves += strcspn(moves, " ");
    }
    search_receive(you->game, you->game->search.request.id, &plan, ended);
}

static void pass(player *you, game_time milliseconds) {
    game_tick(you->game, you->game->now + milliseconds);
}

/* Ten moves, whose inverse is two: the same pair again. */
#define LONG_WAY "R2 U2 R2 U2 R2 U2 R2 U2 R2 U2"
#define RETRACED "U2 R2 U2 R2 U2 R2 U2 R2 U2 R2"

static void nothing_is_given_away_before_it_is_asked_for(void) {
    player you;
    player_start(&you, 3);
    player_turn(&you, "R U");
    player_wait(&you, 1000);
    CU_ASSERT_FALSE(advice_is_shown(you.game) || you.game->search.request.id != 0);
    CU_ASSERT_EQUAL(game_look(you.game).arrow.turns, 0);
    ASSERT_TEXT(player_hint(&you), "Hint: U' - up face anticlockwise (2 moves, shortest)");
    CU_ASSERT(move_equal(game_look(you.game).arrow, move_named(3, "U'")));
    player_turn(&you, "U'");
    CU_ASSERT_FALSE(advice_is_shown(you.game));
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
    CU_ASSERT_FALSE(you.game->search.request.wanted);
    player_end(&you);
}

static void an_answer_is_renamed_by_a_rotation_and_dropped_by_a_turn(void) {
    player you;
    player_start(&you, 3);
    player_turn(&you, LONG_WAY);
    player_do(&you, COMMAND_HINT);
    player_turn(&you, "y");
    answer(&you, "R2 U2", 1, false);
    CU_ASSERT(move_equal(advice_move(you.game, 0), move_named(3, "F2")));

    const uint64_t id = you.game->search.request.id;
    player_turn(&you, "D");
    CU_ASSERT_FALSE(you.game->search.request.wanted);
    search_receive(you.game, id, &(cube_plan){.lower_bound = 9}, true);
    CU_ASSERT(player_route_solves(&you, &you.game->search.best));
    CU_ASSERT_EQUAL(search_lower_bound(you.game), 1);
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
            REQUIRE(advice_length(you.game) < left);
            CU_ASSERT(advice_length(you.game) <= route_length(&you.game->history.now.retrace));
            left = advice_length(you.game);
            player_make(&you, advice_move(you.game, 0));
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
    CU_ASSERT_EQUAL(advice_count(you.game), 9);
    player_do(&you, COMMAND_STEP_BACK);
    CU_ASSERT_EQUAL(advice_count(you.game), 10);
    player_do(&you, COMMAND_TAKE_SHORTER);
    CU_ASSERT_EQUAL(advice_count(you.game), 2);
    player_do(&you, COMMAND_TO_END);
    CU_ASSERT(cube_is_solved(game_cube(you.game)));
    player_end(&you);
}

static void a_search_that_ran_out_of_patience_can_go_on(void) {
    player you;
    player_start(&you, 3);
    player_turn(&you, LONG_WAY);
    player_do(&you, COMMAND_HINT);
    CU_ASSERT_EQUAL(you.game->search.request.time_ms, 60000);
    answer(&you, "R2 U2", 1, true);
    CU_ASSERT_FALSE(you.game->search.request.wanted);
    player_do(&you, COMMAND_KEEP_SEARCHING);
    CU_ASSERT(you.game->search.request.wanted);
    CU_ASSERT(you.game->search.request.time_ms == 0);
    CU_ASSERT_EQUAL(you.game->search.request.known.length, 2);
    player_end(&you);
}

static void tables_are_offered_once_and_only_for_a_slow_proof(void) {
    player you;
    player_start(&you, 3);
    you.game->tables = (game_tables){.missing = true, .bytes = 268 << 20, .seconds = 44};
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
    CU_ASSERT_EQUAL(you.performed, COMMAND_NONE);
    player_end(&you);
}

static void autosolve_goes_on_through_a_rotation_and_stops_for_a_turn(void) {
    player you;
    player_start(&you, 3);
    player_shuffle(&you);
    const cube_state shuffled = *game_cube(you.game);
    player_do(&you, COMMAND_AUTOSOLVE);
    player_wait(&you, 1000);
    CU_ASSERT_EQUAL(history_moves_made(&you.game->history), 3);
    player_turn(&you, "x");
    player_wait(&you, 12000);
    CU_ASSERT(cube_is_solved(game_cube(you.game)));
    player_do(&you, COMMAND_UNDO);
    CU_ASSERT(cube_equal(game_cube(you.game), &shuffled));

    player_do(&you, COMMAND_AUTOSOLVE);
    player_wait(&you, 1500);
    player_turn(&you, "R");
    const cube_state stopped = *game_cube(you.game);
    player_wait(&you, 2000);
    CU_ASSERT(cube_equal(game_cube(you.game), &stopped));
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

SUITE(TEST(nothing_is_given_away_before_it_is_asked_for),
      TEST(a_hint_improves_and_says_shortest_only_when_proven),
      TEST(a_proof_is_kept_while_its_plan_is_followed),
      TEST(an_answer_is_renamed_by_a_rotation_and_dropped_by_a_turn),
      TEST(following_hints_always_lowers_the_count),
      TEST(a_plan_being_followed_stays_and_a_shorter_one_is_offered),
      TEST(a_search_that_ran_out_of_patience_can_go_on),
      TEST(tables_are_offered_once_and_only_for_a_slow_proof),
      TEST(autosolve_goes_on_through_a_rotation_and_stops_for_a_turn),
      TEST(half_of_a_proven_half_turn_gives_one_line))
