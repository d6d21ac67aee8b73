/* Problems that are too large to prove, that have no solution, or that are badly put. */
#include "core/base/array.h"
#include "core/cube/colours.h"
#include "core/cube/orientation.h"
#include "core/platform/sandbox.h"
#include "core/solver/asking.h"
#include "core/solver/general/reach.h"
#include "core/solver/general/words.h"
#include "support/cubes.h"
#include "support/suite.h"

#include <stdio.h>

static step_key key_of_whole_cube(const char *names) {
    step_key key = {{.size = 3}, mask_solved(), .rotations = UPRIGHT};
    cube_move moves[PROBLEM_MAX_MOVES];
    for (int i = moves_allowed_by(names, 3, moves) - 1; i >= 0; i--) {
        key.rules.allowed |= move_bits_of(moves[i]);
    }
    return key;
}

static void groups_have_their_known_orders(void) {
    static const struct {
        const char *moves;
        double order;
    } groups[] = {{"R", 4},
                  {"R2 U2", 12},
                  {"M E S", 768},
                  {"M U", 184320},
                  {"U2 R2 F2 D2 L2 B2", 663552},
                  {"R U", 73483200},
                  {"U D R2 L2 F2 B2", 19508428800},
                  {"R U F", 170659735142400},
                  {"R F D L B", 43252003274489856000.0}};
    for (size_t i = 0; i < COUNT_OF(groups); i++) {
        const step_key key = key_of_whole_cube(groups[i].moves);
        search_step *step = step_fetch(&shared_solver()->steps, &key);
        const cube_permutation solved = permutation_identity();
        step_reach reach;
        REQUIRE(step != NULL);
        REQUIRE(step_find_reach(step, &solved, NULL, &reach) == RUBIK_OK);
        CU_ASSERT_DOUBLE_EQUAL(reach.index / groups[i].order, 1, 1e-12);
        step_release(&shared_solver()->steps, step);
    }
}

static void the_table_of_pieces_is_the_models(void) {
    for (int piece = 0; piece < PIECE_COUNT; piece++) {
        const piece_spots *row = &spots_of_pieces[piece];
        const int place = piece - (row->sides == CORNER_SIDES ? 0
                                   : row->sides == EDGE_SIDES ? CORNER_COUNT
                                                              : CORNER_COUNT + EDGE_COUNT);
        for (int side = 0; side < row->sides; side++) {
            CU_ASSERT_EQUAL(row->spots[side], row->sides == 1
                                                  ? centre_sticker((cube_face)place)
                                                  : piece_sticker(3, row->sides, place, side));
            CU_ASSERT_EQUAL(piece_of_spot(row->spots[side]), piece);
            CU_ASSERT((spots_of_kind(row->sides) & spot_bit(row->spots[side])) != 0);
        }
    }
}

#define BLANK_FACE "?????????"

