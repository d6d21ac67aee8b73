#include "core/base/array.h"
#include "core/cube/goal_test.h"
#include "core/text/patterns.h"
#include "viewer/game/places/gallery.h"
#include "viewer/game/player.h"

static const char scramble[] = "D2 F R' U2 B L2 F' D R2 U' B2 L F2 U R' D' B U2 L' F";

static void choose(player *you, const char *name, int down) {
    const goal_choice choice = {.size = goal_named(name)->size, .goal = goal_named(name)};
    player_do_with(you, COMMAND_SET_GOAL, 0, goal_choice_number(&choice));
    player_do_with(you, COMMAND_SET_GOAL_COLOUR, 0, down);
}

static void start(player *you, const char *moves, const char *name, int down) {
    player_start(you, goal_named(name)->size);
    you->proves_goals = true;
    player_turn(you, moves);
    choose(you, name, down);
}

static void solve(player *you) {
    player_do(you, COMMAND_AUTOSOLVE);
    player_wait(you, 10000);
}

static bool meets(const char *name, cube_state cube) {
    const goal_test test = goal_test_of(goal_named(name));
    return goal_test_passes(&test, &cube);
}

static bool has_goal(const player *you) {
    return !goal_choice_is_whole(&you->view->advice->search.goal);
}

/* By the stickers alone. */
static bool has_cross_down(const cube_state *cube) {
    bool has = true;
    for (int edge = EDGE_DR; edge <= EDGE_DB; edge++) {
        for (int side = 0; side < EDGE_SIDES; side++) {
            has &= cube->stickers[piece_sticker(3, EDGE_SIDES, edge, side)] ==
                   cube->stickers[centre_sticker(edge_faces[edge][side])];
        }
    }
    return has;
}

static void a_goal_is_met_just_when_its_pieces_are_right(void) {
    static const struct {
        const char *goal, *yes, *no;
    } rows[] = {{"cross", "R U R'", "D"},
                {"xcross", "R U R' L U L' R' U R", "R U R' L U L' R' U R L' U L"},
                {"eo", "R U L' D F2", "F"},
                {"dr", "U R2 D' F2", "R"},
                {"htr", "R2 U2 F2 L2 B2 D2 R2", "U R2 U2 F2 U'"},
                {"face", "R2 U2 F2 U2 R2 U2 F2", "R2"},
                {"layer", "R U R' U R U2 R'", "R"}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const cube_state fresh = cube_fresh(goal_named(rows[i].goal)->size);
        CU_ASSERT(meets(rows[i].goal, cube_after(fresh, rows[i].yes)));
        CU_ASSERT_FALSE(meets(rows[i].goal, cube_after(fresh, rows[i].no)));
    }
    cube_pieces cycled = pieces_solved(); /* three corners of one orbit */
    cycled.corner[CORNER_URF] = CORNER_ULB;
    cycled.corner[CORNER_ULB] = CORNER_DLF;
    cycled.corner[CORNER_DLF] = CORNER_URF;
    CU_ASSERT_FALSE(meets("htr", pieces_to_state(&cycled, 3)));
}

static void solving_stops_at_the_goal_and_says_so(void) {
    player you;
    start(&you, scramble, "cross", DOWN_AS_HELD);
    ASSERT_CONTAINS(player_hint(&you), "shortest)");
    const size_t turns = you.view->board->history.now.turns + advice_length(you.view->advice);
    solve(&you);
    CU_ASSERT(has_cross_down(you.view->cube));
    CU_ASSERT_FALSE(cube_is_solved(you.view->cube));
    CU_ASSERT_EQUAL(you.view->board->history.now.turns, turns);
    CU_ASSERT_FALSE(playback_is_running(you.view->playback));
    CU_ASSERT_FALSE(command_available(you.view, COMMAND_STEP_FORWARD));
    ASSERT_TEXT(player_hint(&you), "Hint: goal reached");
    player_do(&you, COMMAND_AUTOSOLVE);
    ASSERT_TEXT(player_notice(&you), "Goal reached: Cross.");
    player_do(&you, COMMAND_CLEAR_GOAL);
    ASSERT_TEXT(player_notice(&you), "");
    solve(&you);
    CU_ASSERT(cube_is_solved(you.view->cube));
    player_end(&you);
}

