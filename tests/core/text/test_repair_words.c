#include "core/cube/pieces.h"
#include "core/text/fault_words.h"
#include "support/cubes.h"
#include "support/slips.h"
#include "support/suite.h"

#include <string.h>

static repair_words words_for(const cube_state *cube, const cube_repair *repair) {
    const colour_names names = scheme_names(scheme_western());
    return text_repair(cube, repair, &names);
}

static void a_wrong_sticker_is_named_with_its_place(void) {
    cube_state cube = cube_fresh(3);
    cube.stickers[sticker_index(3, FACE_L, 0, 2)] = FACE_R;
    const repair_list list = repair_slips(&cube, scheme_western());
    REQUIRE(list.count == 1);
    const repair_words words = words_for(&cube, &list.offers[0]);
    ASSERT_TEXT(words.label.text, "Make one red sticker orange");
    ASSERT_CONTAINS(words.text.text, "The top right sticker of Left would be orange, not red.");
}

static void all_three_mends_fit_in_one_text(void) {
    cube_pieces pieces = pieces_solved();
    pieces.twist[CORNER_URF] = pieces.flip[EDGE_DB] = 1;
    pieces.corner[CORNER_DFR] = CORNER_DLF;
    pieces.corner[CORNER_DLF] = CORNER_DFR;
    const cube_state cube = pieces_to_state(&pieces, 3);
    cube_repair repair;
    REQUIRE(repair_reassemble(&cube, &repair));
    const repair_words words = words_for(&cube, &repair);
    ASSERT_CONTAINS(words.text.text, "twist it anticlockwise");
    ASSERT_CONTAINS(words.text.text, "yellow edge and put it back the other way round.");
    ASSERT_CONTAINS(words.text.text, "in the other's place");
    ASSERT_CONTAINS(words.text.text, "turned part way.");
}

static short_text mending_of(const cube_pieces *pieces, int size) {
    const cube_state cube = pieces_to_state(pieces, size);
    const colour_names names = scheme_names(scheme_western());
    cube_repair repair;
    REQUIRE(repair_reassemble(&cube, &repair));
    return text_mending(&cube, &repair, &names);
}

/* Twisted clockwise, this corner shows green on top, white on the right and red in front. */
static void a_twist_is_told_by_the_clock_and_by_colours(void) {
    cube_pieces pieces = pieces_solved();
    for (int size = 2; size <= 3; size++) {
        pieces.twist[CORNER_URF] = 1;
        ASSERT_TEXT(mending_of(&pieces, size).text,
                    "Pinch the green-white-red corner and twist it anticlockwise in its place, so "
                    "that its white side goes where its green side is now.");
        pieces.twist[CORNER_URF] = 2;
        ASSERT_TEXT(mending_of(&pieces, size).text,
                    "Pinch the red-green-white corner and twist it clockwise in its place, so that "
                    "its red side goes where its green side is now.");
    }
}

static void an_exchange_says_which_way_round_the_pieces_go(void) {
    cube_pieces pieces = pieces_solved();
    pieces.edge[EDGE_UF] = EDGE_DR;
    pieces.edge[EDGE_DR] = EDGE_UF;
    ASSERT_CONTAINS(mending_of(&pieces, 3).text,
                    "the yellow-red edge and the green-white edge, and put each in the other's "
                    "place: the yellow side of the first towards the yellow centre, and the white "
                    "side of the second towards the white centre.");
}

static void two_slips_are_told_in_order(void) {
    const cube_state meant = cube_after(cube_fresh(3), "R U F' L2 D B U' R2 F D'");
    cube_state cube = meant;
    const int sticker = sticker_index(3, FACE_F, 0, 0);
    REQUIRE(cube.stickers[sticker] == FACE_F);
    cube.stickers[sticker] = FACE_B;
    repair_step_apply(&cube, (repair_step){REPAIR_FACE_TURNED, {FACE_F}, 1});
    const repair_list list = repair_slips(&cube, scheme_western());
    REQUIRE(offer_rank(&list, &meant) == 0);
    const repair_words words = words_for(&cube, &list.offers[0]);
    ASSERT_TEXT(words.label.text,
                "Turn Front picture anticlockwise, then make one blue sticker green");
    ASSERT_TEXT(
        words.text.text,
        "Front may have been read the wrong way up: its picture would turn anticlockwise. "
        "One sticker may be wrong. The top left sticker of Front would be green, not blue.");
}

static void every_kind_of_slip_has_words(void) {
    random_source random = {1};
    for (int round = 0; round < 20 * REPAIR_REASSEMBLE; round++) {
        cube_state meant;
        const cube_state cube =
            slipped_cube(2 + round % 2, (repair_kind)(round / 20), &random, &meant);
        const repair_list list = repair_slips(&cube, scheme_western());
        REQUIRE(list.count > 0);
        const repair_words words = words_for(&cube, &list.offers[0]);
        CU_ASSERT(strlen(words.label.text) > 10);
        CU_ASSERT(strstr(words.text.text, " may ") != NULL);
    }
}

SUITE(TEST(a_wrong_sticker_is_named_with_its_place), TEST(all_three_mends_fit_in_one_text),
      TEST(a_twist_is_told_by_the_clock_and_by_colours),
      TEST(an_exchange_says_which_way_round_the_pieces_go), TEST(two_slips_are_told_in_order),
      TEST(every_kind_of_slip_has_words))
