#include "core/base/array.h"
#include "core/platform/sandbox.h"
#include "core/solver/asking.h"
#include "core/text/public_cube.h"
#include "support/suite.h"

#include <pthread.h>
#include <string.h>

enum { TASKS = 5000, USERS = 4 };

typedef struct {
    atomic_int done[TASKS];
    pthread_t caller;
    atomic_bool on_caller;
} tally;

static void count_tasks(void *context, pool_worker *worker) {
    tally *counts = context;
    if (pthread_equal(pthread_self(), counts->caller)) {
        counts->on_caller = true;
    }
    for (uint64_t task = 0; pool_take_task(worker, &task);) {
        counts->done[task]++;
    }
}

static void a_pool_does_each_task_once_across_pauses(void) {
    for (int low = 0; low < 2; low++) {
        tally counts = {.caller = pthread_self()};
        progress_monitor monitor =
            monitor_start(&(solver_effort){.threads = 3, .low_priority = low});
        pool_job job = {count_tasks, &counts, .end = TASKS, .pause_ns = 1};
        REQUIRE(pool_run(&job, &monitor) == RUBIK_OK);
        CU_ASSERT_EQUAL(job.next, 3);
        job.pause_ns = 0;
        REQUIRE(pool_run(&job, &monitor) == RUBIK_OK);
        REQUIRE(job.next == TASKS);
        for (int task = 0; task < TASKS; task++) {
            REQUIRE(counts.done[task] == 1);
        }
        CU_ASSERT_EQUAL(counts.on_caller, !low); /* its priority could never be raised again */
    }
}

static void hang_on_task_seven(void *context, pool_worker *worker) {
    for (uint64_t task = 0; pool_take_task(worker, &task);) {
        while (task == 7 && pool_poll(worker)) {
            *(atomic_bool *)context = true;
        }
    }
}

static bool until_set(void *context, const rubik_progress *progress) {
    (void)progress;
    return !*(atomic_bool *)context;
}

static void a_cancelled_pool_remembers_the_task_it_dropped(void) {
    atomic_bool hanging = false;
    progress_monitor monitor =
        monitor_start(&(solver_effort){.threads = 2, .progress = until_set, .context = &hanging});
    pool_job job = {hang_on_task_seven, &hanging, .end = TASKS};
    CU_ASSERT_EQUAL(pool_run(&job, &monitor), RUBIK_CANCELLED);
    CU_ASSERT(job.next == 7);
    CU_ASSERT(monitor.cancelled);
}

/* CUnit is for one thread, so each of these only reports whether all went well. */
typedef struct {
    rubik_solver *solver;
    cube_state cube;
    pthread_t thread;
    int number;
    bool right;
} solver_user;

static void *use_solver(void *argument) {
    solver_user *user = argument;
    const solver_request request = {.may_make = true,
                                    .effort = {.threads = 2, .low_priority = user->number == 1}};
    random_source random = {(uint64_t)user->number};
    cube_plan plan = {0};
    user->right = solver_search(user->solver, &user->cube, &request, &plan, NULL) == RUBIK_OK &&
                  plan.length == 12 && plan_solves(&user->cube, &plan) &&
                  solver_scramble(user->solver, 3, &random, &plan, NULL) == RUBIK_OK;
    solver_trim(user->solver);
    return NULL;
}