static void a_goal_reached_by_hand_needs_no_solver_and_gets_no_confetti(void) {
    player you;
    start(&you, "U F", "cross", DOWN_AS_HELD);
    player_turn(&you, "F'");
    ASSERT_TEXT(player_notice(&you), "Goal reached: Cross.");
    CU_ASSERT(you.view->board->celebrated_at < 0);
    CU_ASSERT_EQUAL(you.asked[JOB_SEARCH].id, 0);
    player_turn(&you, "R");
    ASSERT_TEXT(player_notice(&you), "");
    player_end(&you);
}

static void a_colour_is_brought_down_by_a_rotation_that_is_not_counted(void) {
    size_t fewest = SIZE_MAX;
    for (int value = 0; value <= FACE_COUNT; value++) {
        player you;
        start(&you, scramble, "cross", value < FACE_COUNT ? DOWN_FIRST_VALUE + value : DOWN_ANY);
        player_hint(&you);
        const game_advice *advice = you.view->advice;
        const size_t length = advice_length(advice);
        if (value < FACE_COUNT) {
            CU_ASSERT_EQUAL(advice_count(advice), length + (value != FACE_D));
            fewest = length < fewest ? length : fewest;
        } else {
            CU_ASSERT_EQUAL(length, fewest);
        }
        const uint64_t searches = you.asked[JOB_SEARCH].id;
        player_turn(&you, "y x");
        solve(&you);
        CU_ASSERT_EQUAL(you.asked[JOB_SEARCH].id, searches);
        CU_ASSERT(has_cross_down(you.view->cube));
        CU_ASSERT(value == FACE_COUNT || you.view->cube->stickers[centre_sticker(FACE_D)] == value);
        player_end(&you);
    }
}

static void as_held_a_rotation_makes_it_another_goal(void) {
    player you;
    start(&you, "R U F", "cross", DOWN_AS_HELD);
    player_hint(&you);
    player_turn(&you, "x");
    CU_ASSERT_FALSE(advice_is_shown(you.view->advice));
    player_do(&you, COMMAND_AUTOSOLVE);
    player_wait(&you, 100);
    player_turn(&you, "z");
    player_wait(&you, 10000);
    CU_ASSERT(has_cross_down(you.view->cube));
    player_end(&you);
}

/* With every colour, on both sizes, the plan's last move is the first to meet the goal. */
static void the_window_and_the_solver_agree_on_each_goal(void) {
    for (int i = 0; goal_at(i) != NULL; i++) {
        for (int down = DOWN_AS_HELD; down <= DOWN_FIRST_VALUE; down++) {
            player you;
            start(&you, "F L' D B R", goal_at(i)->name, down);
            ASSERT_CONTAINS(player_hint(&you),
                            advice_is_done(you.view->advice) ? "reached" : "shortest)");
            const size_t made = you.view->timeline.count;
            const bool was_done = advice_is_done(you.view->advice);
            player_do(&you, COMMAND_TO_END);
            CU_ASSERT(was_done || meets(goal_at(i)->name, *you.view->cube));
            CU_ASSERT_EQUAL(you.view->timeline.made, made);
            player_end(&you);
        }
    }
}

static void act_at_random(player *you, random_source *random) {
    static const char *const moves[] = {"R", "L'", "U2", "D", "F'", "B", "x", "y", "z'", "Rw"};
    static const command_id commands[] = {COMMAND_HINT,         COMMAND_STEP_FORWARD,
                                          COMMAND_STEP_FORWARD, COMMAND_STEP_BACK,
                                          COMMAND_UNDO,         COMMAND_AUTOSOLVE};
    if (random_below(random, 2) == 0) {
        player_turn(you, moves[random_below(random, COUNT_OF(moves))]);
    } else {
        player_do(you, commands[random_below(random, COUNT_OF(commands))]);
    }
}

