#include "core/cube/algorithm.h"
#include "support/cubes.h"
#include "support/suite.h"

#include <string.h>

enum { ROUNDS = 2000, LONGEST = 24 };

typedef struct {
    int size;
    cube_move moves[2 * LONGEST];
    size_t count;
} sample;

/* Most moves keep the axis of the one before, or few would meet. */
static sample any_sample(int size, random_source *random) {
    sample alg = {.size = size, .count = random_below(random, LONGEST + 1)};
    for (size_t i = 0; i < alg.count; i++) {
        alg.moves[i] = any_move(size, random);
        if (i > 0 && random_below(random, 3) > 0) {
            alg.moves[i].axis = alg.moves[i - 1].axis;
        }
    }
    return alg;
}

/* Every sticker is different, so that no change goes unseen. */
static cube_state numbered(int size) {
    cube_state cube = {.size = (uint8_t)size};
    for (int sticker = 0; sticker < sticker_count(size); sticker++) {
        cube.stickers[sticker] = (uint8_t)sticker;
    }
    return cube;
}

static cube_state after(cube_state cube, const sample *alg) {
    cube_apply_all(&cube, alg->moves, alg->count);
    return cube;
}

static bool same_cubes(cube_state a, cube_state b) {
    return cube_equal(&a, &b);
}

static bool could_merge(const sample *alg) {
    for (size_t i = 0; i < alg->count; i++) {
        for (size_t j = i + 1; j < alg->count && alg->moves[j].axis == alg->moves[i].axis; j++) {
            if (move_same_layers(alg->moves[i], alg->moves[j])) {
                return true;
            }
        }
    }
    return false;
}

static void simplify_keeps_the_effect_and_leaves_nothing_to_merge(void) {
    random_source random = {1};
    int shortened = 0;
    for (int round = 0; round < ROUNDS; round++) {
        const sample alg = any_sample(2 + round % 4, &random);
        sample simple = alg;
        simple.count = moves_simplify(simple.moves, simple.count);
        shortened += simple.count < alg.count;
        CU_ASSERT(same_cubes(after(numbered(alg.size), &alg), after(numbered(alg.size), &simple)));
        CU_ASSERT_FALSE(could_merge(&simple));
        for (rubik_metric metric = RUBIK_METRIC_HTM; metric <= RUBIK_METRIC_STM; metric++) {
            CU_ASSERT(moves_cost(simple.moves, simple.count, metric) <=
                      moves_cost(alg.moves, alg.count, metric));
        }
        CU_ASSERT_EQUAL(moves_simplify(simple.moves, simple.count), simple.count);
    }
    CU_ASSERT(shortened > ROUNDS / 2);
}

static void moves_and_their_inverse_cancel_completely(void) {
    random_source random = {2};
    for (int round = 0; round < ROUNDS; round++) {
        sample alg = any_sample(2 + round % 2, &random);
        memcpy(alg.moves + alg.count, alg.moves, alg.count * sizeof *alg.moves);
        moves_invert(alg.moves + alg.count, alg.count);
        CU_ASSERT_EQUAL(moves_simplify(alg.moves, 2 * alg.count), 0);
    }
}

static cube_state reflected(cube_state cube) {
    cube_state image = cube;
    for (int sticker = 0; sticker < sticker_count(cube.size); sticker++) {
        cube_vector position = sticker_position(cube.size, sticker);
        position.at[AXIS_X] = -position.at[AXIS_X];
        image.stickers[sticker_at(cube.size, position)] = cube.stickers[sticker];
    }
    return image;
}

static void the_mirror_does_the_same_to_the_reflected_cube(void) {
    random_source random = {3};
    for (int round = 0; round < ROUNDS; round++) {
        const sample alg = any_sample(2 + round % 4, &random);
        sample mirror = alg;
        moves_mirror(mirror.moves, mirror.count);
        const cube_state start = numbered(alg.size);
        CU_ASSERT(same_cubes(reflected(after(start, &alg)), after(reflected(start), &mirror)));
    }
}

static void the_order_is_the_first_repetition_that_comes_back(void) {
    random_source random = {4};
    for (int round = 0; round < 200; round++) {
        const sample alg = any_sample(2 + round % 2, &random);
        const cube_state fresh = cube_fresh(alg.size);
        int repetitions = 1;
        for (cube_state cube = after(fresh, &alg); !same_cubes(cube, fresh); repetitions++) {
            cube = after(cube, &alg);
        }
        CU_ASSERT_EQUAL(moves_order(alg.size, alg.moves, alg.count), repetitions);
    }
}

SUITE(TEST(simplify_keeps_the_effect_and_leaves_nothing_to_merge),
      TEST(moves_and_their_inverse_cancel_completely),
      TEST(the_mirror_does_the_same_to_the_reflected_cube),
      TEST(the_order_is_the_first_repetition_that_comes_back))