static void what_can_never_be_done_is_refused(void) {
    static const struct {
        const char *cube, *goal, *to, *moves, *message;
    } cases[] = {
        {"F", NULL, NULL, "R U", "can never solve this cube"},
        {"R", NULL, NULL, "R2 U2 F2 D2 L2 B2", "can never solve"},
        /* A T permutation moves only the pieces that R and U do, but they cannot swap two corners.
         */
        {"R U R' U' R' F R2 U' R' U' R U R' F'", NULL, NULL, "R U", "can never solve"},
        {"R U R' U' R' F R2 U' R' U' R U R' F'", "htr", NULL, "R2 U2 F2 D2 L2 B2",
         "to the goal htr"},
        {"F R", "eo", NULL, "R U L D F2 B2", "to the goal eo"},
        {"R F", "dr", NULL, "U D R2 L2 F2 B2", "to the goal dr"},
        {"", NULL, "F", "R U", "to the target"},
        {"", NULL, "UUUUUUUUUU????????" BLANK_FACE BLANK_FACE BLANK_FACE BLANK_FACE, NULL,
         "no turns can give"},
        {"", NULL, "????U????????D????" BLANK_FACE BLANK_FACE BLANK_FACE BLANK_FACE, NULL,
         "no turns can give"},
        /* One flipped edge, and one twisted corner, among millions of ways to lay the others. */
        {"", NULL,
         "UUUUUUU?U" BLANK_FACE "?U?F?F???"
         "DDDDDDDDD" BLANK_FACE "???B?B???",
         NULL, "no turns can give"},
        {"", NULL,
         "UUUUUUUU?"
         "U????????"
         "???F?F???"
         "DDDDDDDDD" BLANK_FACE "???B?B???",
         NULL, "no turns can give"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const cube_state cube = cube_after(cube_fresh(3), cases[i].cube);
        const solver_answer answer =
            ask(&cube, (rubik_solve_options){
                           .goal = cases[i].goal, .to = cases[i].to, .moves = cases[i].moves});
        CU_ASSERT_EQUAL(answer.status, RUBIK_UNREACHABLE);
        ASSERT_CONTAINS(answer.error.message, cases[i].message);
    }
}

static void a_fault_in_the_problem_is_named_with_its_place(void) {
    static const struct {
        rubik_solve_options options;
        rubik_status status;
        const char *message;
    } cases[] = {
        {{.goal = "crosss"}, RUBIK_BAD_ARGUMENT, "no goal \"crosss\": choose from cross, xcross"},
        {{.goal = "face"}, RUBIK_BAD_ARGUMENT, "a 3x3 has no goal \"face\""},
        {{.colours = "white, pink"}, RUBIK_BAD_ARGUMENT, "\"pink\" is no colour"},
        {{.colours = " "}, RUBIK_BAD_ARGUMENT, "no colour is named"},
        {{.moves = "<R, Q>"}, RUBIK_BAD_INPUT, "the allowed moves: column 5"},
        {{.moves = "R y"}, RUBIK_BAD_INPUT, "y rotates the whole cube"},
        {{.moves = ""}, RUBIK_BAD_INPUT, "the allowed moves: none is named"},
        {{.to = "UUUU????"}, RUBIK_BAD_INPUT, "the target: it has 8 stickers"},
        {{.to = "UUUU????????????????????"}, RUBIK_BAD_INPUT, "it is a 2x2, but the cube is a 3x3"},
        {{.to = "UUW??????" BLANK_FACE BLANK_FACE BLANK_FACE BLANK_FACE BLANK_FACE},
         RUBIK_BAD_INPUT,
         "the target: column 3"},
        {{.metric = (rubik_metric)3}, RUBIK_BAD_ARGUMENT, "no metric 3"},
        {{.goal = "cross", .method = RUBIK_METHOD_BEGINNER}, RUBIK_BAD_ARGUMENT, "takes no goal"},
    };
    const cube_state cube = cube_after(cube_fresh(3), "R U");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const solver_answer answer = ask(&cube, cases[i].options);
        CU_ASSERT(answer.status == cases[i].status);
        CU_ASSERT(answer.error.line == 0);
        ASSERT_CONTAINS(answer.error.message, cases[i].message);
    }
}

static void a_target_is_reached_as_it_is_held_and_in_any_letters(void) {
    random_source random = {1};
    for (int trial = 0; trial < 8; trial++) {
        const int size = 2 + trial % 2;
        const cube_state cube = cube_held(random_cube(size, &random), 2 * trial);
        const cube_state target = cube_held(random_cube(size, &random), 3 * trial);
        cube_letters text = cube_to_letters(&target);
        for (int i = 0; trial >= 4 && i < sticker_count(size); i++) {
            text.text[i] = (char)(trial >= 6 && i == 0 ? '?' : COLOUR_INITIALS[target.stickers[i]]);
        }
        const solver_answer answer =
            ask(&cube, (rubik_solve_options){.to = text.text, .max_length = 24});
        CU_ASSERT(answer.status == RUBIK_OK);
        CU_ASSERT(cube_equal(&answer.end, &target));
    }
}

