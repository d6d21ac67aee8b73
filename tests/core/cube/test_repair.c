#include "core/cube/legality.h"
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
      TEST(every_wrong_assembly_is_mended))
