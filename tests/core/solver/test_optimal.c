#include "core/cube/legality.h"
#include "core/platform/system.h"
#include "core/solver/optimal/meeting.h"
#include "core/solver/solving.h"
#include "support/suite.h"

#include <stdlib.h>

enum { SMALL = 320 << 10, MEETINGS = 200 };

static int bound_of(const pruning_table *pruning, const cubies *cube) {
    return pruning_bound(pruning, pruning_locate(pruning, coset_of(&pruning->cosets, cube)));
}

static bool is_farther(const pruning_table *pruning, const cubies *cube, int distance) {
    return bound_of(pruning, cube) > distance ||
           (distance <= NEAR_CUBES_DEPTH &&
            !bloom_has(near_cubes_filter(shared_table(TABLE_NEAR_CUBES)), near_cubes_key(cube)));
}

/* The reference: IDA* as a textbook has it. With no table it tries everything. */
static bool solvable_within(const pruning_table *pruning, const cubies *cube, int left,
                            int last_face) {
    const cubies solved = cubies_solved();
    if (cubies_equal(cube, &solved)) {
        return true;
    }
    if (left == 0 || (pruning != NULL && is_farther(pruning, cube, left))) {
        return false;
    }
    for (turn_set turns = turns_after(last_face); turns != 0;) {
        const int turn = pop_lowest_bit(&turns);
        const cubies next = cubies_product(cube, &shared_solver()->group.turns[turn]);
        if (solvable_within(pruning, &next, left - 1, turn_face(turn))) {
            return true;
        }
    }
    return false;
}

static int reference_length(const pruning_table *pruning, const cubies *cube) {
    int length = 0;
    while (!solvable_within(pruning, cube, length, NO_FACE)) {
        length++;
    }
    return length;
}

/* A pause that is always due makes it stop after every task. */
static cube_proof prove(const cubies *cube, const pruning_table *pruning,
                        const solver_kernel *kernel, int64_t pause_ns) {
    const proof_tools tools = {&shared_solver()->group, kernel, pruning,
                               shared_table(TABLE_NEAR_CUBES)};
    progress_monitor monitor = monitor_start(&(solver_effort){0});
    cube_proof proof = {.cube = *cube, .lower_bound = 0};
    while (!proof.solved) {
        REQUIRE(proof.lower_bound <= GODS_NUMBER);
        REQUIRE(proof_advance(&proof, &tools, pause_ns, true, &monitor) == RUBIK_OK);
    }
    CU_ASSERT(turns_solve(cube, &proof.solution));
    CU_ASSERT_EQUAL(proof.solution.length, proof.lower_bound);
    return proof;
}

/* Walks that favour two axes and half turns reach the cosets that have symmetries of their own. */
static turn_list narrow_walk(int length, random_source *random) {
    const uint32_t faces = 1 + random_below(random, 63);
    turn_list turns = {0};
    for (int tries = 0; turns.length < length && tries < 200; tries++) {
        const int face = (int)random_below(random, FACE_COUNT);
        const int quarters = faces >> face & 1 ? 1 + (int)random_below(random, 3) : 2;
        turn_list_push(&turns, turn_of(face, quarters));
    }
    return turns;
}

static void check_bounds(const pruning_table *pruning, int walks) {
    random_source random = {1};
    int exact = 0;
    for (int i = 0; i < walks; i++) {
        const int length = i % ((int)pruning->depth + 2);
        const turn_list turns =
            i / 16 % 2 ? narrow_walk(length, &random) : random_turns(length, &random);
        const cubies cube = cubies_after(&turns);
        const int bound = bound_of(pruning, &cube);
        REQUIRE(bound <= turns.length);
        exact += bound == turns.length;
    }
    CU_ASSERT(exact > walks / 3); /* and so the bounds are worth having */
}

static void no_bound_exceeds_a_walk(void) {
    check_bounds(shared_table(TABLE_SMALL_PRUNING), 200000);
    /* The largest table is made as this one is: three turns on from the last list. */
    pruning_table *pruning = pruning_of_shape((pruning_shape){5, 2, 3, 2}, SMALL);
    check_bounds(pruning, 50000);
    free(pruning);
}

static void a_bound_ignores_symmetry_and_earlier_half_turns(void) {
    const pruning_table *pruning = shared_table(TABLE_SMALL_PRUNING);
    const cube_group *group = &shared_solver()->group;
    random_source random = {2};
    for (int i = 0; i < 20000; i++) {
        const turn_list turns = narrow_walk(i % 8, &random);
        const cubies cube = cubies_after(&turns);
        const cubies image = group_conjugate(&group->symmetries[i % SYMMETRY_COUNT], &cube);
        const cubies later = cubies_product(&group->turns[turn_of(i % FACE_COUNT, 2)], &cube);
        REQUIRE(bound_of(pruning, &image) <= turns.length);
        REQUIRE(bound_of(pruning, &later) == bound_of(pruning, &cube));
    }
}