static void large_problems_get_solutions_of_the_usual_length(void) {
    static const struct {
        const char *moves;
        rubik_metric metric;
        int length;
    } cases[] = {{"R F D L B", RUBIK_METRIC_HTM, 22},         {"U R F D L", RUBIK_METRIC_HTM, 22},
                 {"U R F D L B", RUBIK_METRIC_QTM, 27},       {"U R F D B", RUBIK_METRIC_QTM, 29},
                 {"U R F D L B M E S", RUBIK_METRIC_STM, 20}, {"R U F", RUBIK_METRIC_HTM, 24},
                 {"R U F L", RUBIK_METRIC_HTM, 30},           {"R U M", RUBIK_METRIC_STM, 24}};
    random_source random = {2};
    for (size_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        const rubik_solve_options options = {.moves = cases[i / 2].moves,
                                             .metric = cases[i / 2].metric,
                                             .max_length = cases[i / 2].length};
        const cube_state cube = cube_mixed(cube_fresh(3), options.moves, 200, &random);
        const solver_answer answer = ask(&cube, options);
        CU_ASSERT(answer.status == RUBIK_OK);
        CU_ASSERT(answer.length <= options.max_length);
        CU_ASSERT(cube_is_solved(&answer.end));
    }
}

static void a_near_cube_gets_a_shortest_solution_in_every_metric(void) {
    const cube_state cube = cube_after(cube_fresh(3), "U2 D2 F2 B2 L2 R2");
    static const int lengths[] = {
        [RUBIK_METRIC_HTM] = 6, [RUBIK_METRIC_QTM] = 12, [RUBIK_METRIC_STM] = 3};
    for (rubik_metric metric = 0; metric <= RUBIK_METRIC_STM; metric++) {
        const solver_answer answer = ask(
            &cube, (rubik_solve_options){.metric = metric, .optimal = metric == RUBIK_METRIC_QTM});
        CU_ASSERT(answer.optimal);
        CU_ASSERT(answer.length == lengths[metric]);
        CU_ASSERT(cube_is_solved(&answer.end));
    }
}

static void keep_moves(void *context, const cube_move *moves, int count) {
    cube_state *cubes = context;
    cubes[1] = cubes[0];
    cube_apply_all(&cubes[1], moves, (size_t)count);
}

static void words_solve_what_no_search_could(void) {
    random_source random = {3};
    const step_key key = key_of_whole_cube("r u");
    search_step *step = step_fetch(&shared_solver()->steps, &key);
    REQUIRE(step != NULL);
    cube_state cubes[2] = {cube_fresh(3), cube_fresh(3)};
    cube_permutation cube = permutation_identity();
    for (int i = 0; i < 200; i++) {
        const uint32_t move = random_below(&random, (uint32_t)step->moves.count);
        cube = permutation_product(&cube, &step->moves.permutations[move]);
        cube_apply(&cubes[0], step->moves.moves[move]);
    }
    cubes[1] = cubes[0];
    progress_monitor monitor = monitor_start(&(solver_effort){0});
    REQUIRE(words_solve(step, &cube, &(solution_sink){NULL, keep_moves, cubes}, &monitor) ==
            RUBIK_OK);
    CU_ASSERT(!cube_is_solved(&cubes[0]));
    CU_ASSERT(cube_is_solved(&cubes[1]));
    step_release(&shared_solver()->steps, step);
}

static bool stop_at_the_third(void *context, const char *moves, int length) {
    return moves != NULL && length >= 0 && ++*(int *)context < 3;
}

static bool stop_at_the_fifth_report(void *context, const rubik_progress *progress) {
    return progress != NULL && ++*(int *)context < 5;
}

static bool go_on(void *context, const char *moves, int length) {
    return context == NULL && moves != NULL && length >= 0;
}

