#include "core/cube/legality.h"
#include "support/cubes.h"
#include "support/suite.h"

#include <string.h>

static cube_fault fault_of(const char *letters) {
    const cube_state cube = cube_lettered(letters);
    return cube_check(&cube, NULL);
}

static void turned_cubes_are_legal_in_any_colours(void) {
    random_source random = {1};
    for (int round = 0; round < 200; round++) {
        cube_state cube = cube_fresh(2 + round % 2);
        for (int i = 0; i < 30; i++) {
            cube_apply(&cube, any_move(cube.size, &random));
        }
        CU_ASSERT(cube_is_legal(&cube));
        static const uint8_t japanese[] = {FACE_U, FACE_R, FACE_F, FACE_B, FACE_L, FACE_D};
        for (int sticker = 0; sticker < sticker_count(cube.size); sticker++) {
            cube.stickers[sticker] = japanese[cube.stickers[sticker]];
        }
        CU_ASSERT(cube_is_legal(&cube));
    }
}

static void random_pieces_read_back(void) {
    random_source random = {2};
    for (int round = 0; round < 400; round++) {
        const cube_pieces pieces = pieces_random(2 + round % 2, &random);
        const cube_state cube = pieces_to_state(&pieces, 2 + round % 2);
        cube_pieces read;
        REQUIRE(cube_check(&cube, &read).kind == FAULT_NONE);
        CU_ASSERT(memcmp(&read, &pieces, sizeof read) == 0);
    }
}

static void each_fault_has_its_name(void) {
    const struct {
        const char *letters;
        fault_kind kind;
    } cases[] = {
        {"UUUUUUUUUURRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB", FAULT_COLOUR_COUNT},
        {"UUUURUUUUURRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB", FAULT_CENTRES},
        {"UUUUUUUUUFRRRRRRRRFFRFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB", FAULT_UNKNOWN_CORNER},
        {"UUUUUUUUURRRRRRRRRFDFFFFFFFDFDDDDDDDLLLLLLLLLBBBBBBBBB", FAULT_UNKNOWN_EDGE},
        {"UUUUUUUUURFRRRRRRRFFFFFFFRFDDDDDDDDDLLLLLLLLLBBBBBBBBB", FAULT_REPEATED_EDGE},
        {"UUUUUUUUFURRRRRRRRFFRFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB", FAULT_TWISTED},
        {"UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB", FAULT_FLIPPED},
        {"UUUUUUUUURFRRRRRRRFRFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB", FAULT_SWAPPED},
        {"UUUFURRRFRFFDDDDLLLLBBBB", FAULT_TWISTED},
        {"UUUUFRRRFRFFDDDDLLLLBBBB", FAULT_UNKNOWN_CORNER},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        CU_ASSERT_EQUAL(fault_of(cases[i].letters).kind, cases[i].kind);
    }
}

static void a_fault_is_placed_only_where_that_can_be_known(void) {
    const char *twisted = "UUUUUUUUFURRRRRRRRFFRFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";
    ASSERT_STICKERS(fault_of(twisted).suspects,
                    piece_stickers(3, piece_sticker(3, CORNER_SIDES, CORNER_URF, 0)));
    const cube_state scrambled = cube_after(cube_lettered(twisted), "R U F' D2 L");
    const cube_fault fault = cube_check(&scrambled, NULL);
    CU_ASSERT_EQUAL(fault.kind, FAULT_TWISTED);
    CU_ASSERT(sticker_set_is_empty(fault.suspects));
}

static void one_wrong_sticker_is_always_a_suspect(void) {
    random_source random = {3};
    for (int round = 0; round < 500; round++) {
        const int size = 2 + round % 2;
        const cube_pieces pieces = pieces_random(size, &random);
        cube_state cube = pieces_to_state(&pieces, size);
        const uint32_t wrong = random_below(&random, (uint32_t)sticker_count(size));
        cube.stickers[wrong] = (uint8_t)((cube.stickers[wrong] + 1 + random_below(&random, 5)) % 6);
        const cube_fault fault = cube_check(&cube, NULL);
        CU_ASSERT_EQUAL(fault.kind, FAULT_COLOUR_COUNT);
        CU_ASSERT(sticker_set_has(fault.suspects, (int)wrong));
    }
}

SUITE(TEST(turned_cubes_are_legal_in_any_colours), TEST(random_pieces_read_back),
      TEST(each_fault_has_its_name), TEST(a_fault_is_placed_only_where_that_can_be_known),
      TEST(one_wrong_sticker_is_always_a_suspect))
