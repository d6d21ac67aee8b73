/* Cubes from 4x4 to 7x7. The tests are in one program, so that the tables are made once. */
#include "core/cube/algorithm.h"
#include "core/cube/legality.h"
#include "core/cube/orientation.h"
#include "core/solver/big/edge_orders.h"
#include "core/solver/big/phase_tables.h"
#include "core/solver/big/slot_sets.h"
#include "core/solver/big_scramble.h"
#include "core/solver/solving.h"
#include "core/solver/twophase/two_phase.h"
#include "support/cubes.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

static const solver_request first_plan = {.target_length = PLAN_MAX_MOVES};

static cube_plan solved_by(const cube_state *cube, const solver_request *request) {
    cube_plan plan;
    REQUIRE(solver_search(shared_solver(), cube, request, &plan, NULL) == RUBIK_OK);
    CU_ASSERT(plan_solves(cube, &plan));
    CU_ASSERT_EQUAL(moves_length(plan.moves, (size_t)plan.length), (size_t)plan.length);
    CU_ASSERT(plan.lower_bound <= plan.length);
    return plan;
}

static cube_state scrambled_by(int size, const cube_plan *scramble) {
    cube_state cube = cube_fresh(size);
    cube_apply_all(&cube, scramble->moves, (size_t)scramble->length);
    return cube;
}

/* ---- Tables ---- */

static void each_table_has_just_the_room_that_it_needs(void) {
    for (table_id id = TABLE_4X4; id < TABLE_COUNT; id++) {
        const phase_family family =
            id == TABLE_LARGER_5X5 ? PHASES_5X5 : (phase_family)(id - TABLE_4X4);
        CU_ASSERT_EQUAL(table_specs[id].bytes >> 20, (phase_table_bytes(family) >> 20) + 1);
    }
}

/* If this fails, files that users have would be misread: raise the table's version, and that of the
 * larger one with the 5x5's. Then renew the sum. */
static void a_version_always_means_the_same_bytes(void) {
    static const struct {
        uint32_t version;
        uint64_t sum;
    } known[PHASE_FAMILY_COUNT] = {
        {1, 0x5D8A6BC6322A6A9B}, {1, 0x5773D954447B52F1}, {1, 0xBFF5A46062549F52}};
    for (int family = 0; family < PHASE_FAMILY_COUNT; family++) {
        const table_spec *spec = &table_specs[TABLE_4X4 + family];
        const uint64_t *words = shared_table((table_id)(TABLE_4X4 + family));
        uint64_t sum = 0;
        for (size_t i = 0; i < spec->bytes / sizeof *words; i++) {
            sum = sum * 3 + words[i];
        }
        CU_ASSERT_EQUAL(spec->version, known[family].version);
        CU_ASSERT_EQUAL(sum, known[family].sum);
    }
}

/* The choices of a phase, read all at once, are those that are read one by one. */
static void check_choices(const phase_spec *phase, const pattern_db *db, piece_source source) {
    const big_coordinate *last = &db->coordinates[db->coordinate_count - 1];
    uint32_t all[FLIP_CHOICES] = {0};
    if (phase->edges == EDGES_ANY_FLIPS) {
        slot_set_read_flips(last, &source, all);
        for (unsigned choice = 0; choice < FLIP_CHOICES; choice += 97) {
            source.flipped = choice | (unsigned)__builtin_parity(choice) * FLIP_CHOICES;
            CU_ASSERT_EQUAL(all[choice], last->spec->kind->read(last, &source));
        }
    } else if (last->spec->kind == &four_pairs_kind) {
        four_pairs_read_all(last, &source, all);
        CU_ASSERT_EQUAL(all[FOUR_PLACES - 1], pattern_read(db, &source));
    }
}

