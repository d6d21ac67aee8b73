/* Too little memory, and threads that cannot start. The linker sends those calls here. */
#include "core/base/array.h"
#include "core/solver/asking.h"
#include "core/text/public_cube.h"
#include "support/cubes.h"
#include "support/suite.h"

#include <errno.h>
#include <pthread.h>

/* How many more allocations succeed before one fails; negative for all. */
static atomic_int allocations_left = -1;
static int threads_refused;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
int __wrap_pthread_create(const pthread_t *thread, const pthread_attr_t *attributes,
                          void *(*run)(void *), void *argument);

static bool may_allocate(void) {
    return allocations_left < 0 || allocations_left-- != 0;
}

void *__wrap_malloc(size_t size) {
    return may_allocate() ? __real_malloc(size) : NULL;
}

void *__wrap_calloc(size_t count, size_t size) {
    return may_allocate() ? __real_calloc(count, size) : NULL;
}

int __wrap_pthread_create(const pthread_t *thread, const pthread_attr_t *attributes,
                          void *(*run)(void *), void *argument) {
    (void)thread;
    (void)attributes;
    (void)run;
    (void)argument;
    threads_refused++;
    return EAGAIN;
}
/* NOLINTEND(bugprone-reserved-identifier) */

/* A search at low priority starts no thread in its first 30 ms, and could be over by then. */
static void wait_until_threads_are_wanted(void *context, const cube_plan *plan) {
    (void)context;
    (void)plan;
    system_sleep_ms(40);
}

static void with_no_threads_the_caller_does_the_work(void) {
    const cube_state cube = known_cube_at(14);
    rubik_solver *solver = small_solver(NULL, NULL);
    for (int low = 0; low < 2; low++) {
        threads_refused = 0;
        const solver_request request = {.improved = wait_until_threads_are_wanted,
                                        .effort = {.threads = 4, .low_priority = low}};
        cube_plan plan;
        REQUIRE(solver_search(solver, &cube, &request, &plan, NULL) == RUBIK_OK);
        CU_ASSERT(plan.length == 14);
        CU_ASSERT(plan_is_shortest(&plan));
        CU_ASSERT(threads_refused > 0);
    }
    rubik_solver_destroy(solver);
}

static void any_allocation_for_a_big_cube_may_fail(void) {
    const cube_state cube = cube_after(cube_fresh(4), "R U F' r2 D L2 B u2 R' F2 D");
    const solver_request request = {.target_length = PLAN_MAX_MOVES, .effort.threads = 1};
    cube_plan plan;
    REQUIRE(solver_search(shared_solver(), &cube, &request, &plan, NULL) == RUBIK_OK);
    int failures = 0;
    rubik_status status = RUBIK_NO_MEMORY;
    for (; status == RUBIK_NO_MEMORY; failures++) {
        allocations_left = failures;
        status = solver_search(shared_solver(), &cube, &request, &plan, NULL);
        allocations_left = -1;
    }
    CU_ASSERT_EQUAL(status, RUBIK_OK);
    CU_ASSERT(failures > 3);
    CU_ASSERT(plan_solves(&cube, &plan));
}

/* Each allocation fails in turn, until the solve needs no more. Returns its length. */
static int solve_despite_failures(const cube_state *state, rubik_solve_options options) {
    const rubik_cube cube = cube_to_public(state, scheme_western());
    options.struct_size = sizeof options;
    options.threads = 1;
    rubik_solution *solution = NULL;
    int failures = 0;
    for (rubik_status status = RUBIK_NO_MEMORY; status != RUBIK_OK; failures++) {
        rubik_error error = {0};
        allocations_left = failures;
        status = rubik_solve(shared_solver(), &cube, &options, &solution, &error);
        allocations_left = -1;
        if (status != RUBIK_OK) {
            REQUIRE(status == RUBIK_NO_MEMORY);
            REQUIRE(solution == NULL);
            REQUIRE(error.message[0] != '\0');
        }
    }
    CU_ASSERT(failures > 3);
    const int length = rubik_solution_length(solution);
    rubik_solution_destroy(solution);
    return length;
}

