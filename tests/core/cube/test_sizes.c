/* What must hold of geometry, moves and letters at every size that the model has. */
#include "core/cube/orientation.h"
#include "core/cube/pieces.h"
#include "support/cubes.h"
#include "support/suite.h"

/* With 256 random values, two different permutations all but never give the same cube. */
static cube_state noise(int size, random_source *random) {
    cube_state cube = {.size = (uint8_t)size};
    for (int sticker = 0; sticker < sticker_count(size); sticker++) {
        cube.stickers[sticker] = (uint8_t)random_below(random, 256);
    }
    return cube;
}

static void for_every_move(void (*check)(cube_move move, const cube_state *start)) {
    random_source random = {1};
    for (int size = CUBE_MIN_SIZE; size <= CUBE_MAX_SIZE; size++) {
        for (int i = 0; i < AXIS_COUNT * 4; i++) {
            const cube_state start = noise(size, &random);
            const cube_face face = face_on_axis((cube_axis)(i / 4), true);
            for (int last = 0; last < size; last++) {
                for (int first = 0; first <= last; first++) {
                    check(move_layers(size, face, first, last, i % 4), &start);
                }
            }
        }
    }
}

static void every_sticker_has_a_place_of_its_own_on_its_face(void) {
    for (int size = CUBE_MIN_SIZE; size <= CUBE_MAX_SIZE; size++) {
        int on_pieces_with[4] = {0};
        for (int sticker = 0; sticker < sticker_count(size); sticker++) {
            const cube_vector position = sticker_position(size, sticker);
            const cube_vector normal = face_frame_of(sticker_face(size, sticker)).normal;
            CU_ASSERT_EQUAL(sticker_at(size, position), sticker);
            CU_ASSERT_EQUAL(vector_dot(position, normal), size);
            CU_ASSERT_EQUAL(vector_dot(sticker_cubie(size, sticker), normal), size - 1);
            CU_ASSERT(sticker_set_has(piece_stickers(size, sticker), sticker));
            on_pieces_with[sticker_set_count(piece_stickers(size, sticker))]++;
        }
        CU_ASSERT_EQUAL(on_pieces_with[1], 6 * (size - 2) * (size - 2));
        CU_ASSERT_EQUAL(on_pieces_with[2], 24 * (size - 2));
        CU_ASSERT_EQUAL(on_pieces_with[3], 24);
    }
}

static void check_against_geometry(cube_move move, const cube_state *start) {
    const int size = move.size;
    const cube_axis axis = (cube_axis)move.axis;
    cube_state expected = *start;
    sticker_set marked = {0};
    sticker_set expected_marks = {0};
    for (int from = 0; from < sticker_count(size); from++) {
        const bool turns = move_has_layer(move, cubie_layer(size, sticker_cubie(size, from), axis));
        const int to = sticker_at(
            size, vector_turned(sticker_position(size, from), axis, turns ? move.turns : 0));
        expected.stickers[to] = start->stickers[from];
        sticker_set_add_if(&marked, from, start->stickers[from] % 2 != 0);
        sticker_set_add_if(&expected_marks, to, start->stickers[from] % 2 != 0);
    }
    cube_state cube = *start;
    cube_apply(&cube, move);
    CU_ASSERT(cube_equal(&cube, &expected));
    ASSERT_STICKERS(stickers_moved(marked, move), expected_marks);
    cube_apply(&cube, move_inverse(move));
    CU_ASSERT(cube_equal(&cube, start));
}

static void a_move_turns_just_its_layers_about_its_axis(void) {
    for_every_move(check_against_geometry);
}

static void check_description(cube_move move, const cube_state *start) {
    const int size = start->size;
    const move_depths depths = move_depths_of(move);
    CU_ASSERT(move_equal(
        move_layers(size, move_leading_face(move), depths.first, depths.last, move_amount(move)),
        move));
    CU_ASSERT(depths.first <= size - 1 - depths.last);
    const move_kind outer = depths.last == 0 ? MOVE_FACE : MOVE_WIDE;
    CU_ASSERT_EQUAL(move_kind_of(move), depths.first > 0          ? MOVE_SLICE
                                        : depths.last == size - 1 ? MOVE_ROTATION
                                                                  : outer);
    cube_state cube = cube_fresh(size);
    cube_apply(&cube, move);
    CU_ASSERT_EQUAL(cube_is_solved(&cube), move_length(move) == 0);
}

static void a_move_is_told_from_its_nearer_face(void) {
    for_every_move(check_description);
}

static void check_split(cube_move move, const cube_state *start) {
    const move_parts parts = move_split(move);
    CU_ASSERT_EQUAL(parts.block_count, move_length(move));
    CU_ASSERT_EQUAL(move_kind_of(parts.rotation), MOVE_ROTATION);
    cube_state whole = *start;
    cube_state split = *start;
    cube_apply(&whole, move);
    for (int i = 0; i < parts.block_count; i++) {
        CU_ASSERT_EQUAL(move_length(parts.blocks[i]), 1);
        CU_ASSERT(move_depths_of(parts.blocks[i]).last < move.size / 2);
        cube_apply(&split, parts.blocks[i]);
    }
    cube_apply(&split, parts.rotation);
    CU_ASSERT(cube_equal(&whole, &split));
}

