#include "core/cube/legality.h"
#include "core/cube/nearby.h"
#include "support/slips.h"
#include "support/suite.h"

static void the_meant_cube_is_among_the_first_three(void) {
    const repair_kind kinds[] = {REPAIR_WRONG_STICKER, REPAIR_STICKERS_EXCHANGED,
                                 REPAIR_FACE_TURNED};
    for (int i = 0; i < 6; i++) {
        random_source random = {1};
        int hits = 0;
        for (int round = 0; round < 1000; round++) {
            cube_state meant;
            const cube_state cube = slipped_cube(2 + i % 2, kinds[i / 2], &random, &meant);
            const repair_list list = repair_slips(&cube, scheme_western());
            REQUIRE(list.count > 0);
            REQUIRE(cube_is_legal(&list.offers[list.count - 1].cube));
            hits += offer_rank(&list, &meant) < 3;
        }
        CU_ASSERT(hits >= 950);
    }
}

static void expect_steps_make_each_offer(const cube_state *entered, const repair_list *list) {
    for (int i = 0; i < list->count; i++) {
        const cube_repair *offer = &list->offers[i];
        cube_state cube = *entered;
        for (int step = 0; step < offer->step_count; step++) {
            repair_step_apply(&cube, offer->steps[step]);
        }
        CU_ASSERT(cube_equal(&cube, &offer->cube));
        CU_ASSERT(cube_is_legal(&cube));
        CU_ASSERT_EQUAL(offer_rank(list, &cube), i);
    }
}

static void any_two_slips_are_mostly_repaired(void) {
    enum { ROUNDS = 40 };
    random_source random = {4};
    for (int size = 2; size <= 3; size++) {
        int total = 0;
        for (int pair = 0; pair < REPAIR_TWO_SLIPS * REPAIR_TWO_SLIPS; pair++) {
            int hits = 0;
            for (int round = 0; round < ROUNDS; round++) {
                cube_state meant;
                const cube_state cube =
                    twice_slipped_cube(size, (repair_kind)(pair / REPAIR_TWO_SLIPS),
                                       (repair_kind)(pair % REPAIR_TWO_SLIPS), &random, &meant);
                const repair_list list = repair_slips(&cube, scheme_western());
                expect_steps_make_each_offer(&cube, &list);
                hits += offer_rank(&list, &meant) < 3;
            }
            CU_ASSERT(hits >= ROUNDS * 7 / 10);
            total += hits;
        }
        CU_ASSERT(total >= REPAIR_TWO_SLIPS * REPAIR_TWO_SLIPS * ROUNDS * 94 / 100);
    }
}

static void count_cube(void *count, const cube_state *legal) {
    (void)legal;
    ++*(int *)count;
}

/* Two changes keep the colour counts right only if they are an exchange. */
static void nearby_cubes_are_those_that_trying_everything_finds(void) {
    random_source random = {5};
    for (int round = 0; round < 20; round++) {
        cube_state meant;
        const cube_state cube =
            slipped_cube(2 + round % 2, REPAIR_STICKERS_EXCHANGED, &random, &meant);
        int expected = 0;
        for (int a = 0; a < sticker_count(cube.size); a++) {
            for (int b = 0; b < a; b++) {
                cube_state tried = cube;
                repair_step_apply(&tried, (repair_step){REPAIR_STICKERS_EXCHANGED, {a, b}, 0});
                expected += cube_is_legal(&tried);
            }
        }
        int found = 0;
        nearby_visit(&cube, 2, count_cube, &found);
        CU_ASSERT_EQUAL(found, expected);
    }
}

static void legal_and_unfinished_cubes_get_no_offers(void) {
    cube_state cube = cube_fresh(3);
    cube_repair repair;
    CU_ASSERT(repair_slips(&cube, scheme_western()).count == 0);
    CU_ASSERT(!repair_reassemble(&cube, &repair));
    cube.stickers[0] = STICKER_BLANK;
    CU_ASSERT(repair_slips(&cube, scheme_western()).count == 0);
    CU_ASSERT(!repair_reassemble(&cube, &repair));
}

static void every_wrong_assembly_is_mended(void) {
    random_source random = {2};
    for (int round = 0; round < 120; round++) {
        const int twist = round % 3;
        const int size = round % 5 == 0 ? 2 : 3;
        const bool flip = size == 3 && round / 3 % 2 == 1;
        const bool swap = size == 3 && round / 6 % 2 == 1;
        cube_pieces pieces = round < 24 ? pieces_solved() : pieces_random(size, &random);
        pieces.twist[2] = (uint8_t)((pieces.twist[2] + twist) % 3);
        pieces.flip[5] ^= flip;
        const uint8_t edge = pieces.edge[0];
        pieces.edge[0] = pieces.edge[swap ? 7 : 0];
        pieces.edge[swap ? 7 : 0] = edge;
        const cube_state cube = pieces_to_state(&pieces, size);
        cube_repair repair;
        const bool mended = repair_reassemble(&cube, &repair);
        CU_ASSERT(mended == (twist != 0 || flip || swap));
        if (mended) {
            CU_ASSERT(round < 24 ? cube_is_solved(&repair.cube) : cube_is_legal(&repair.cube));
            CU_ASSERT((repair.flip >= 0) == flip);
            CU_ASSERT((repair.exchange[0] >= 0) == swap);
            CU_ASSERT((repair.twist >= 0) == (twist != 0));
            CU_ASSERT(repair.twist_clockwise == (twist == 2));
        }
    }
}

SUITE(TEST(the_meant_cube_is_among_the_first_three), TEST(legal_and_unfinished_cubes_get_no_offers),
      TEST(any_two_slips_are_mostly_repaired),
      TEST(nearby_cubes_are_those_that_trying_everything_finds),
      TEST(every_wrong_assembly_is_mended))