static void lengths_match_a_search_with_no_table(void) {
    pruning_table *weak = pruning_of_shape((pruning_shape){3, 2, 1, 1}, SMALL);
    random_source random = {3};
    for (int i = 0; i < 60; i++) {
        const turn_list turns = narrow_walk(i % 6, &random);
        const cubies cube = cubies_after(&turns);
        CU_ASSERT_EQUAL(prove(&cube, weak, shared_solver()->kernel, 0).solution.length,
                        reference_length(NULL, &cube));
    }
    free(weak);
}

static void lengths_match_the_reference_with_both_kernels(void) {
    const pruning_table *pruning = shared_table(TABLE_SMALL_PRUNING);
    random_source random = {4};
    for (int i = 0; i < 240; i++) {
        const int length = 5 + i % 6;
        const turn_list turns =
            i / 6 % 2 ? narrow_walk(length - 1, &random) : random_turns(length, &random);
        const cubies cube = cubies_after(&turns);
        const cube_proof fast = prove(&cube, pruning, shared_solver()->kernel, 0);
        const cube_proof portable = prove(&cube, pruning, kernel_portable(), 0);
        CU_ASSERT_EQUAL(fast.solution.length, reference_length(pruning, &cube));
        CU_ASSERT(fast.solution.length == portable.solution.length);
        CU_ASSERT(fast.probes == portable.probes);
    }
}

typedef struct {
    meeting_plan plan;
    turn_list solution;
    bool solved;
} meeting_trial;

static void meet(void *context, pool_worker *worker) {
    meeting_trial *trial = context;
    uint64_t probes = 0;
    trial->solved = meeting_work(&trial->plan, worker, &trial->solution, &probes);
}

/* Whatever the planner would choose, the cube is solved at this length and this filter's depth. */
static void check_meeting(const pruning_table *pruning, const cubies *cube, int length, int depth) {
    const proof_tools tools = {&shared_solver()->group, shared_solver()->kernel, pruning,
                               shared_table(TABLE_NEAR_CUBES)};
    meeting_trial trial = {0};
    meeting_plan_init(&trial.plan, &tools, cube, length, depth);
    progress_monitor monitor = monitor_start(&(solver_effort){0});
    pool_job job = {meet, &trial, .end = CLASS_COUNT, .single_thread = true};
    REQUIRE(pool_run(&job, &monitor) == RUBIK_OK);
    REQUIRE(trial.solved);
    REQUIRE(trial.solution.length == length);
    REQUIRE(turns_solve(cube, &trial.solution));
}

/* Most of these cubes have one shortest solution, so an opening that is missed shows. Openings are
 * shorter than the lists, as long, and longer by a suffix of one or two turns. */
static void a_meeting_misses_no_opening(void) {
    pruning_table *weak = pruning_of_shape((pruning_shape){4, 3, 4, 2}, SMALL);
    random_source random = {6};
    for (int i = 0; i < MEETINGS; i++) {
        const int depth = 4 + i % 2;
        const int wanted = depth + 1 + (i % 16 == 0 ? 4 : i / 2 % 4);
        const turn_list turns =
            i % 3 ? narrow_walk(wanted, &random) : random_turns(wanted, &random);
        const cubies cube = cubies_after(&turns);
        const int length = reference_length(shared_table(TABLE_SMALL_PRUNING), &cube);
        if (length > depth) {
            check_meeting(weak, &cube, length, depth);
        }
    }
    free(weak);
}

static void a_meeting_finds_a_longer_solution_on_its_way(void) {
    const pruning_table *pruning = shared_table(TABLE_SMALL_PRUNING);
    const proof_tools tools = {&shared_solver()->group, shared_solver()->kernel, pruning,
                               shared_table(TABLE_NEAR_CUBES)};
    /* The seventh turn of its solution, which follows the opening, is a half turn. */
    const cubies cube = cubies_named("R U F' L D' B R' U2 F L' D B' R F");
    progress_monitor monitor = monitor_start(&(solver_effort){0});
    cube_proof proof = {cube, .lower_bound = 13, .wants_longer = true};
    REQUIRE(proof_advance(&proof, &tools, 0, true, &monitor) == RUBIK_OK);
    CU_ASSERT(!proof.solved);
    CU_ASSERT(proof.solution.length == 14);
    CU_ASSERT(turns_solve(&cube, &proof.solution));
    CU_ASSERT(proof.lower_bound == 13);
    CU_ASSERT(proof.next > 0);
    proof.wants_longer = false;
    REQUIRE(proof_advance(&proof, &tools, 0, true, &monitor) == RUBIK_OK);
    CU_ASSERT(!proof.solved);
    CU_ASSERT(proof.lower_bound == 14);
}

