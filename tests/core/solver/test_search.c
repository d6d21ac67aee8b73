/* The anytime search and the scrambles, as the window uses them. */
#include "core/solver/solving.h"
#include "support/cubes.h"
#include "support/suite.h"

#include <string.h>

typedef struct {
    const cube_state *cube;
    cube_plan last;
    int plans;
    int cancel_at_bound; /* if not 0 */
    int reports_there;
} listener;

static void hear_plan(void *context, const cube_plan *plan) {
    listener *heard = context;
    CU_ASSERT(plan_solves(heard->cube, plan));
    CU_ASSERT(plan->lower_bound <= plan->length);
    if (heard->plans++ > 0) {
        CU_ASSERT(plan->length <= heard->last.length);
        CU_ASSERT(plan->lower_bound >= heard->last.lower_bound);
        CU_ASSERT(plan->length < heard->last.length || plan->lower_bound > heard->last.lower_bound);
    }
    heard->last = *plan;
}

static bool hear_progress(void *context, const rubik_progress *progress) {
    listener *heard = context;
    heard->reports_there += progress->lower_bound == heard->cancel_at_bound;
    return heard->cancel_at_bound == 0 || heard->reports_there < 3;
}

static solver_request heard_by(listener *heard) {
    return (solver_request){.improved = hear_plan,
                            .effort = {.threads = 1, .progress = hear_progress, .context = heard}};
}

static cube_plan search(const cube_state *cube, const solver_request *request) {
    cube_plan plan;
    REQUIRE(solver_search(shared_solver(), cube, request, &plan, NULL) == RUBIK_OK);
    CU_ASSERT(plan_solves(cube, &plan));
    return plan;
}

static void plans_only_get_better_until_one_is_proven(void) {
    known_cube cubes[MOST_KNOWN];
    const size_t count = read_known_cubes(cubes);
    random_source random = {1};
    for (size_t i = 0; i < count && cubes[i].length <= 13; i++) {
        cube_state cube = cubes[i].cube;
        cube_apply(&cube, move_rotation(3, (cube_face)random_below(&random, FACE_COUNT), 1));
        listener heard = {.cube = &cube};
        const solver_request request = heard_by(&heard);
        const cube_plan plan = search(&cube, &request);
        CU_ASSERT(plan.length == cubes[i].length);
        CU_ASSERT(plan_is_shortest(&plan));
        CU_ASSERT(heard.last.length == plan.length);
        CU_ASSERT(plan_is_shortest(&heard.last));
        CU_ASSERT(cubes[i].length > SOLVER_MAX_EXACT_DISTANCE || heard.plans == 1);
    }
}

static void slices_and_wide_turns_do_not_confuse_it(void) {
    random_source random = {2};
    for (int i = 0; i < 100; i++) {
        cube_state cube = cube_fresh(3);
        for (int made = 0; made < i % 40; made++) {
            cube_apply(&cube, any_move(3, &random));
        }
        CU_ASSERT(search(&cube, &(solver_request){.target_length = 20}).length <= 20);
    }
}

static void what_is_known_is_not_searched_again(void) {
    cube_state cube = known_cube_at(12);
    cube_plan plan = search(&cube, &(solver_request){0});
    cube_apply(&cube, plan.moves[0]);
    memmove(plan.moves, plan.moves + 1, sizeof plan.moves - sizeof *plan.moves);
    plan.lower_bound = --plan.length;
    const uint64_t probes = shared_solver()->probes;
    const cube_plan next = search(&cube, &(solver_request){.known = &plan});
    CU_ASSERT(next.length == 11);
    CU_ASSERT(plan_is_shortest(&next));
    CU_ASSERT_EQUAL(shared_solver()->probes, probes);
}

static void a_known_plan_may_be_long_or_wrong(void) {
    const cube_state cube = cube_after(cube_fresh(3), "R U");
    cube_plan known = {.length = 4};
    const char *const moves[] = {"U", "U2", "R2", "R"};
    for (int i = 0; i < known.length; i++) {
        known.moves[i] = move_named(3, moves[i]);
    }
    CU_ASSERT_EQUAL(search(&cube, &(solver_request){.known = &known}).length, 2);
    known.lower_bound = known.length = 3;
    CU_ASSERT_EQUAL(search(&cube, &(solver_request){.known = &known}).length, 2);
    known.moves[0] = move_named(3, "M");
    CU_ASSERT_EQUAL(search(&cube, &(solver_request){.known = &known}).length, 2);
}