static void a_move_splits_into_as_many_outer_blocks_as_it_is_long(void) {
    for_every_move(check_split);
    CU_ASSERT_EQUAL(move_length(move_layers(7, FACE_R, 0, 5, 2)), 1);
    CU_ASSERT_EQUAL(move_length(move_layers(7, FACE_R, 1, 1, 1)), 2);
    CU_ASSERT_EQUAL(move_length(move_layers(7, FACE_R, 1, 4, 1)), 2);
}

static void check_renaming(cube_move move, const cube_state *start) {
    for (cube_face face = FACE_U; face < FACE_COUNT; face++) {
        const cube_move rotation = move_rotation(move.size, face, face == FACE_B ? 2 : 1);
        const cube_orientation held = orientation_rotated(orientation_upright(), rotation);
        cube_state before = *start;
        cube_state after = *start;
        cube_apply_all(&before, (cube_move[]){move, rotation}, 2);
        cube_apply_all(&after, (cube_move[]){rotation, orientation_rename(held, move)}, 2);
        CU_ASSERT(cube_equal(&before, &after));
    }
}

static void a_renamed_move_turns_the_same_layers(void) {
    for_every_move(check_renaming);
}

static void a_move_keeps_its_meaning_on_another_size(void) {
    for (int size = 3; size <= CUBE_MAX_SIZE; size++) {
        CU_ASSERT(move_equal(move_for_size(move_named(2, "L'"), size), move_named(size, "L'")));
        CU_ASSERT(move_equal(move_for_size(move_named(3, "d2"), size), move_named(size, "d2")));
        CU_ASSERT(move_equal(move_for_size(move_named(size, "z"), 2), move_named(2, "z")));
        CU_ASSERT(move_equal(move_for_size(move_named(3, "M"), size),
                             move_layers(size, FACE_L, 1, size - 2, 1)));
    }
    CU_ASSERT(move_equal(move_for_size(move_layers(6, FACE_B, 1, 2, 1), 7),
                         move_layers(7, FACE_B, 1, 2, 1)));
}

static void letters_come_back_at_their_own_size(void) {
    random_source random = {2};
    for (int size = CUBE_MIN_SIZE; size <= CUBE_MAX_SIZE; size++) {
        cube_state cube = cube_fresh(size);
        for (int i = 0; i < 40; i++) {
            cube_apply(&cube, any_move(size, &random));
        }
        cube_letters letters = cube_to_letters(&cube);
        cube_state read = {0};
        CU_ASSERT(cube_from_letters_of_size(letters.text, size, &read));
        CU_ASSERT(cube_equal(&read, &cube));
        CU_ASSERT(cube_from_letters(letters.text, &read));
        CU_ASSERT_FALSE(cube_from_letters_of_size(letters.text, size == 2 ? 3 : size - 1, &read));
        letters.text[sticker_count(size) - 1] = '.';
        CU_ASSERT_FALSE(cube_from_letters_of_size(letters.text, size, &read));
    }
}

static void sets_work_across_their_words(void) {
    random_source random = {3};
    for (int size = CUBE_MIN_SIZE; size <= CUBE_MAX_SIZE; size++) {
        const cube_state bits = noise(size, &random);
        sticker_set with_bits[4] = {0}; /* by the two lowest bits that a sticker must have */
        int count = 0;
        for (int i = 0; i < 4 * sticker_count(size); i++) {
            sticker_set_add_if(&with_bits[i % 4], i / 4, (bits.stickers[i / 4] & i % 4) == i % 4);
            count += i % 4 == 1 && bits.stickers[i / 4] % 2 != 0;
        }
        ASSERT_STICKERS(sticker_set_all(size), with_bits[0]);
        ASSERT_STICKERS(sticker_set_intersection(with_bits[1], with_bits[2]), with_bits[3]);
        const sticker_set rest = sticker_set_without(with_bits[0], with_bits[1]);
        ASSERT_STICKERS(sticker_set_union(rest, with_bits[1]), with_bits[0]);
        CU_ASSERT(sticker_set_includes(with_bits[1], with_bits[3]));
        CU_ASSERT_FALSE(sticker_set_includes(with_bits[3], with_bits[1]));
        CU_ASSERT_FALSE(sticker_set_is_empty(sticker_set_of(sticker_count(size) - 1)));
        CU_ASSERT_EQUAL(sticker_set_count(with_bits[1]), count);
        FOR_EACH_STICKER(sticker, with_bits[1]) {
            CU_ASSERT(bits.stickers[sticker] % 2 != 0);
            count--;
        }
        CU_ASSERT_EQUAL(count, 0);
    }
}

SUITE(TEST(every_sticker_has_a_place_of_its_own_on_its_face),
      TEST(a_move_turns_just_its_layers_about_its_axis), TEST(a_move_is_told_from_its_nearer_face),
      TEST(a_move_splits_into_as_many_outer_blocks_as_it_is_long),
      TEST(a_renamed_move_turns_the_same_layers), TEST(a_move_keeps_its_meaning_on_another_size),
      TEST(letters_come_back_at_their_own_size), TEST(sets_work_across_their_words))
