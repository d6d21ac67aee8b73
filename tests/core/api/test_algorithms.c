#include "support/suite.h"

#include <rubik/rubik.h>

#include <string.h>

static void check_rewrite(rubik_rewrite rewrite, int size, const char *moves, const char *wanted) {
    const rubik_read_options options = {.struct_size = sizeof options, .size = size};
    char *text = NULL;
    REQUIRE(rubik_alg_rewrite(moves, rewrite, &options, &text, NULL) == RUBIK_OK);
    ASSERT_TEXT(text, wanted);
    rubik_text_free(text);
}

static void rewrites(void) {
    check_rewrite(RUBIK_REWRITE_INVERT, 3, "[R, U] x r", "Rw' x' U R U' R'");
    check_rewrite(RUBIK_REWRITE_INVERT, 3, "", "");
    check_rewrite(RUBIK_REWRITE_MIRROR, 3, "R U F2 Lw M E S x y z", "L' U' F2 Rw' M E' S' x y' z'");
    check_rewrite(RUBIK_REWRITE_MIRROR, 2, "R U x", "L' U' x");
    check_rewrite(RUBIK_REWRITE_SIMPLIFY, 3, "R U D U' D' L R F F F", "R2 L F'");
    check_rewrite(RUBIK_REWRITE_SIMPLIFY, 3, "U Rw R' M U", "U2");
    check_rewrite(RUBIK_REWRITE_SIMPLIFY, 2, "U R L' x' U'", "");
    check_rewrite(RUBIK_REWRITE_SIMPLIFY, 3, "(R U)200000 F F' (U' R')199999", "R U");
}

static rubik_alg_facts facts_of(int size, const char *moves) {
    const rubik_read_options options = {.struct_size = sizeof options, .size = size};
    rubik_alg_facts facts = {.struct_size = sizeof facts};
    REQUIRE(rubik_alg_info(moves, &options, &facts, NULL) == RUBIK_OK);
    return facts;
}

static void lengths_orders_and_cycles(void) {
    const rubik_alg_facts mixed = facts_of(3, "R U2 M2 x Fw'");
    CU_ASSERT_EQUAL(mixed.htm, 5);
    CU_ASSERT_EQUAL(mixed.qtm, 8);
    CU_ASSERT_EQUAL(mixed.stm, 4);
    CU_ASSERT_EQUAL(facts_of(3, "R U").order, 105);
    CU_ASSERT_EQUAL(facts_of(2, "R U").order, 15);
    CU_ASSERT_EQUAL(facts_of(3, "R y").order, 1260);
    CU_ASSERT_EQUAL(facts_of(3, "").order, 1);
    ASSERT_TEXT(facts_of(3, "x y").pieces, "");
    ASSERT_TEXT(facts_of(2, "U").cycles, "(URF UFL ULB UBR)");
    ASSERT_TEXT(facts_of(3, "M2").cycles, "(UF DB) (UB DF) (U D) (F B)");
    ASSERT_TEXT(facts_of(3, "x R' U R' D2 R U' R' D2 R2").pieces, "URF ULB UBR");
    ASSERT_TEXT(facts_of(3, "[(R' D' R D)2, U]").cycles, "(URF)- (UBR)+");
    ASSERT_TEXT(facts_of(3, "R U R' U'").cycles, "(URF RDF)+ (ULB RUB)- (UR UB FR)");
}

static void a_big_cubes_order_may_not_fit_an_int(void) {
    const rubik_alg_facts facts = facts_of(7, "B' 2B 2R2 D D2 3U' 2U' R2 3F R F D' 3B U'");
    CU_ASSERT_EQUAL(facts.order, 0);
    CU_ASSERT(facts.long_order > INT32_MAX);

    rubik_alg_facts older = {.struct_size = offsetof(rubik_alg_facts, long_order),
                             .long_order = -1};
    REQUIRE(rubik_alg_info("R U", NULL, &older, NULL) == RUBIK_OK);
    CU_ASSERT_EQUAL(older.order, 105);
    CU_ASSERT_EQUAL(older.long_order, -1);
}

static void refusals_leave_the_results_alone(void) {
    char *text = NULL;
    rubik_error error;
    CU_ASSERT_EQUAL(rubik_alg_rewrite("R K", RUBIK_REWRITE_INVERT, NULL, &text, &error),
                    RUBIK_BAD_INPUT);
    CU_ASSERT_EQUAL(error.column, 3);
    CU_ASSERT_EQUAL(
        rubik_alg_rewrite("UUUURRRRFFFFDDDDLLLLBBBB", RUBIK_REWRITE_INVERT, NULL, &text, &error),
        RUBIK_BAD_INPUT);
    ASSERT_CONTAINS(error.message, "a state");
    CU_ASSERT_EQUAL(rubik_alg_rewrite("R", (rubik_rewrite)3, NULL, &text, NULL),
                    RUBIK_BAD_ARGUMENT);
    CU_ASSERT_EQUAL(rubik_alg_rewrite(NULL, RUBIK_REWRITE_INVERT, NULL, &text, NULL),
                    RUBIK_BAD_ARGUMENT);
    rubik_alg_facts facts = {0};
    CU_ASSERT_EQUAL(rubik_alg_info("R", NULL, &facts, NULL), RUBIK_BAD_ARGUMENT);
    CU_ASSERT_EQUAL(facts.order, 0);

    rubik_cube cube = {.state = "UUUURRRRFFFFDDDDLLLLBBBB"};
    const rubik_svg_options wrong[] = {{sizeof *wrong, .view = (rubik_view)3},
                                       {sizeof *wrong, .goal = "moon"},
                                       {sizeof *wrong, .goal = "cross"}};
    for (int i = 0; i < 3; i++) {
        CU_ASSERT_EQUAL(rubik_format_svg(&cube, &wrong[i], &text, NULL), RUBIK_BAD_ARGUMENT);
    }
    cube.state[0] = 'R';
    CU_ASSERT_EQUAL(rubik_format_svg(&cube, NULL, &text, NULL), RUBIK_IMPOSSIBLE_CUBE);
    CU_ASSERT_PTR_NULL(text);
}

static void an_image_has_the_cubes_own_colours(void) {
    const rubik_cube usual = {.state = "UUUURRRRFFFFDDDDLLLLBBBB"};
    const rubik_cube japanese = {.state = "UUUURRRRFFFFDDDDLLLLBBBB", .colours = "WRGBOY"};
    const rubik_svg_options top = {.struct_size = sizeof top, .view = RUBIK_VIEW_TOP};
    char *texts[2] = {NULL};
    REQUIRE(rubik_format_svg(&usual, &top, &texts[0], NULL) == RUBIK_OK);
    REQUIRE(rubik_format_svg(&japanese, &top, &texts[1], NULL) == RUBIK_OK);
    const char *yellow = "#ffe014";
    CU_ASSERT_PTR_NULL(strstr(texts[0], yellow));
    ASSERT_CONTAINS(texts[1], yellow);
    rubik_text_free(texts[0]);
    rubik_text_free(texts[1]);
}

SUITE(TEST(rewrites), TEST(lengths_orders_and_cycles), TEST(a_big_cubes_order_may_not_fit_an_int),
      TEST(refusals_leave_the_results_alone), TEST(an_image_has_the_cubes_own_colours))