static void threads_share_one_solver_and_solvers_share_one_cache(void) {
    const sandbox_text folder = sandbox_enter();
    rubik_solver *solvers[2] = {small_solver(".", NULL), small_solver(".", NULL)};
    solvers[0]->optimal_ns = NS_PER_SECOND; /* so that it wants the default table */
    solver_user users[USERS];
    for (int i = 0; i < USERS; i++) {
        users[i] = (solver_user){solvers[0], known_cube_at(12), .number = i};
        REQUIRE(pthread_create(&users[i].thread, NULL, use_solver, &users[i]) == 0);
    }
    for (int i = 0; i < 2; i++) {
        progress_monitor monitor = monitor_start(&(solver_effort){0});
        CU_ASSERT_EQUAL(
            table_manager_build(&solvers[1 - i]->manager, TABLE_DEFAULT_PRUNING, &monitor, NULL),
            RUBIK_OK);
    }
    for (int i = 0; i < USERS; i++) {
        pthread_join(users[i].thread, NULL);
        CU_ASSERT(users[i].right);
    }
    for (table_id id = 0; id < TABLE_COUNT; id++) {
        CU_ASSERT_EQUAL(solvers[0]->manager.slots[id].users, 0);
    }
    random_source random = {9};
    const cube_state far = random_cube(3, &random);
    cube_plan plan;
    const solver_request request = {.time_ms = 100, .effort.threads = 3};
    CU_ASSERT(solver_search(solvers[0], &far, &request, &plan, NULL) == RUBIK_OK);
    CU_ASSERT(plan_solves(&far, &plan));
    rubik_solver_destroy(solvers[0]);
    rubik_solver_destroy(solvers[1]);
    sandbox_leave(&folder);
}

static const rubik_solve_options problems[] = {
    {.goal = "xcross", .colours = "white red"}, {.goal = "eoline"},
    {.moves = "R U", .optimal = true},          {.goal = "block223", .optimal = true},
    {.goal = "cross", .moves = "R U F D"},      {.goal = "eo", .metric = RUBIK_METRIC_QTM}};

typedef struct {
    rubik_solver *solver;
    rubik_cube cube;
    pthread_t thread;
    int number;
    int lengths[COUNT_OF(problems)]; /* -1 for a failure */
} goal_user;

static void *solve_goals(void *argument) {
    goal_user *user = argument;
    for (size_t i = 0; i < COUNT_OF(problems); i++) {
        const size_t index = (i + (size_t)user->number / 2) % COUNT_OF(problems);
        rubik_solve_options options = problems[index];
        options.struct_size = sizeof options;
        options.threads = 2;
        rubik_solution *solution = NULL;
        const bool is_solved =
            rubik_solve(user->solver, &user->cube, &options, &solution, NULL) == RUBIK_OK;
        user->lengths[index] = is_solved ? rubik_solution_length(solution) : -1;
        rubik_solution_destroy(solution);
        solver_trim(user->solver);
    }
    return NULL;
}

static void threads_share_the_steps_of_goals(void) {
    random_source random = {10};
    const cube_state cube = cube_mixed(cube_fresh(3), "R U", 60, &random);
    rubik_solver *solver = small_solver(NULL, NULL);
    goal_user users[USERS];
    for (int i = 0; i < USERS; i++) {
        users[i] = (goal_user){solver, cube_to_public(&cube, scheme_western()), .number = i};
        REQUIRE(pthread_create(&users[i].thread, NULL, solve_goals, &users[i]) == 0);
    }
    for (int i = 0; i < USERS; i++) {
        pthread_join(users[i].thread, NULL);
    }
    for (size_t index = 0; index < COUNT_OF(problems); index++) {
        const solver_answer alone = ask(&cube, problems[index]);
        REQUIRE(alone.optimal);
        for (int i = 0; i < USERS; i++) {
            CU_ASSERT_EQUAL(users[i].lengths[index], alone.length);
        }
    }
    rubik_solver_destroy(solver);
}

static void threads_make_the_same_pruning_table_as_one(void) {
    system_memory memory[2];
    for (int i = 0; i < 2; i++) {
        progress_monitor monitor = monitor_start(&(solver_effort){.threads = 1 + 2 * i});
        REQUIRE(system_memory_allocate(4 << 20, &memory[i]) == 0);
        REQUIRE(pruning_make(memory[i].data, memory[i].size, (pruning_shape){8, 6, 1, 1},
                             &shared_solver()->group, &monitor) == RUBIK_OK);
    }
    CU_ASSERT(memcmp(memory[0].data, memory[1].data, memory[0].size) == 0);
    system_memory_free(&memory[0]);
    system_memory_free(&memory[1]);
}

SUITE(TEST(a_pool_does_each_task_once_across_pauses),
      TEST(a_cancelled_pool_remembers_the_task_it_dropped),
      TEST(threads_share_one_solver_and_solvers_share_one_cache),
      TEST(threads_share_the_steps_of_goals), TEST(threads_make_the_same_pruning_table_as_one))