static void a_cancelled_proof_goes_on_where_it_stopped(void) {
    rubik_solver *solver = small_solver(NULL, NULL);
    random_source random = {3};
    const cube_state cube = random_cube(3, &random);
    cube_plan plan;
    REQUIRE(solver_search(solver, &cube, &(solver_request){.target_length = 20}, &plan, NULL) ==
            RUBIK_OK);
    progress_monitor monitor = monitor_start(&(solver_effort){0});
    REQUIRE(table_manager_build(&solver->manager, TABLE_FALLBACK_PRUNING, &monitor, NULL) ==
            RUBIK_OK);
    for (int round = 0; round < 100 && solver->checkpoint.next == 0; round++) {
        /* Each round waits longer, until there is time to finish a task. */
        listener heard = {.cube = &cube, .cancel_at_bound = 16, .reports_there = -round};
        solver_request request = heard_by(&heard);
        request.lower_bound = 16;
        rubik_error error;
        REQUIRE(solver_search(solver, &cube, &request, &plan, &error) == RUBIK_CANCELLED);
        ASSERT_CONTAINS(error.message, "cancelled");
    }
    REQUIRE(solver->checkpoint.lower_bound == 16);
    REQUIRE(solver->checkpoint.next > 0);
    /* With the checkpoint moved past the last class, nothing is left to do. */
    solver->checkpoint.next = CLASS_COUNT;
    solver->probes = 0;
    const solver_request request = {.target_length = 16, .prove_shortest = true};
    REQUIRE(solver_search(solver, &cube, &request, &plan, NULL) == RUBIK_OK);
    CU_ASSERT(plan.lower_bound == 17);
    CU_ASSERT(solver->probes == 0);
    rubik_solver_destroy(solver);
}

static void time_runs_out_only_after_a_plan(void) {
    random_source random = {4};
    const cube_state cube = random_cube(3, &random);
    const cube_plan plan = search(&cube, &(solver_request){.time_ms = 1});
    CU_ASSERT(!plan_is_shortest(&plan));
    CU_ASSERT(plan.lower_bound > SOLVER_MAX_EXACT_DISTANCE);
}

static void an_impossible_cube_is_not_searched(void) {
    cube_pieces pieces = pieces_solved();
    pieces.flip[0] = 1;
    const cube_state cube = pieces_to_state(&pieces, 3);
    cube_plan plan;
    CU_ASSERT_EQUAL(solver_search(shared_solver(), &cube, &(solver_request){0}, &plan, NULL),
                    RUBIK_IMPOSSIBLE_CUBE);
}

static cube_state scrambled_by(int size, const cube_plan *scramble) {
    cube_state cube = cube_fresh(size);
    cube_apply_all(&cube, scramble->moves, (size_t)scramble->length);
    return cube;
}

static void a_scramble_reaches_the_random_state_whatever_tables_there_are(void) {
    rubik_solver *bare = small_solver(NULL, NULL);
    (void)shared_table(TABLE_FRONTIER);
    for (uint64_t seed = 0; seed < 60; seed++) {
        const int size = 2 + (int)(seed % 2);
        random_source randoms[3] = {{seed}, {seed}, {seed}};
        cube_plan scrambles[2];
        REQUIRE(solver_scramble(shared_solver(), size, &randoms[0], &scrambles[0], NULL) ==
                RUBIK_OK);
        REQUIRE(solver_scramble(bare, size, &randoms[1], &scrambles[1], NULL) == RUBIK_OK);
        CU_ASSERT(memcmp(scrambles[0].moves, scrambles[1].moves, sizeof scrambles[0].moves) == 0);
        const cube_state expected = random_cube(size, &randoms[2]);
        const cube_state cube = scrambled_by(size, &scrambles[0]);
        CU_ASSERT(cube_equal(&cube, &expected));
    }
    CU_ASSERT_EQUAL(table_manager_state(&bare->manager, TABLE_FRONTIER), TABLE_ABSENT);
    rubik_solver_destroy(bare);
}

/* One 2x2 in 9,500 is within three moves, so some of these are drawn again. */
static void no_2x2_scramble_is_within_three_moves(void) {
    random_source random = {5};
    int redrawn = 0;
    for (int i = 0; i < 30000; i++) {
        random_source once = random;
        (void)pieces_random(2, &once);
        cube_plan scramble;
        REQUIRE(solver_scramble(shared_solver(), 2, &random, &scramble, NULL) == RUBIK_OK);
        const cube_state cube = scrambled_by(2, &scramble);
        cube_plan plan;
        REQUIRE(solver_search(shared_solver(), &cube, &(solver_request){0}, &plan, NULL) ==
                RUBIK_OK);
        REQUIRE(plan.length >= 4);
        redrawn += once.state != random.state;
    }
    CU_ASSERT(redrawn > 0);
}

static void exact_scrambles_are_exactly_that_far(void) {
    random_source random = {6};
    for (int i = 0; i < 200; i++) {
        const int size = 2 + i % 2;
        const int distance = 1 + i / 2 % SOLVER_MAX_EXACT_DISTANCE;
        cube_plan scramble;
        REQUIRE(solver_scramble_exactly(shared_solver(), size, distance, &random, &scramble,
                                        NULL) == RUBIK_OK);
        const cube_state cube = scrambled_by(size, &scramble);
        CU_ASSERT(scramble.length == distance);
        CU_ASSERT(search(&cube, &(solver_request){0}).length == distance);
    }
}

SUITE(TEST(plans_only_get_better_until_one_is_proven),
      TEST(slices_and_wide_turns_do_not_confuse_it), TEST(what_is_known_is_not_searched_again),
      TEST(a_known_plan_may_be_long_or_wrong), TEST(a_cancelled_proof_goes_on_where_it_stopped),
      TEST(time_runs_out_only_after_a_plan), TEST(an_impossible_cube_is_not_searched),
      TEST(a_scramble_reaches_the_random_state_whatever_tables_there_are),
      TEST(no_2x2_scramble_is_within_three_moves), TEST(exact_scrambles_are_exactly_that_far))