/* A meeting sees these through only some of the symmetries. */
static void symmetric_cubes_lose_no_solution(void) {
    static const char *const patterns[] = {
        "U2 D2 R2 L2 F2 B2",     "U D' R L' F B' U D'",    "R2 L2 U D' F2 B2 U D'",
        "U D R2 L2 U' D' F2 B2", "R L U2 R' L' F B U2 F'", "U D R L F B U D",
        "F2 B2 U D R2 L2 U D",   "R L F B R L F B",        "R L' U2 D2 R L' F2 B2"};
    pruning_table *weak = pruning_of_shape((pruning_shape){4, 3, 4, 2}, SMALL);
    const pruning_table *pruning = shared_table(TABLE_SMALL_PRUNING);
    for (size_t i = 0; i < sizeof patterns / sizeof *patterns; i++) {
        for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry += 11) {
            const cubies pattern = cubies_named(patterns[i]);
            const cubies cube =
                group_conjugate(&shared_solver()->group.symmetries[symmetry], &pattern);
            const int length = reference_length(pruning, &cube);
            check_meeting(weak, &cube, length, 4 + symmetry % 2);
        }
    }
    free(weak);
}

/* The table says nothing of these, so it is the near cubes that keep the search small. */
static void half_turn_cubes_are_not_searched_to_the_end(void) {
    const cubies cube = cubies_named("R2 U2 F2 L2 U2 B2 R2 D2 F2 R2");
    const cube_proof proof =
        prove(&cube, shared_table(TABLE_SMALL_PRUNING), shared_solver()->kernel, 0);
    CU_ASSERT(proof.solution.length <= 10);
    CU_ASSERT(proof.probes < 200000);
}

static void known_lengths_are_found_and_pausing_repeats_nothing(void) {
    known_cube cubes[MOST_KNOWN];
    const size_t count = read_known_cubes(cubes);
    CU_ASSERT(count > 40);
    for (size_t i = 0; i < count && cubes[i].length <= 13; i++) {
        cube_pieces pieces;
        REQUIRE(cube_check(&cubes[i].cube, &pieces).kind == FAULT_NONE);
        const cubies cube = cubies_from_pieces(&pieces);
        const pruning_table *pruning = shared_table(TABLE_SMALL_PRUNING);
        const cube_proof whole = prove(&cube, pruning, shared_solver()->kernel, 0);
        CU_ASSERT_EQUAL(whole.solution.length, cubes[i].length);
        CU_ASSERT_EQUAL(prove(&cube, pruning, shared_solver()->kernel, 1).probes, whole.probes);
    }
}

/* A checkpoint must stay true whatever comes next: another table, other threads, or a deadline that
 * falls inside a task.  A task that was skipped would show as a bound that is too high. */
static void prove_disturbed(const cubies *cube, int length, const pruning_table *const prunings[2],
                            random_source *random) {
    cube_proof proof = {.cube = *cube, .lower_bound = length - 1};
    for (int tried_weak = 0; !proof.solved;) {
        REQUIRE(proof.lower_bound <= length);
        const bool cut_short = proof.next > 0 && random_below(random, 2) == 0;
        /* The table changes once in each length, and its tasks are not the other's. */
        const bool is_late = proof.next > 20 || proof.shape.depth == (int)prunings[1]->depth;
        const bool is_weak = proof.next == 0 ? proof.lower_bound > tried_weak : !is_late;
        tried_weak = proof.lower_bound;
        const proof_tools tools = {&shared_solver()->group, shared_solver()->kernel,
                                   prunings[!is_weak], shared_table(TABLE_NEAR_CUBES)};
        progress_monitor monitor =
            monitor_start(&(solver_effort){.threads = 1 + (int)random_below(random, 2)});
        monitor.deadline_ns = cut_short ? system_clock_ns() + NS_PER_MS / 100 : 0;
        const rubik_status status = proof_advance(&proof, &tools, 1, false, &monitor);
        REQUIRE(status == RUBIK_OK || (cut_short && status == RUBIK_CANCELLED));
    }
    CU_ASSERT(turns_solve(cube, &proof.solution));
    CU_ASSERT_EQUAL(proof.solution.length, length);
}

static void a_disturbed_proof_skips_nothing(void) {
    pruning_table *weak = pruning_of_shape((pruning_shape){6, 5, 4, 2}, 4 * (size_t)SMALL);
    const pruning_table *const prunings[2] = {weak, shared_table(TABLE_SMALL_PRUNING)};
    random_source random = {5};
    const cube_state known = known_cube_at(13);
    cube_pieces pieces;
    REQUIRE(cube_check(&known, &pieces).kind == FAULT_NONE);
    const cubies cube = cubies_from_pieces(&pieces);
    /* Each image has its solution in another task. */
    for (int i = 0; i < SYMMETRY_COUNT; i += 11) {
        const cubies image = group_conjugate(&shared_solver()->group.symmetries[i], &cube);
        prove_disturbed(&image, 13, prunings, &random);
    }
    free(weak);
}

SUITE(TEST(no_bound_exceeds_a_walk), TEST(a_bound_ignores_symmetry_and_earlier_half_turns),
      TEST(lengths_match_a_search_with_no_table),
      TEST(lengths_match_the_reference_with_both_kernels), TEST(a_meeting_misses_no_opening),
      TEST(a_meeting_finds_a_longer_solution_on_its_way), TEST(symmetric_cubes_lose_no_solution),
      TEST(half_turn_cubes_are_not_searched_to_the_end),
      TEST(known_lengths_are_found_and_pausing_repeats_nothing),
      TEST(a_disturbed_proof_skips_nothing))