static void every_index_follows_the_cube(void) {
    static big_geometry geometry;
    big_geometry_init(&geometry);
    random_source random = {1};
    for (const phase_spec *phase = big_phases; phase < big_phases + big_phase_count; phase++) {
        static beam_rules rules;
        phase_table_rules(phase, shared_table((table_id)(TABLE_4X4 + phase->family)), &rules);
        for (int term = 0; term < rules.term_count; term++) {
            const pattern_db *db = &rules.terms[term].db;
            big_cube cube = big_cube_solved();
            const piece_source source = {&geometry, &cube, PART_OUTER, 0};
            CU_ASSERT(db->count == 0
                          ? db->coordinate_count == 1
                          : *pattern_entry(db, pattern_read(db, &source)) == ESTIMATE_GOAL);
            for (int step = 0; step < 200; step++) {
                uint32_t next[BLOCK_TURNS];
                pattern_step(db, pattern_read(db, &source), next);
                const uint32_t turn = random_below(&random, (uint32_t)rules.turn_count);
                big_cube_turn(&geometry, &cube, CUBE_MAX_SIZE, rules.turns[turn]);
                REQUIRE(next[turn] == pattern_read(db, &source));
            }
            check_choices(phase, db, source);
        }
    }
}

/* ---- Solving ---- */

static void random_cubes_are_solved_in_any_colours_and_held_any_way(void) {
    static const int longest[] = {[4] = 55, [5] = 130, [6] = 200, [7] = 300};
    static const uint8_t mirrored[FACE_COUNT] = {FACE_F, FACE_U, FACE_B, FACE_L, FACE_R, FACE_D};
    random_source random = {2};
    for (int size = BIG_CUBE_SIZE; size <= CUBE_MAX_SIZE; size++) {
        for (int i = 0; i < (size == 4 ? 8 : 2); i++) {
            cube_state cube = big_random_cube(size, &random);
            cube = cube_held(cube, (int)random_below(&random, ORIENTATION_COUNT));
            for (int sticker = 0; i % 2 == 1 && sticker < sticker_count(size); sticker++) {
                cube.stickers[sticker] = mirrored[cube.stickers[sticker]];
            }
            const cube_plan plan = solved_by(&cube, &first_plan);
            CU_ASSERT(plan.length <= longest[size]);
            CU_ASSERT(plan.lower_bound > BIG_EXACT_DISTANCE);
        }
    }
}

static void a_cube_that_is_reduced_needs_only_face_turns(void) {
    for (int size = BIG_CUBE_SIZE; size <= CUBE_MAX_SIZE; size++) {
        const cube_state cube = cube_after(cube_fresh(size), "R U F' D2 L B' U2 R' F D' x");
        const cube_plan plan = solved_by(&cube, &first_plan);
        CU_ASSERT(plan.length <= GODS_NUMBER);
        for (int i = 0; i < plan.length; i++) {
            CU_ASSERT_EQUAL(move_kind_of(plan.moves[i]), MOVE_FACE);
        }
    }
}

static void a_3x3_with_endless_first_phases_is_given_up(void) {
    const cubies cube = cubies_named("R2 U2 F2 D2 L2 B2 U2 R2 F2 L2 D2");
    rubik_solver *solver = shared_solver();
    const two_phase_tools tools = {
        .group = &solver->group, .kernel = solver->kernel, .tables = shared_table(TABLE_TWO_PHASE)};
    two_phase_search search =
        two_phase_start(&solver->group, &cube, (two_phase_rules){.most_phase1_count = 100});
    progress_monitor monitor = monitor_start(&(solver_effort){0});
    while (!two_phase_is_exhausted(&search)) {
        REQUIRE(two_phase_advance(&search, &tools, 0, true, &monitor) == RUBIK_OK);
    }
    CU_ASSERT(search.is_flooded);
    CU_ASSERT(search.length <= ENDGAME_DEPTH + 2);
}

static void two_wings_alone_can_be_exchanged(void) {
    for (int size = BIG_CUBE_SIZE; size <= CUBE_MAX_SIZE; size++) {
        cube_state cube = cube_fresh(size);
        for (int i = 0; i < 2; i++) {
            const int column = i == 0 ? 1 : size - 2;
            cube.stickers[sticker_index(size, FACE_U, size - 1, column)] = FACE_F;
            cube.stickers[sticker_index(size, FACE_F, 0, column)] = FACE_U;
        }
        CU_ASSERT(solved_by(&cube, &first_plan).length > BIG_EXACT_DISTANCE);
    }
}

