#include "core/cube/forced.h"
#include "core/cube/legality.h"
#include "support/cubes.h"
#include "support/slips.h"
#include "support/suite.h"

#include <string.h>

static cube_state with_blanks(cube_state cube, int blanks, random_source *random) {
    for (int i = 0; i < blanks; i++) {
        cube.stickers[random_below(random, (uint32_t)sticker_count(cube.size))] = STICKER_BLANK;
    }
    return cube;
}

static void a_forced_sticker_is_never_wrong(void) {
    random_source random = {1};
    for (int round = 0; round < 400; round++) {
        const cube_state cube = any_cube(2 + round % 2, &random);
        const cube_state painted = with_blanks(cube, round / 4, &random);
        const forced_stickers result = cube_fill_forced(&painted);
        REQUIRE(result.possible);
        for (int i = 0; i < sticker_count(cube.size); i++) {
            const bool forced = sticker_set_has(result.forced, i);
            CU_ASSERT(result.cube.stickers[i] == (forced ? cube : painted).stickers[i]);
        }
    }
}

/* Tries every way to use up the colours, and notes the values on the legal cubes. */
static void complete(cube_state cube, uint8_t *values) {
    const int count = sticker_count(cube.size);
    uint8_t *blank = memchr(cube.stickers, STICKER_BLANK, (size_t)count);
    const bool legal = blank == NULL && cube_is_legal(&cube);
    int used[FACE_COUNT + 1] = {0};
    for (int i = 0; i < count; i++) {
        used[cube.stickers[i]]++;
        values[i] |= (uint8_t)((unsigned)legal << cube.stickers[i]);
    }
    for (int value = 0; blank != NULL && value < FACE_COUNT; value++) {
        if (used[value] < count / FACE_COUNT) {
            *blank = (uint8_t)value;
            complete(cube, values);
        }
    }
}

static void it_agrees_with_brute_force(void) {
    random_source random = {2};
    for (int round = 0; round < 160; round++) {
        const int size = round % 4 == 0 ? 2 : 3;
        cube_state cube = any_cube(size, &random);
        if (round % 3 == 0) {
            cube = slipped_cube(size, REPAIR_STICKERS_EXCHANGED, &random, &(cube_state){0});
        }
        /* Two whole edges are what only parity can tell apart. */
        for (int i = 0; size == 3 && round % 2 == 1 && i < 4; i++) {
            cube.stickers[piece_sticker(3, EDGE_SIDES, i / 2, i % 2)] = STICKER_BLANK;
        }
        const cube_state painted = with_blanks(cube, round % 2 == 1 ? 3 : 3 + size, &random);
        uint8_t values[STICKERS_OF_3X3] = {0};
        complete(painted, values);
        const forced_stickers result = cube_fill_forced(&painted);
        CU_ASSERT(result.possible == (values[0] != 0));
        CU_ASSERT(result.possible == sticker_set_is_empty(result.suspects));
        for (int i = 0; i < sticker_count(size); i++) {
            CU_ASSERT((sticker_set_has(result.forced, i)) ==
                      (painted.stickers[i] == STICKER_BLANK && __builtin_popcount(values[i]) == 1));
        }
    }
}

static void the_suspects_are_the_stickers_that_clash(void) {
    cube_state cube = {.size = 3};
    memset(cube.stickers, STICKER_BLANK, sizeof cube.stickers);
    cube.stickers[centre_sticker(FACE_D)] = FACE_F;
    const sticker_set clashes[2] = {piece_stickers(3, piece_sticker(3, EDGE_SIDES, EDGE_UF, 0)),
                                    piece_stickers(3, piece_sticker(3, EDGE_SIDES, EDGE_DB, 0))};
    cube.stickers[piece_sticker(3, EDGE_SIDES, EDGE_UF, 0)] =
        cube.stickers[piece_sticker(3, EDGE_SIDES, EDGE_UF, 1)] = FACE_R;
    ASSERT_STICKERS(cube_fill_forced(&cube).suspects, clashes[0]);
    cube.stickers[piece_sticker(3, EDGE_SIDES, EDGE_DB, 0)] =
        cube.stickers[piece_sticker(3, EDGE_SIDES, EDGE_DB, 1)] = FACE_L;
    const sticker_set suspects = cube_fill_forced(&cube).suspects;
    CU_ASSERT(sticker_set_equal(suspects, clashes[0]) || sticker_set_equal(suspects, clashes[1]));
}

SUITE(TEST(a_forced_sticker_is_never_wrong), TEST(it_agrees_with_brute_force),
      TEST(the_suspects_are_the_stickers_that_clash))
