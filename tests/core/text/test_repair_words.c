#include "core/cube/pieces.h"
#include "core/text/fault_words.h"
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
    ASSERT_CONTAINS(words.text.text, "Twist any one corner anticlockwise");
    ASSERT_CONTAINS(words.text.text, "yellow edge");
    ASSERT_CONTAINS(words.text.text, "corner back as shown.");
}

static void every_kind_of_slip_has_words(void) {
    random_source random = {1};
    for (int round = 0; round < 120; round++) {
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
      TEST(every_kind_of_slip_has_words))
