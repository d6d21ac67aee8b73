/* Repairs and forced stickers on cubes from 4x4 up. */
#include "core/cube/forced.h"
#include "core/cube/legality.h"
#include "core/cube/orbits.h"
#include "support/cubes.h"
#include "support/slips.h"
#include "support/suite.h"

static void each_offer_is_legal_and_is_what_its_steps_make(void) {
    random_source random = {1};
    for (int i = 0; i < 60; i++) {
        const repair_kind kind = (repair_kind)(i % 5);
        cube_state meant;
        const cube_state cube = slipped_cube(BIG_CUBE_SIZE + i % 4, kind, &random, &meant);
        const repair_list list = repair_slips(&cube, scheme_western());
        CU_ASSERT(list.count > 0);
        for (int rank = 0; rank < list.count; rank++) {
            cube_state repaired = cube;
            for (int step = 0; step < list.offers[rank].step_count; step++) {
                repair_step_apply(&repaired, list.offers[rank].steps[step]);
            }
            CU_ASSERT(cube_equal(&repaired, &list.offers[rank].cube));
            CU_ASSERT(cube_is_legal(&repaired));
        }
        /* A wrong centre is one of five that look alike. */
        if (kind == REPAIR_WRONG_STICKER) {
            CU_ASSERT(offer_rank(&list, &meant) < 5);
        } else if (kind == REPAIR_FACE_TURNED || kind == REPAIR_FACES_EXCHANGED) {
            CU_ASSERT_EQUAL(offer_rank(&list, &meant), 0);
        }
    }
}

static void on_a_neat_cube_the_sticker_that_stands_out_is_offered_first(void) {
    for (int size = BIG_CUBE_SIZE; size <= CUBE_MAX_SIZE; size++) {
        const cube_state meant = cube_fresh(size);
        for (int sticker = size % 3; sticker < sticker_count(size); sticker += 3) {
            cube_state cube = meant;
            cube.stickers[sticker] = (uint8_t)((meant.stickers[sticker] + 1) % FACE_COUNT);
            const repair_list list = repair_slips(&cube, scheme_western());
            CU_ASSERT_EQUAL(offer_rank(&list, &meant), 0);
        }
    }
}

static void a_cube_that_was_put_together_wrongly_is_mended(void) {
    for (int size = BIG_CUBE_SIZE; size <= CUBE_MAX_SIZE; size++) {
        const cube_state fresh = cube_fresh(size);
        cube_state cube = fresh;
        for (int sides = has_fixed_centres(size) ? EDGE_SIDES : CORNER_SIDES; sides <= 3; sides++) {
            for (int side = 0; side < sides; side++) {
                cube.stickers[piece_sticker(size, sides, 5, side)] =
                    piece_faces(sides, 5)[(side + 1) % sides];
            }
        }
        cube_repair repair;
        REQUIRE(repair_reassemble(&cube, &repair));
        CU_ASSERT(cube_equal(&repair.cube, &fresh));
        CU_ASSERT_EQUAL(repair.flip >= 0, has_fixed_centres(size));
    }
}

enum { BLANKS = 4, FILLINGS = FACE_COUNT * FACE_COUNT * FACE_COUNT * FACE_COUNT };

/* Tries every colour in every blank, and gives a bit for each that some legal cube has there. */
static void try_every_filling(cube_state cube, const int blanks[BLANKS], unsigned values[BLANKS]) {
    for (int filling = 0; filling < FILLINGS; filling++) {
        for (int i = 0, rest = filling; i < BLANKS; i++, rest /= FACE_COUNT) {
            cube.stickers[blanks[i]] = (uint8_t)(rest % FACE_COUNT);
        }
        const bool is_legal = cube_is_legal(&cube);
        for (int i = 0; is_legal && i < BLANKS; i++) {
            values[i] |= 1U << cube.stickers[blanks[i]];
        }
    }
}

static void forced_stickers_are_those_that_every_legal_filling_has(void) {
    random_source random = {2};
    int free_blanks = 0;
    for (int round = 0; round < 120; round++) {
        const cube_orbits orbits = orbits_of_size(BIG_CUBE_SIZE + round % 4);
        const cube_orbit *orbit = &orbits.of[round / 4 % orbits.count];
        cube_state cube = any_cube(BIG_CUBE_SIZE + round % 4, &random);
        int blanks[BLANKS];
        for (int i = 0; i < BLANKS; i++) {
            const uint32_t slot = random_below(&random, ORBIT_SLOTS);
            blanks[i] = i % 2 == 0 ? orbit->stickers[slot] : orbit->partners[slot];
            cube.stickers[blanks[i]] = STICKER_BLANK;
        }
        unsigned values[BLANKS] = {0};
        try_every_filling(cube, blanks, values);
        const forced_stickers filled = cube_fill_forced(&cube);
        CU_ASSERT(filled.possible);
        for (int i = 0; i < BLANKS; i++) {
            const bool is_forced = __builtin_popcount(values[i]) == 1;
            CU_ASSERT_EQUAL(sticker_set_has(filled.forced, blanks[i]), is_forced);
            CU_ASSERT_EQUAL(filled.cube.stickers[blanks[i]],
                            is_forced ? __builtin_ctz(values[i]) : STICKER_BLANK);
            free_blanks += !is_forced;
        }
    }
    CU_ASSERT(free_blanks > 50);
}

static void a_contradiction_is_laid_on_the_stickers_that_make_it(void) {
    random_source random = {3};
    for (int i = 0; i < 12; i++) {
        cube_state meant;
        cube_state cube =
            slipped_cube(BIG_CUBE_SIZE + i % 4, REPAIR_WRONG_STICKER, &random, &meant);
        const forced_stickers filled = cube_fill_forced(&cube);
        CU_ASSERT_FALSE(filled.possible);
        CU_ASSERT(sticker_set_includes(filled.suspects, cube_differences(&cube, &meant)));
        FOR_EACH_STICKER(sticker, filled.suspects) {
            cube_state without = cube;
            without.stickers[sticker] = STICKER_BLANK;
            CU_ASSERT(cube_fill_forced(&without).possible);
        }
    }
    /* With two slips no one sticker is to blame, and the suspects are those of one slip. */
    cube_state twice = cube_fresh(5);
    twice.stickers[6] = twice.stickers[7] = FACE_R;
    CU_ASSERT_EQUAL(sticker_set_count(cube_fill_forced(&twice).suspects), 5);
}

SUITE(TEST(each_offer_is_legal_and_is_what_its_steps_make),
      TEST(on_a_neat_cube_the_sticker_that_stands_out_is_offered_first),
      TEST(a_cube_that_was_put_together_wrongly_is_mended),
      TEST(forced_stickers_are_those_that_every_legal_filling_has),
      TEST(a_contradiction_is_laid_on_the_stickers_that_make_it))