static void limits_and_cancelling_are_heeded(void) {
    const cube_state cube = known_cube_at(14);
    int calls = 0;
    CU_ASSERT_EQUAL(ask(&cube, (rubik_solve_options){.goal = "eo",
                                                     .max_length = 12,
                                                     .each = stop_at_the_third,
                                                     .context = &calls})
                        .status,
                    RUBIK_CANCELLED);
    CU_ASSERT_EQUAL(calls, 3);
    calls = 0;
    CU_ASSERT_EQUAL(ask(&cube, (rubik_solve_options){.metric = RUBIK_METRIC_QTM,
                                                     .optimal = true,
                                                     .progress = stop_at_the_fifth_report,
                                                     .context = &calls})
                        .status,
                    RUBIK_CANCELLED);
    CU_ASSERT_EQUAL(calls, 5);
    ASSERT_CONTAINS(
        ask(&cube,
            (rubik_solve_options){.goal = "eo", .max_length = 30, .time_ms = 5, .each = go_on})
            .error.message,
        "not every solution was listed in 5 ms");
    ASSERT_CONTAINS(ask(&cube, (rubik_solve_options){.goal = "f2l", .max_length = 4}).error.message,
                    "there is no solution within 4 moves");
    ASSERT_CONTAINS(
        ask(&cube, (rubik_solve_options){.metric = RUBIK_METRIC_STM, .optimal = true, .time_ms = 5})
            .error.message,
        "no solution was proven shortest in 5 ms");
}

/* The tier that the step has once a great deal of work has been promised. */
static int tier_after_growing(const char *folder, const char *moves, double seconds, int times) {
    rubik_solver *solver = small_solver(folder, NULL);
    const step_key key = key_of_whole_cube(moves);
    search_step *step = step_fetch(&solver->steps, &key);
    progress_monitor monitor = monitor_start(&(solver_effort){0});
    REQUIRE(step != NULL);
    while (times-- > 0) {
        REQUIRE(step_grow_tables(step, seconds,
                                 &(table_allowance){&solver->manager, &monitor, false}) ==
                RUBIK_OK);
    }
    const int tier = step_tier(step);
    step_release(&solver->steps, step);
    random_source random = {4};
    const cube_state cube = cube_mixed(cube_fresh(3), moves, 99, &random);
    const rubik_solve_options options = {.moves = moves};
    CU_ASSERT_EQUAL(ask_solver(solver, &cube, options).length, ask(&cube, options).length);
    rubik_solver_destroy(solver);
    return tier;
}

static void dear_tables_are_cached_checked_and_cleared(void) {
    const sandbox_text folder = sandbox_enter();
    CU_ASSERT_EQUAL(tier_after_growing(folder.text, "R U", 0, 3), 0);
    ASSERT_TEXT(sandbox_names().text, "");
    CU_ASSERT_EQUAL(tier_after_growing(folder.text, "R U", 100, 3), 2);
    CU_ASSERT_EQUAL(tier_after_growing(folder.text, "R U", 100, 1),
                    2); /* at one stroke, so loaded */

    sandbox_text name = sandbox_names();
    name.text[strcspn(name.text, " ")] = '\0';
    FILE *file = fopen(name.text, "r+b");
    REQUIRE(file != NULL);
    REQUIRE(fseek(file, 5000, SEEK_SET) == 0);
    REQUIRE(fputc(99, file) == 99);
    REQUIRE(fclose(file) == 0);
    CU_ASSERT_EQUAL(tier_after_growing(folder.text, "R U", 100, 2), 1);

    rubik_solver *solver = small_solver(folder.text, NULL);
    uint64_t freed = 0;
    CU_ASSERT(rubik_tables_clear(solver, &freed, NULL) == RUBIK_OK);
    CU_ASSERT(freed > 1000000);
    ASSERT_TEXT(sandbox_names().text, "");
    rubik_solver_destroy(solver);
    sandbox_leave(&folder);
}

SUITE(TEST(groups_have_their_known_orders), TEST(the_table_of_pieces_is_the_models),
      TEST(what_can_never_be_done_is_refused), TEST(a_fault_in_the_problem_is_named_with_its_place),
      TEST(a_target_is_reached_as_it_is_held_and_in_any_letters),
      TEST(large_problems_get_solutions_of_the_usual_length),
      TEST(a_near_cube_gets_a_shortest_solution_in_every_metric),
      TEST(words_solve_what_no_search_could), TEST(limits_and_cancelling_are_heeded),
      TEST(dear_tables_are_cached_checked_and_cleared))
