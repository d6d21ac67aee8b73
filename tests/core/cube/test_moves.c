#include "core/cube/move.h"
#include "core/cube/orientation.h"
#include "support/cubes.h"
#include "support/suite.h"

static cube_state numbered(int size) {
    cube_state cube = {.size = (uint8_t)size};
    for (int sticker = 0; sticker < sticker_count(size); sticker++) {
        cube.stickers[sticker] = (uint8_t)sticker;
    }
    return cube;
}

static void expect_same(int size, const char *moves, const char *others) {
    const cube_state a = cube_after(numbered(size), moves);
    const cube_state b = cube_after(numbered(size), others);
    CU_ASSERT(cube_equal(&a, &b));
}

static void a_right_turn_gives_the_documented_states(void) {
    const cube_state big = cube_after(cube_fresh(3), "R");
    const cube_state small = cube_after(cube_fresh(2), "R");
    ASSERT_TEXT(cube_to_letters(&big).text,
                "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB");
    ASSERT_TEXT(cube_to_letters(&small).text, "UFUFRRRRFDFDDBDBLLLLUBUB");
}

static void slices_wide_turns_and_rotations_agree(void) {
    expect_same(3, "x", "R M' L'");
    expect_same(3, "y", "U E' D'");
    expect_same(3, "z", "F S B'");
    expect_same(3, "r", "R M'");
    expect_same(3, "d", "D E");
    expect_same(2, "x", "R L'");
    expect_same(2, "r", "x");
}

static void known_sequences_have_their_known_orders(void) {
    const char *const sequences[] = {"R U R' U'", "R U", "R U2 D' B D'"};
    const int orders[] = {6, 105, 1260};
    for (int i = 0; i < 3; i++) {
        const cube_state start = numbered(3);
        cube_state cube = start;
        int order = 0;
        do {
            cube = cube_after(cube, sequences[i]);
            order++;
        } while (!cube_equal(&cube, &start));
        CU_ASSERT_EQUAL(order, orders[i]);
    }
}

static void an_inverted_sequence_undoes_it(void) {
    random_source random = {1};
    for (int round = 0; round < 100; round++) {
        const int size = 2 + round % 2;
        cube_move moves[25];
        const size_t count = (size_t)round % 25;
        for (size_t i = 0; i < count; i++) {
            moves[i] = any_move(size, &random);
        }
        const cube_state start = numbered(size);
        cube_state cube = start;
        cube_apply_all(&cube, moves, count);
        moves_invert(moves, count);
        cube_apply_all(&cube, moves, count);
        CU_ASSERT(cube_equal(&cube, &start));
    }
}

static void a_move_is_its_face_turns_and_a_rotation(void) {
    random_source random = {2};
    for (int round = 0; round < 300; round++) {
        const cube_move move = any_move(2 + round % 2, &random);
        const move_parts parts = move_split(move);
        cube_state whole = numbered(move.size);
        cube_state split = whole;
        cube_apply(&whole, move);
        cube_apply_all(&split, parts.blocks, (size_t)parts.block_count);
        cube_apply(&split, parts.rotation);
        CU_ASSERT(cube_equal(&whole, &split));
    }
    CU_ASSERT_EQUAL(move_length(move_named(3, "R2")), 1);
    CU_ASSERT_EQUAL(move_length(move_named(3, "r")), 1);
    CU_ASSERT_EQUAL(move_length(move_named(3, "M")), 2);
    CU_ASSERT_EQUAL(move_length(move_named(3, "y")), 0);
}

static void a_renamed_move_turns_the_same_pieces(void) {
    random_source random = {3};
    for (int round = 0; round < 20 * ORIENTATION_COUNT; round++) {
        const cube_move move = any_move(2 + round / ORIENTATION_COUNT % 2, &random);
        cube_move rotations[2];
        const int count = orientation_rotations(move.size, round % ORIENTATION_COUNT, rotations);
        cube_orientation held = orientation_upright();
        cube_state first = numbered(move.size);
        cube_state last = first;
        cube_apply(&first, move);
        for (int i = 0; i < count; i++) {
            held = orientation_rotated(held, rotations[i]);
            cube_apply(&first, rotations[i]);
            cube_apply(&last, rotations[i]);
        }
        const cube_move renamed = orientation_rename(held, move);
        cube_apply(&last, renamed);
        CU_ASSERT(cube_equal(&first, &last));
        CU_ASSERT(move_equal(orientation_rename(orientation_inverse(held), renamed), move));
    }
}

static void marked_stickers_travel_with_a_move(void) {
    const sticker_set front_corner = sticker_set_of(sticker_index(3, FACE_F, 0, 2));
    ASSERT_STICKERS(stickers_moved(front_corner, move_named(3, "R")),
                    sticker_set_of(sticker_index(3, FACE_U, 0, 2)));
    ASSERT_STICKERS(stickers_moved(front_corner, move_named(3, "L")), front_corner);
}

static void solved_does_not_depend_on_how_it_is_held(void) {
    const cube_state held = cube_after(cube_fresh(3), "x y");
    const cube_state sliced = cube_after(cube_fresh(3), "M");
    CU_ASSERT(cube_is_solved(&held));
    CU_ASSERT_FALSE(cube_is_solved(&sliced));
}

SUITE(TEST(a_right_turn_gives_the_documented_states), TEST(slices_wide_turns_and_rotations_agree),
      TEST(known_sequences_have_their_known_orders), TEST(an_inverted_sequence_undoes_it),
      TEST(a_move_is_its_face_turns_and_a_rotation), TEST(a_renamed_move_turns_the_same_pieces),
      TEST(marked_stickers_travel_with_a_move), TEST(solved_does_not_depend_on_how_it_is_held))
