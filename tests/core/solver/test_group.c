#include "core/cube/legality.h"
#include "core/solver/solving.h"
#include "support/suite.h"

#include <string.h>

static void products_match_the_stickers(void) {
    random_source random = {1};
    for (int i = 0; i < 200; i++) {
        const turn_list turns = random_turns(1 + i % 25, &random);
        const cube_state stickers = cube_turned(&turns);
        cube_pieces pieces;
        REQUIRE(cube_check(&stickers, &pieces).kind == FAULT_NONE);
        const cubies expected = cubies_from_pieces(&pieces);
        const cubies cube = cubies_after(&turns);
        CU_ASSERT(cubies_equal(&cube, &expected));

        const turn_list back = turn_list_inverse(&turns);
        const cubies undone = cubies_after(&back);
        const cubies inverse = cubies_inverse(&cube);
        CU_ASSERT(cubies_equal(&undone, &inverse));
    }
}

static void a_symmetry_treats_cubes_and_turns_alike(void) {
    const cube_symmetry *symmetries = shared_solver()->group.symmetries;
    random_source random = {2};
    const turn_list turns = random_turns(25, &random);
    const cubies cube = cubies_after(&turns);
    for (int i = 0; i < SYMMETRY_COUNT; i++) {
        const turn_list renamed = group_conjugate_turns(&symmetries[i], &turns);
        const cubies expected = cubies_after(&renamed);
        const cubies image = group_conjugate(&symmetries[i], &cube);
        const cubies back = group_conjugate(&symmetries[symmetries[i].inverse], &image);
        CU_ASSERT(cubies_equal(&image, &expected));
        CU_ASSERT(cubies_equal(&back, &cube));
        CU_ASSERT_EQUAL(cubies_equal(&image, &cube), i == 0);
        CU_ASSERT_EQUAL(turn_face(symmetries[i].turns[0]) % 3 == 0, i < AXIAL_SYMMETRY_COUNT);
    }
}

static void pushed_turns_merge_and_stay_canonical(void) {
    turn_list turns = {0};
    turn_list_push(&turns, turn_of(FACE_D, 1));
    turn_list_push(&turns, turn_of(FACE_U, 1));
    turn_list_push(&turns, turn_of(FACE_D, 1));
    REQUIRE(turns.length == 2);
    CU_ASSERT(turns.turns[0] == turn_of(FACE_U, 1));
    CU_ASSERT(turns.turns[1] == turn_of(FACE_D, 2));
    turn_list_push(&turns, turn_of(FACE_U, 3));
    turn_list_push(&turns, turn_of(FACE_D, 2));
    CU_ASSERT_EQUAL(turns.length, 0);

    int canonical = 0;
    for (uint64_t number = 0; number < turn_list_count(3); number++) {
        turns = turn_list_numbered(number, 3);
        canonical += turn_list_is_canonical(&turns);
    }
    CU_ASSERT_EQUAL(canonical, 3240); /* the cubes three turns from solved */
}

static void permutations_and_twists_are_numbered_one_to_one(void) {
    for (uint32_t rank = 0; rank < 40320; rank++) {
        uint8_t pieces[CORNER_COUNT];
        cubies_unrank(rank, CORNER_COUNT, pieces);
        REQUIRE(cubies_rank(pieces, CORNER_COUNT) == rank);
    }
    for (int twist = 0; twist < TWIST_COUNT; twist++) {
        cubies cube = cubies_solved();
        cubies_set_twist(&cube, twist);
        REQUIRE(cubies_twist(&cube) == twist);
    }
}

static void compare_slots(const solver_kernel *fast, const cube_pair *pair, int turn) {
    const pruning_table *pruning = shared_table(TABLE_SMALL_PRUNING);
    const solver_kernel *kernels[2] = {kernel_portable(), fast};
    pair_step steps[LOCATE_AT_ONCE] = {{0}};
    for (int i = 0; i < LOCATE_AT_ONCE; i++) {
        steps[i].turn = (uint8_t)((turn + i) % TURN_COUNT);
    }
    pruning_slot slots[2][2][LOCATE_AT_ONCE] = {{{{0}}}};
    const size_t count = LOCATE_AT_ONCE - 7 * (size_t)turn;
    for (int i = 0; i < 2; i++) {
        kernels[i]->locate_cubes(pruning, &shared_solver()->group, pair, steps, count, slots[i][0]);
        kernels[i]->locate_inverses(pruning, &shared_solver()->group, pair, steps, count,
                                    slots[i][1]);
    }
    CU_ASSERT(memcmp(slots[0], slots[1], sizeof slots[0]) == 0);
}

static void the_kernels_hash_alike(void) {
    random_source random = {4};
    coset_hash_map map;
    coset_block blocks[3];
    for (size_t i = 0; i < sizeof map.parts / sizeof(uint32_t); i++) {
        map.parts[i / 16][i % 16] = (uint32_t)random_next(&random);
    }
    for (size_t i = 0; i < sizeof blocks; i++) {
        ((uint8_t *)blocks)[i] = (uint8_t)random_next(&random);
    }
    uint32_t hashes[2][3 * BLOCK_SIZE];
    kernel_portable()->hash_blocks(&map, blocks, 3, hashes[0]);
    shared_solver()->kernel->hash_blocks(&map, blocks, 3, hashes[1]);
    CU_ASSERT(memcmp(hashes[0], hashes[1], sizeof hashes[0]) == 0);
    CU_ASSERT(hashes[0][0] != hashes[0][1]);
}

/* On a processor with only the portable kernel, that is still checked against plain products. */
static void the_kernels_agree(void) {
    const cube_group *group = &shared_solver()->group;
    const solver_kernel *kernel = shared_solver()->kernel;
    random_source random = {3};
    for (int i = 0; i < 2000; i++) {
        const cube_pair pair = {random_cubies(&random), random_cubies(&random)};
        const cubies expected = cubies_product(&pair.cube, &pair.inverse);
        cubies product = pair.inverse;
        kernel->multiply(&pair.cube, &product, &product);
        CU_ASSERT(cubies_equal(&product, &expected));

        const turn_list turns = random_turns(i % 12, &random);
        const cubies turned = group_apply(group, pair.cube, &turns);
        cubies permuted = pair.cube;
        kernel->permute(group, turns.turns, turns.length, &permuted);
        for (size_t place = 0; place < sizeof turned.at; place++) {
            REQUIRE(((turned.at[place] ^ permuted.at[place]) & PIECE_BITS) == 0);
        }
        compare_slots(kernel, &pair, i % TURN_COUNT);
    }
}

SUITE(TEST(products_match_the_stickers), TEST(a_symmetry_treats_cubes_and_turns_alike),
      TEST(pushed_turns_merge_and_stay_canonical),
      TEST(permutations_and_twists_are_numbered_one_to_one), TEST(the_kernels_agree),
      TEST(the_kernels_hash_alike))
