/* A solver that can start no thread, as in WebAssembly, puts tables off but answers the same. */
#include "core/solver/solving.h"
#include "support/suite.h"

#include <string.h>

static rubik_solver *threadless_solver(void) {
    rubik_solver *solver = small_solver(NULL, NULL);
    solver->is_threadless = true;
    return solver;
}

static cube_plan twenty_moves(rubik_solver *solver, const cube_state *cube) {
    const solver_request request = {.target_length = GODS_NUMBER, .effort.threads = 1};
    cube_plan plan = {0};
    REQUIRE(solver_search(solver, cube, &request, &plan, NULL) == RUBIK_OK);
    return plan;
}

static void assert_usual_plan(rubik_solver *solver, const cube_state *cube) {
    const cube_plan plan = twenty_moves(solver, cube);
    const cube_plan usual = twenty_moves(shared_solver(), cube);
    CU_ASSERT(memcmp(plan.moves, usual.moves, sizeof plan.moves) == 0);
    CU_ASSERT_EQUAL(plan.lower_bound, usual.lower_bound);
}

static void only_a_near_cube_needs_the_optimal_tables(void) {
    rubik_solver *solver = threadless_solver();
    known_cube cubes[MOST_KNOWN];
    for (size_t i = read_known_cubes(cubes); i-- > 0;) {
        assert_usual_plan(solver, &cubes[i].cube);
        const table_state state = table_manager_state(&solver->manager, TABLE_SMALL_PRUNING);
        CU_ASSERT_EQUAL(state == TABLE_IN_MEMORY, cubes[i].length <= SOLVER_MAX_EXACT_DISTANCE);
    }
    rubik_solver_destroy(solver);
}

static bool refuse(void *context, const rubik_progress *progress) {
    (void)context;
    (void)progress;
    return false;
}

static void the_frontier_is_made_a_little_at_a_time(void) {
    rubik_solver *solver = threadless_solver();
    table_manager *manager = &solver->manager;
    random_source random = {1};
    int rounds_with_a_draft = 0;
    for (int64_t spent = 0; spent <= 7 * NS_PER_SECOND; spent += NS_PER_SECOND / 2) {
        solver->two_phase_ns = spent;
        const cube_state cube = random_cube(3, &random);
        assert_usual_plan(solver, &cube);
        const int parts = manager->draft_parts;
        if (parts > 0) {
            rounds_with_a_draft++;
            progress_monitor monitor = monitor_start(&(solver_effort){.progress = refuse});
            CU_ASSERT_EQUAL(table_manager_make_frontier(manager, shared_table(TABLE_TWO_PHASE),
                                                        FRONTIER_PARTS, &monitor),
                            RUBIK_CANCELLED);
            CU_ASSERT_EQUAL(manager->draft_parts, parts);
        }
    }
    CU_ASSERT(rounds_with_a_draft > 1);
    const void *frontier = table_manager_borrow(manager, TABLE_FRONTIER);
    REQUIRE(frontier != NULL);
    CU_ASSERT(memcmp(frontier, shared_table(TABLE_FRONTIER), sizeof(frontier_table)) == 0);
    rubik_solver_destroy(solver);
}

SUITE(TEST(only_a_near_cube_needs_the_optimal_tables),
      TEST(the_frontier_is_made_a_little_at_a_time))