static void a_near_cube_gets_a_shortest_plan(void) {
    random_source random = {3};
    const solver_request proof = {.prove_shortest = true};
    for (int size = BIG_CUBE_SIZE; size <= CUBE_MAX_SIZE; size++) {
        for (size_t most = 0; most <= BIG_EXACT_DISTANCE; most++) {
            cube_state cube = cube_fresh(size);
            size_t made = 0;
            while (made < most) {
                const cube_move move = any_move(size, &random);
                if (made + (size_t)move_length(move) <= most) {
                    made += (size_t)move_length(move);
                    cube_apply(&cube, move);
                }
            }
            const cube_plan plan = solved_by(&cube, &proof);
            CU_ASSERT((size_t)plan.length <= most);
            CU_ASSERT(plan_is_shortest(&plan));
        }
    }
    const cube_state cancelling = cube_after(cube_fresh(4), "r l' U");
    CU_ASSERT_EQUAL(solved_by(&cancelling, &proof).length, 1);
}

typedef struct {
    int count, length;
    int stop_after; /* plans */
} plan_log;

static void log_plan(void *context, const cube_plan *plan) {
    plan_log *log = context;
    CU_ASSERT(plan->length < log->length);
    log->length = plan->length;
    log->count++;
}

static bool wants_more(void *context, const rubik_progress *progress) {
    (void)progress;
    return ((const plan_log *)context)->count < ((const plan_log *)context)->stop_after;
}

static void a_search_goes_on_to_shorter_plans_until_it_is_stopped(void) {
    const cube_state cube = big_random_cube(5, &(random_source){4});
    plan_log log = {.length = PLAN_MAX_MOVES, .stop_after = 2};
    solver_request request = {.improved = log_plan,
                              .effort = {.progress = wants_more, .context = &log}};
    cube_plan plan;
    CU_ASSERT_EQUAL(solver_search(shared_solver(), &cube, &request, &plan, NULL), RUBIK_CANCELLED);
    CU_ASSERT_EQUAL(log.count, 2);

    const cube_plan hurried = solved_by(&cube, &(solver_request){.time_ms = 1});
    CU_ASSERT(hurried.length > log.length);
    CU_ASSERT(solved_by(&cube, &(solver_request){.target_length = log.length}).length <=
              log.length);
}

static void a_known_plan_is_kept_only_if_it_solves_the_cube(void) {
    cube_plan known;
    REQUIRE(solver_scramble(shared_solver(), 5, &(random_source){5}, &known, NULL) == RUBIK_OK);
    known.length = 12;
    const cube_state cube = scrambled_by(5, &known);
    const solver_request request = {.known = &known, .time_ms = 1};
    solved_by(&cube, &request);
    moves_invert(known.moves, (size_t)known.length);
    CU_ASSERT(solved_by(&cube, &request).length <= 12);
}

static void a_far_cube_cannot_be_proven(void) {
    const cube_state cube = big_random_cube(6, &(random_source){6});
    cube_plan plan;
    rubik_error error;
    CU_ASSERT_EQUAL(solver_search(shared_solver(), &cube, &(solver_request){.prove_shortest = true},
                                  &plan, &error),
                    RUBIK_LIMIT_NOT_MET);
    ASSERT_CONTAINS(error.message, "only within 6 turns");
}

static int length_between(const cube_state *cube, const cube_state *target) {
    static goal_plan plan;
    const cube_problem problem = {.target = *target};
    REQUIRE(solver_reach(shared_solver(), cube, &problem,
                         &(goal_request){.target_length = GOAL_PLAN_MAX_MOVES}, &plan,
                         NULL) == RUBIK_OK);
    cube_state end = *cube;
    cube_apply_all(&end, plan.moves, (size_t)plan.count);
    CU_ASSERT(cube_equal(&end, target));
    CU_ASSERT_EQUAL(moves_length(plan.moves, (size_t)plan.count), (size_t)plan.length);
    return plan.length;
}

