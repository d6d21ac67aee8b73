#include "core/base/array.h"
#include "core/cube/goal_test.h"
#include "core/solver/solver.h"
#include "core/teach/cross_drill.h"
#include "support/suite.h"

static rubik_solver *shared_solver(void) {
    static rubik_solver *solver;
    REQUIRE(solver != NULL || solver_create(&(rubik_solver_options){0}, &solver, NULL) == RUBIK_OK);
    return solver;
}

static cube_plan scramble_of(int length, uint64_t seed) {
    cube_plan scramble;
    REQUIRE(cross_drill_scramble(shared_solver(), length, &(random_source){seed}, &scramble,
                                 NULL) == RUBIK_OK);
    return scramble;
}

static bool makes_the_cross(const cube_plan *scramble, const cube_move *moves, int count) {
    const goal_test cross = goal_test_of(goal_named("cross"));
    cube_state cube = cube_fresh(3);
    cube_apply_all(&cube, scramble->moves, (size_t)scramble->length);
    cube_apply_all(&cube, moves, (size_t)count);
    return goal_test_passes(&cross, &cube);
}

static void the_solver_agrees_with_each_length(void) {
    for (int length = 1; length <= CROSS_MAX_LENGTH; length++) {
        const cube_plan scramble = scramble_of(length, (uint64_t)length);
        move_list answers = {0};
        REQUIRE(cross_drill_answers(shared_solver(), &scramble, &answers, NULL) == RUBIK_OK);
        CU_ASSERT(scramble.length >= 16);
        CU_ASSERT(answers.count > 0);
        REQUIRE(answers.count % (size_t)length == 0);
        for (size_t at = 0; at < answers.count; at += (size_t)length) {
            CU_ASSERT(makes_the_cross(&scramble, answers.moves + at, length));
            CU_ASSERT_FALSE(makes_the_cross(&scramble, answers.moves + at, length - 1));
        }
        move_list_free(&answers);
    }
}

static void undoing_the_end_of_a_scramble_is_no_answer(void) {
    for (uint64_t seed = 0; seed < 40; seed++) {
        const int length = 1 + (int)(seed % 2);
        const cube_plan scramble = scramble_of(length, seed);
        cube_plan undoing = scramble;
        moves_invert(undoing.moves, (size_t)undoing.length);
        CU_ASSERT_FALSE(makes_the_cross(&scramble, undoing.moves, length));
    }
}

static void a_seed_fixes_the_scramble(void) {
    const cube_plan first = scramble_of(3, 7);
    const cube_plan again = scramble_of(3, 7);
    const cube_plan other = scramble_of(3, 8);
    const size_t bytes = (size_t)first.length * sizeof *first.moves;
    CU_ASSERT_EQUAL(memcmp(first.moves, again.moves, bytes), 0);
    CU_ASSERT_NOT_EQUAL(memcmp(first.moves, other.moves, bytes), 0);
}

SUITE(TEST(the_solver_agrees_with_each_length), TEST(undoing_the_end_of_a_scramble_is_no_answer),
      TEST(a_seed_fixes_the_scramble))