static void a_proof_that_was_carried_along_is_still_true(void) {
    static const char *const names[] = {"cross", "eo", "block222", "face", "layer"};
    random_source random = {1};
    int proofs = 0;
    for (size_t i = 0; i < 3 * COUNT_OF(names); i++) {
        player you;
        start(&you, scramble, names[i / 3], (int)(i % 3));
        for (int step = 0; step < 60; step++) {
            act_at_random(&you, &random);
            const game_advice *advice = you.view->advice;
            if (advice_is_shown(advice) && advice_is_shortest(advice)) {
                job_request request = {.kind = JOB_SEARCH};
                request.search.cube = *you.view->cube;
                request.search.problem = goal_choice_problem(&advice->search.goal);
                CU_ASSERT_EQUAL((size_t)player_search(&request).plan.length, advice_length(advice));
                proofs++;
            }
            player_wait(&you, random_below(&random, 300));
        }
        player_end(&you);
    }
    CU_ASSERT(proofs > 100);
}

static void answer(player *you, const char *moves, int bound) {
    job_result result = {.kind = JOB_SEARCH, .has_plan = true, .plan.lower_bound = bound};
    for (; *moves != '\0'; moves += strspn(moves, " ")) {
        result.plan.moves[result.plan.length++] = move_named(3, moves);
        moves += strcspn(moves, " ");
    }
    player_answer(you, result);
    player_tick(you, you->view->now + 1000);
}

static void a_plan_is_kept_and_is_shortest_only_once_proven(void) {
    player you;
    start(&you, "F R D", "cross", DOWN_AS_HELD);
    player_do(&you, COMMAND_HINT);
    answer(&you, "D' R' F'", 2);
    ASSERT_CONTAINS(you.printed, "(3 moves, at most)");
    player_turn(&you, "D'");
    player_do(&you, COMMAND_HINT);
    answer(&you, "U R' U' F'", 1);
    ASSERT_CONTAINS(you.printed, "(2 moves, at most)");
    answer(&you, "R' F'", 2);
    ASSERT_CONTAINS(you.printed, "(2 moves, shortest)");
    player_end(&you);
}

static void only_the_pieces_that_matter_are_bright(void) {
    player you;
    start(&you, scramble, "cross", DOWN_FIRST_VALUE + FACE_U);
    for (int pass = 0; pass < 2; pass++, player_hint(&you)) {
        player_wait(&you, 2000);
        for (int sticker = 0; sticker < sticker_count(3); sticker++) {
            if (you.view->cube->stickers[sticker] == FACE_U) {
                const bool is_corner = sticker % 9 % 2 == 0 && sticker % 9 != 4;
                CU_ASSERT_EQUAL(sticker_set_has(you.view->look.dimmed, sticker), is_corner);
            }
        }
    }
    player_do(&you, COMMAND_CLEAR_GOAL);
    CU_ASSERT(sticker_set_is_empty(you.view->look.dimmed));
    player_end(&you);
}

static void a_goal_outlasts_a_shuffle_but_not_its_method_or_size(void) {
    player you;
    player_start(&you, 3);
    player_set(&you, SETTING_METHOD, METHOD_FIRST_TAUGHT);
    choose(&you, "cross", DOWN_AS_HELD);
    CU_ASSERT_EQUAL(you.view->advice->choice, METHOD_SHORTEST);
    player_shuffle(&you);
    CU_ASSERT(has_goal(&you));
    player_do(&you, COMMAND_NEXT_METHOD);
    CU_ASSERT_EQUAL(you.view->advice->choice, METHOD_RETRACE);
    CU_ASSERT_FALSE(has_goal(&you));
    ASSERT_CONTAINS(player_notice(&you), "Only Shortest");
    choose(&you, "cross", DOWN_AS_HELD);
    ASSERT_TEXT(player_notice(&you), "");
    player_do(&you, COMMAND_SWITCH_SIZE);
    CU_ASSERT_FALSE(has_goal(&you));
    ASSERT_CONTAINS(player_notice(&you), "Cross is for the 3x3");
    player_end(&you);
}

