#include "core/solver/pocket.h"
#include "core/solver/solving.h"
#include "support/cubes.h"
#include "support/suite.h"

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

SUITE(TEST(the_counts_by_distance_are_the_known_ones), TEST(a_2x2_is_solved_however_it_is_held))
