#include "core/solver/solving.h"
#include "core/solver/twophase/two_phase.h"
#include "support/suite.h"

#include <string.h>

static two_phase_tools tools_with(bool frontier, const solver_kernel *kernel) {
    return (two_phase_tools){&shared_solver()->group, kernel, shared_table(TABLE_TWO_PHASE),
                             frontier ? shared_table(TABLE_FRONTIER) : NULL};
}

static turn_list shortened_to(const cubies *cube, int length, const two_phase_tools *tools) {
    progress_monitor monitor = monitor_start(&(solver_effort){0});
    two_phase_search search = two_phase_start(tools->group, cube, (two_phase_rules){0});
    while (search.best.length > length && !two_phase_is_exhausted(&search)) {
        const int before = search.best.length;
        REQUIRE(two_phase_advance(&search, tools, 0, true, &monitor) == RUBIK_OK);
        CU_ASSERT(search.best.length < before || two_phase_is_exhausted(&search));
        CU_ASSERT(turns_solve(cube, &search.best));
        CU_ASSERT(turn_list_is_canonical(&search.best));
    }
    return search.best;
}

static void random_cubes_get_the_same_twenty_moves_with_any_tools(void) {
    const two_phase_tools plain = tools_with(false, kernel_portable());
    const two_phase_tools fast = tools_with(true, shared_solver()->kernel);
    random_source random = {1};
    for (int i = 0; i < 100; i++) {
        const cubies cube = random_cubies(&random);
        const turn_list a = shortened_to(&cube, 20, &plain);
        const turn_list b = shortened_to(&cube, 20, &fast);
        CU_ASSERT(a.length <= 20);
        CU_ASSERT(a.length == b.length);
        CU_ASSERT(memcmp(a.turns, b.turns, (size_t)a.length) == 0);
    }
}

/* A walk is a first phase and a second, so a search that misses none finds one as short. */
static void no_short_solution_is_missed(void) {
    const two_phase_tools tools = tools_with(true, shared_solver()->kernel);
    random_source random = {2};
    for (int i = 0; i < 600; i++) {
        const turn_list turns = random_turns(i % 12, &random);
        const cubies cube = cubies_after(&turns);
        CU_ASSERT(shortened_to(&cube, turns.length, &tools).length <= turns.length);
    }
}

static bool is_within(const cubies *cube, int length) {
    const two_phase_tools tools = tools_with(false, shared_solver()->kernel);
    progress_monitor monitor = monitor_start(&(solver_effort){0});
    bool answer = false;
    REQUIRE(two_phase_is_within(&tools, cube, length, &monitor, &answer) == RUBIK_OK);
    return answer;
}

/* Walks of a few kinds of turn are the ones that pass through the subgroup, or keep a symmetry. */
static void no_near_cube_is_taken_for_a_far_one(void) {
    random_source random = {5};
    for (int i = 0; i < 5000; i++) {
        const turn_set some = (turn_set)random_next(&random) | 1U << 1 | 1U << (3 + i % 6);
        const int length = i % 3 == 0 ? i % 10 : 10;
        turn_list turns = {0};
        while (turns.length < length) {
            const int turn = (int)random_below(&random, TURN_COUNT);
            if (i % 4 == 0 || (some >> turn & 1) != 0) {
                turn_list_push(&turns, turn);
            }
        }
        const cubies cube = cubies_after(&turns);
        CU_ASSERT(is_within(&cube, length));
    }
    for (int i = 0; i < 100; i++) {
        const cubies cube = random_cubies(&random);
        CU_ASSERT(!is_within(&cube, 10));
    }
}

static void cubes_inside_the_subgroup_are_solved_there(void) {
    const two_phase_tools tools = tools_with(true, shared_solver()->kernel);
    random_source random = {3};
    for (int i = 0; i < 10; i++) {
        turn_list turns = {0};
        while (turns.length < 14) {
            const int turn = (int)random_below(&random, TURN_COUNT);
            turn_list_push(&turns, turn_face(turn) % 3 == 0 ? turn : turn_of(turn_face(turn), 2));
        }
        const cubies cube = cubies_after(&turns);
        CU_ASSERT(shortened_to(&cube, 14, &tools).length <= 14);
    }
}

typedef struct {
    const phase1_task *task;
    const phase1_tables *phase1;
    int count;
} first_phase_check;

static bool check_first_phase(void *context, const turn_list *turns) {
    first_phase_check *check = context;
    const cubies *single_turns = shared_solver()->group.turns;
    cubies cube = *check->task->cube;
    for (int i = 0; i < turns->length; i++) {
        const cubies *turn = &single_turns[turns->turns[i]];
        cube =
            i < check->task->premoves ? cubies_product(turn, &cube) : cubies_product(&cube, turn);
    }
    const cubies solved = cubies_solved();
    const phase1_state goal = phase1_state_of(check->phase1, &solved);
    const phase1_state end = phase1_state_of(check->phase1, &cube);
    CU_ASSERT(end.twist == 0);
    CU_ASSERT(end.flip == 0);
    CU_ASSERT(end.slice == goal.slice);
    CU_ASSERT_EQUAL(turns->length, check->task->length);
    check->count++;
    return true;
}

static void every_phase1_solution_ends_in_the_subgroup(void) {
    const two_phase_tools tools = tools_with(true, shared_solver()->kernel);
    random_source random = {4};
    const cubies cube = random_cubies(&random);
    for (int premoves = 0; premoves < 4; premoves++) {
        first_phase_check check = {.phase1 = &tools.tables->endgame.phase1};
        const phase1_task task = {&cube, 11, premoves, .found = check_first_phase,
                                  .context = &check};
        check.task = &task;
        phase1_search(&tools, &task);
        CU_ASSERT(check.count > 10);
    }
    CU_ASSERT_EQUAL(tools.tables->endgame.buckets[1 << ENDGAME_BUCKET_BITS], 1957810);
}

static void when_late_the_superflip_soon_has_a_solution(void) {
    const cubies superflip = cubies_named("U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2");
    const two_phase_tools tools = {.group = &shared_solver()->group,
                                   .kernel = shared_solver()->kernel,
                                   .tables = shared_table(TABLE_TWO_PHASE)};
    progress_monitor monitor = monitor_start(&(solver_effort){0});
    two_phase_search search =
        two_phase_start(tools.group, &superflip, (two_phase_rules){.hurry_ms = 10});
    search.begun_ns = system_clock_ns() - NS_PER_SECOND;
    REQUIRE(two_phase_advance(&search, &tools, 0, true, &monitor) == RUBIK_OK);
    CU_ASSERT(turns_solve(&superflip, &search.best));
    CU_ASSERT(search.tries < 20); /* first phases that failed */
}

SUITE(TEST(when_late_the_superflip_soon_has_a_solution),
      TEST(random_cubes_get_the_same_twenty_moves_with_any_tools),
      TEST(no_short_solution_is_missed), TEST(no_near_cube_is_taken_for_a_far_one),
      TEST(cubes_inside_the_subgroup_are_solved_there),
      TEST(every_phase1_solution_ends_in_the_subgroup))