static void the_other_places_solve_the_whole_cube(void) {
    player you;
    start(&you, "R", "cross", DOWN_AS_HELD);
    for (tab_id tab = TAB_MY_CUBE; tab < TAB_COUNT; tab++) {
        player_do(&you, command_of_tab(tab));
        CU_ASSERT_FALSE(command_available(you.view, COMMAND_SHOW_GOALS));
        player_do_with(&you, COMMAND_SET_GOAL, 0, 1);
        CU_ASSERT_FALSE(has_goal(&you));
    }
    player_do(&you, COMMAND_OPEN_PLAY);
    CU_ASSERT(has_goal(&you));
    player_end(&you);
}

static void reach(player *you, int pattern) {
    player_do(you, COMMAND_OPEN_GALLERY);
    player_do_with(you, COMMAND_IN_PLACE, GALLERY_PICK, pattern);
    player_press(you, KEY_ENTER, MODIFIER_SHIFT);
}

static void a_pattern_is_reached_from_the_present_cube(void) {
    for (int size = 2; size <= 3; size++) {
        player you;
        player_start(&you, size);
        you.proves_goals = true;
        player_turn(&you, "L F x");
        reach(&you, 0);
        CU_ASSERT(player_has(&you, size, "L F x"));
        player_wait(&you, 0);
        ASSERT_CONTAINS(you.printed, "shortest)");
        player_do(&you, COMMAND_TO_END);
        ASSERT_CONTAINS(player_notice(&you), pattern_at(size, 0).name);
        const cube_state pattern = gallery_cube(size, 0);
        int holds = 0;
        for (int hold = 0; hold < ORIENTATION_COUNT; hold++) {
            const cube_state held = cube_held(*you.view->cube, hold);
            holds += cube_equal(&held, &pattern);
        }
        CU_ASSERT_EQUAL(holds, 1);
        player_end(&you);
    }
}

static void the_way_to_a_pattern_may_lead_through_the_solved_cube(void) {
    player you;
    player_start(&you, 3);
    player_turn(&you, "R y");
    reach(&you, 3);
    player_answer(&you, (job_result){.kind = JOB_SEARCH, .ended = true});
    CU_ASSERT_EQUAL(advice_length(you.view->advice), (size_t)pattern_at(3, 3).move_count + 1);
    player_do(&you, COMMAND_TO_END);
    CU_ASSERT(player_has(&you, 3, short_text_of("%s y", pattern_at(3, 3).notation).text));
    player_end(&you);
}

static void a_pattern_of_another_size_or_place_is_refused(void) {
    player you;
    player_start(&you, 3);
    player_do(&you, COMMAND_OPEN_GALLERY);
    player_do(&you, COMMAND_SWITCH_SIZE);
    player_press(&you, KEY_ENTER, MODIFIER_SHIFT);
    ASSERT_CONTAINS(player_notice(&you), "its own size");
    player_do(&you, COMMAND_OPEN_LEARN);
    reach(&you, 0);
    CU_ASSERT_FALSE(has_goal(&you));
    player_end(&you);
}

SUITE(TEST(a_goal_is_met_just_when_its_pieces_are_right),
      TEST(solving_stops_at_the_goal_and_says_so),
      TEST(a_goal_reached_by_hand_needs_no_solver_and_gets_no_confetti),
      TEST(a_colour_is_brought_down_by_a_rotation_that_is_not_counted),
      TEST(as_held_a_rotation_makes_it_another_goal),
      TEST(the_window_and_the_solver_agree_on_each_goal),
      TEST(a_proof_that_was_carried_along_is_still_true),
      TEST(a_plan_is_kept_and_is_shortest_only_once_proven),
      TEST(only_the_pieces_that_matter_are_bright),
      TEST(a_goal_outlasts_a_shuffle_but_not_its_method_or_size),
      TEST(the_other_places_solve_the_whole_cube), TEST(a_pattern_is_reached_from_the_present_cube),
      TEST(the_way_to_a_pattern_may_lead_through_the_solved_cube),
      TEST(a_pattern_of_another_size_or_place_is_refused))
