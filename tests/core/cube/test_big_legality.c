/* What is possible on cubes from 4x4 up, and the way from one to another. */
#include "core/cube/legality.h"
#include "core/cube/orbits.h"
#include "core/cube/relative.h"
#include "support/cubes.h"
#include "support/suite.h"

static cube_state mixed(cube_state cube, random_source *random) {
    for (int i = 0; i < 30 * cube.size; i++) {
        cube_apply(&cube, any_move(cube.size, random));
    }
    return cube;
}

static cube_state exchanged(cube_state cube, int a, int b) {
    const uint8_t value = cube.stickers[a];
    cube.stickers[a] = cube.stickers[b];
    cube.stickers[b] = value;
    return cube;
}

static fault_kind fault_of(cube_state cube) {
    return cube_check(&cube, NULL).kind;
}

static void turned_cubes_are_legal_in_any_scheme(void) {
    random_source random = {1};
    for (int i = 0; i < 80; i++) {
        cube_state cube = mixed(cube_fresh(BIG_CUBE_SIZE + i % 4), &random);
        const cube_scheme scheme = i % 8 < 4 ? scheme_western() : scheme_japanese();
        for (int sticker = 0; sticker < sticker_count(cube.size); sticker++) {
            cube.stickers[sticker] = scheme.colour[cube.stickers[sticker]];
        }
        CU_ASSERT(cube_is_legal(&cube));
        const coloured_cube named = colouring_of(&cube);
        CU_ASSERT(cube_is_legal(&named.state));
        CU_ASSERT_EQUAL(cube_equal(&named.state, &cube), i % 8 < 4);
        CU_ASSERT_EQUAL(named.scheme.colour[named.state.stickers[i]], cube.stickers[i]);
    }
}

static void the_parities_are_legal_and_the_rest_has_its_name(void) {
    const cube_state four = cube_fresh(4);
    const cube_state five = cube_fresh(5);
    CU_ASSERT_EQUAL(fault_of(exchanged(exchanged(four, 13, 33), 14, 34)), FAULT_NONE);
    CU_ASSERT_EQUAL(fault_of(exchanged(exchanged(four, 33, 81), 34, 82)), FAULT_NONE);
    CU_ASSERT_EQUAL(fault_of(exchanged(four, 5, 21)), FAULT_NONE);
    CU_ASSERT_EQUAL(fault_of(exchanged(four, 13, 33)), FAULT_FLIPPED_WING);
    CU_ASSERT_EQUAL(fault_of(exchanged(four, 13, 37)), FAULT_UNKNOWN_WING);
    CU_ASSERT_EQUAL(fault_of(exchanged(four, 13, 21)), FAULT_REPEATED_WING);
    CU_ASSERT_EQUAL(fault_of(exchanged(exchanged(four, 15, 16), 15, 35)), FAULT_TWISTED);
    CU_ASSERT_EQUAL(fault_of(exchanged(five, 22, 52)), FAULT_FLIPPED);
    CU_ASSERT_EQUAL(fault_of(exchanged(five, 52, 102)), FAULT_SWAPPED);
    CU_ASSERT_EQUAL(fault_of(exchanged(five, 6, 32)), FAULT_CENTRE_COUNT);
    CU_ASSERT_EQUAL(fault_of(exchanged(five, 12, 32)), FAULT_CENTRES);
    /* The obliques of a 6x6 are two orbits, each the other's mirror image. */
    CU_ASSERT_EQUAL(fault_of(exchanged(cube_fresh(6), 8, 36 + 9)), FAULT_CENTRE_COUNT);
    const cube_state flipped = exchanged(four, 13, 33);
    const cube_fault fault = cube_check(&flipped, NULL);
    CU_ASSERT_EQUAL(fault.at_count, 1);
    CU_ASSERT(sticker_set_has(piece_stickers(4, 13), fault.at[0]));
}

static void one_wrong_sticker_is_a_suspect(void) {
    random_source random = {2};
    for (int size = BIG_CUBE_SIZE; size <= CUBE_MAX_SIZE; size++) {
        const cube_state cube = mixed(cube_fresh(size), &random);
        for (int sticker = 0; sticker < sticker_count(size); sticker++) {
            cube_state wrong = cube;
            wrong.stickers[sticker] =
                (uint8_t)((cube.stickers[sticker] + 1 + random_below(&random, 5)) % FACE_COUNT);
            const cube_fault fault = cube_check(&wrong, NULL);
            CU_ASSERT_EQUAL(fault.kind, FAULT_COLOUR_COUNT);
            CU_ASSERT(sticker_set_has(fault.suspects, sticker));
        }
    }
}

/* Moves that make the cube from the target must make the relative cube from a fresh one. */
static void a_relative_cube_is_solved_by_the_way_to_the_target(void) {
    for (int size = BIG_CUBE_SIZE; size <= CUBE_MAX_SIZE; size++) {
        const cube_state target = cube_after(cube_fresh(size), "R U F' y D2 L B");
        const cube_state cube = mixed(target, &(random_source){3});
        const cube_state expected = mixed(cube_fresh(size), &(random_source){3});
        const cube_state relative = cube_relative(&cube, &target);
        CU_ASSERT(cube_relative_is_exact(&target));
        CU_ASSERT(cube_equal(&relative, &expected));

        const cube_state back = cube_relative(&target, &cube);
        const cube_state still = cube_relative(&cube, &cube);
        CU_ASSERT_FALSE(cube_relative_is_exact(&cube));
        CU_ASSERT(cube_is_legal(&back));
        CU_ASSERT(cube_is_solved(&still));
    }
}

SUITE(TEST(turned_cubes_are_legal_in_any_scheme),
      TEST(the_parities_are_legal_and_the_rest_has_its_name), TEST(one_wrong_sticker_is_a_suspect),
      TEST(a_relative_cube_is_solved_by_the_way_to_the_target))