static void any_cube_can_be_a_target(void) {
    random_source random = {7};
    for (int size = 4; size <= 5; size++) {
        const cube_state plain = cube_after(cube_fresh(size), "R U F' y");
        const cube_state mixed = cube_held(big_random_cube(size, &random), 9);
        const cube_state other = big_random_cube(size, &random);
        const cube_state near = cube_after(mixed, "r U2 f' z");
        length_between(&mixed, &plain);
        length_between(&plain, &mixed);
        length_between(&mixed, &other);
        CU_ASSERT_EQUAL(length_between(&mixed, &near), 3);
    }
}

/* ---- Scrambles ---- */

static void scrambles_are_the_wcas(void) {
    for (int size = BIG_CUBE_SIZE; size <= CUBE_MAX_SIZE; size++) {
        cube_plan scramble;
        cube_plan again;
        REQUIRE(solver_scramble(shared_solver(), size, &(random_source){8}, &scramble, NULL) ==
                RUBIK_OK);
        REQUIRE(solver_scramble(shared_solver(), size, &(random_source){8}, &again, NULL) ==
                RUBIK_OK);
        CU_ASSERT(memcmp(scramble.moves, again.moves, (size_t)again.length * sizeof(cube_move)) ==
                  0);
        CU_ASSERT(size == 4 ? scramble.length >= 35 : scramble.length == 20 * (size - 2));
        CU_ASSERT_EQUAL(moves_simplify(again.moves, (size_t)again.length), (size_t)scramble.length);
    }
}

/* Each wing's colour is as likely as any other, and half of the cubes have each parity. */
static void random_cubes_are_legal_and_even_handed(void) {
    enum { CUBES = 600 };
    random_source random = {9};
    int counts[FACE_COUNT] = {0};
    int odd = 0;
    for (int i = 0; i < CUBES; i++) {
        const cube_state cube = big_random_cube(BIG_CUBE_SIZE + i % 4, &random);
        REQUIRE(cube_is_legal(&cube));
        counts[cube.stickers[1]]++;
        const big_cube pieces = big_cube_of(&cube);
        odd += permutation_is_odd(pieces.pieces[BIG_WINGS], ORBIT_SLOTS);
    }
    for (int value = 0; value < FACE_COUNT; value++) {
        CU_ASSERT(abs(counts[value] - CUBES / FACE_COUNT) < 35);
    }
    CU_ASSERT(abs(odd - CUBES / 2) < 45);
}

static void an_exact_scramble_is_a_shortest_way(void) {
    random_source random = {10};
    for (int distance = 1; distance <= BIG_EXACT_DISTANCE; distance++) {
        const int size = distance % 2 == 0 ? 4 : 7;
        cube_plan scramble;
        REQUIRE(solver_scramble_exactly(shared_solver(), size, distance, &random, &scramble,
                                        NULL) == RUBIK_OK);
        const cube_state cube = scrambled_by(size, &scramble);
        CU_ASSERT_EQUAL(solved_by(&cube, &first_plan).length, distance);
    }
}

SUITE(TEST(each_table_has_just_the_room_that_it_needs), TEST(a_version_always_means_the_same_bytes),
      TEST(every_index_follows_the_cube),
      TEST(random_cubes_are_solved_in_any_colours_and_held_any_way),
      TEST(a_cube_that_is_reduced_needs_only_face_turns),
      TEST(a_3x3_with_endless_first_phases_is_given_up), TEST(two_wings_alone_can_be_exchanged),
      TEST(a_near_cube_gets_a_shortest_plan),
      TEST(a_search_goes_on_to_shorter_plans_until_it_is_stopped),
      TEST(a_known_plan_is_kept_only_if_it_solves_the_cube), TEST(a_far_cube_cannot_be_proven),
      TEST(any_cube_can_be_a_target), TEST(scrambles_are_the_wcas),
      TEST(random_cubes_are_legal_and_even_handed), TEST(an_exact_scramble_is_a_shortest_way))