static void any_allocation_of_a_solve_may_fail(void) {
    const cube_state near = known_cube_at(8);
    (void)shared_table(TABLE_SMALL_PRUNING);
    (void)shared_table(TABLE_NEAR_CUBES);
    CU_ASSERT_EQUAL(solve_despite_failures(&near, (rubik_solve_options){0}), 8);
    CU_ASSERT(
        solve_despite_failures(&near, (rubik_solve_options){.method = RUBIK_METHOD_BEGINNER}) >= 8);
}

/* A failure must leave no half-made step behind for the next search to trust. */
static void any_allocation_for_a_goal_may_fail(void) {
    random_source random = {1};
    const cube_state cube = cube_mixed(cube_fresh(3), "R U F", 9, &random);
    const rubik_solve_options problems[] = {{.goal = "cross", .colours = "any"},
                                            {.goal = "xcross", .metric = RUBIK_METRIC_QTM},
                                            {.goal = "htr", .optimal = true},
                                            {.moves = "R U F", .optimal = true}};
    rubik_solver *undisturbed = small_solver(NULL, NULL);
    for (size_t i = 0; i < COUNT_OF(problems); i++) {
        CU_ASSERT_EQUAL(solve_despite_failures(&cube, problems[i]),
                        ask_solver(undisturbed, &cube, problems[i]).length);
    }
    rubik_solver_destroy(undisturbed);
}

static void a_table_that_ran_out_of_memory_can_be_made_later(void) {
    rubik_solver *solver = small_solver(NULL, NULL);
    const struct {
        table_id id;
        int successes;
    } faults[] = {
        {TABLE_POCKET, 0}, {TABLE_TWO_PHASE, 0}, {TABLE_TWO_PHASE, 1}, {TABLE_SMALL_PRUNING, 0}};
    progress_monitor monitor = monitor_start(&(solver_effort){0});
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        allocations_left = faults[i].successes;
        CU_ASSERT_EQUAL(table_manager_build(&solver->manager, faults[i].id, &monitor, NULL),
                        RUBIK_NO_MEMORY);
        allocations_left = -1;
    }
    CU_ASSERT_EQUAL(table_manager_build(&solver->manager, TABLE_SMALL_PRUNING, &monitor, NULL),
                    RUBIK_OK);
    rubik_solver_destroy(solver);

    allocations_left = 0;
    CU_ASSERT_EQUAL(rubik_solver_create(NULL, &solver, NULL), RUBIK_NO_MEMORY);
}

static void a_table_too_large_for_the_machine_is_done_without(void) {
    message_log log = {""};
    rubik_solver *solver = small_solver(NULL, &log);
    solver->manager.specs[TABLE_DEFAULT_PRUNING].scratch_bytes = SIZE_MAX / 4;
    solver->optimal_ns = NS_PER_SECOND;
    const cube_state cube = known_cube_at(13);
    cube_plan plan;
    REQUIRE(solver_search(solver, &cube, &(solver_request){.may_make = true}, &plan, NULL) ==
            RUBIK_OK);
    CU_ASSERT(plan.length == 13);
    CU_ASSERT(plan_is_shortest(&plan));
    ASSERT_CONTAINS(log.text, "of memory, which is not free; going on without it");
    progress_monitor monitor = monitor_start(&(solver_effort){0});
    CU_ASSERT_EQUAL(table_manager_build(&solver->manager, TABLE_DEFAULT_PRUNING, &monitor, NULL),
                    RUBIK_NO_MEMORY);
    rubik_solver_destroy(solver);
}

SUITE(TEST(with_no_threads_the_caller_does_the_work), TEST(any_allocation_of_a_solve_may_fail),
      TEST(any_allocation_for_a_goal_may_fail), TEST(any_allocation_for_a_big_cube_may_fail),
      TEST(a_table_that_ran_out_of_memory_can_be_made_later),
      TEST(a_table_too_large_for_the_machine_is_done_without))
