#include "core/solver/pocket.h"
#include "core/solver/solving.h"
#include "support/cubes.h"
#include "support/suite.h"

#include <string.h>

static void the_counts_by_distance_are_the_known_ones(void) {
    static const int known[] = {1,     9,      54,     321,     1847,   9992,
                                50136, 227536, 870072, 1887748, 623800, 2644};
    const pocket_table *table = shared_table(TABLE_POCKET);
    int counts[PLAN_MAX_MOVES + 1] = {0};
    for (int twist = 0; twist < POCKET_TWIST_COUNT; twist++) {
        cubies twists = cubies_solved();
        cubies_set_twist(&twists, twist);
        for (uint32_t perm = 0; perm < POCKET_PERM_COUNT; perm++) {
            cubies cube = twists;
            cubies_unrank(perm, CORNER_COUNT - 1, cube.at + FIRST_CORNER);
            for (int place = FIRST_CORNER; place < FIRST_CORNER + CORNER_COUNT; place++) {
                cube.at[place] |= twists.at[place] & (3 << ORIENTATION_SHIFT);
            }
            counts[pocket_solve(table, &cube).length]++;
        }
    }
    for (size_t distance = 0; distance < sizeof known / sizeof *known; distance++) {
        CU_ASSERT_EQUAL(counts[distance], known[distance]);
    }
}

static void a_2x2_is_solved_however_it_is_held(void) {
    random_source random = {1};
    for (int i = 0; i < 500; i++) {
        cube_state cube = cube_fresh(2);
        const int moves = i % 30;
        for (int made = 0; made < moves; made++) {
            cube_apply(&cube, any_move(2, &random));
        }
        cube_plan plan;
        REQUIRE(solver_search(shared_solver(), &cube, &(solver_request){0}, &plan, NULL) ==
                RUBIK_OK);
        CU_ASSERT(plan_solves(&cube, &plan));
        CU_ASSERT(plan_is_shortest(&plan));
        CU_ASSERT(plan.length <= moves);
        CU_ASSERT(plan.length <= 11);
    }
}

static void a_scramble_is_eleven_turns_of_r_u_and_f(void) {
    enum { SCRAMBLES = 3000 };
    random_source random = {3};
    int last_faces[FACE_COUNT] = {0};
    for (int i = 0; i < SCRAMBLES; i++) {
        cube_plan scramble;
        turn_list turns;
        REQUIRE(solver_scramble(shared_solver(), 2, &random, &scramble, NULL) == RUBIK_OK);
        REQUIRE(turn_list_from_plan(&scramble, &turns));
        REQUIRE(turns.length == 11);
        REQUIRE(turn_list_is_canonical(&turns));
        for (int made = 0; made < turns.length; made++) {
            REQUIRE(turns.turns[made] < POCKET_TURN_COUNT);
        }
        last_faces[turn_list_last_face(&turns)]++;
    }
    for (int face = 0; face < 3; face++) {
        CU_ASSERT(last_faces[face] > SCRAMBLES / 4);
    }
}

/* For each state, a bit for each face whose turn can be the last of a sequence that reaches it. */
typedef uint8_t last_face_row[POCKET_TWIST_COUNT];

static void add_a_turn(const pocket_table *table, last_face_row *before, last_face_row *after) {
    memset(after, 0, POCKET_PERM_COUNT * sizeof *after);
    for (int perm = 0; perm < POCKET_PERM_COUNT; perm++) {
        for (int turn = 0; turn < POCKET_TURN_COUNT; turn++) {
            const int face = 1 << turn_face(turn);
            uint8_t *row = after[table->perm_turns[perm][turn]];
            for (int twist = 0; twist < POCKET_TWIST_COUNT; twist++) {
                row[table->twist_turns[twist][turn]] |=
                    (uint8_t)((before[perm][twist] & ~face) != 0 ? face : 0);
            }
        }
    }
}

static void eleven_turns_reach_every_state(void) {
    static last_face_row reached[2][POCKET_PERM_COUNT];
    reached[0][0][0] = UINT8_MAX;
    for (int made = 0; made < POCKET_LONGEST; made++) {
        add_a_turn(shared_table(TABLE_POCKET), reached[made % 2], reached[(made + 1) % 2]);
    }
    CU_ASSERT_PTR_NULL(memchr(reached[POCKET_LONGEST % 2], 0, sizeof reached[0]));
}

SUITE(TEST(a_scramble_is_eleven_turns_of_r_u_and_f), TEST(eleven_turns_reach_every_state),
      TEST(the_counts_by_distance_are_the_known_ones), TEST(a_2x2_is_solved_however_it_is_held))
