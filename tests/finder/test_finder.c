#include "core/base/array.h"
#include "core/teach/cfop/own_algorithms.h"
#include "core/text/move_words.h"
#include "core/text/reader.h"
#include "finder/customary.h"
#include "finder/fingers.h"
#include "finder/halves.h"
#include "support/suite.h"

#include <string.h>

static int cost_of(const char *notation) {
    move_list list = {0};
    REQUIRE(reader_read_moves(notation, strlen(notation), 3, &list, NULL) == RUBIK_OK);
    const int cost = fingers_cost(list.moves, (int)list.count);
    move_list_free(&list);
    return cost;
}

static void a_regrip_or_a_hard_face_costs_more(void) {
    CU_ASSERT(cost_of("R U R' U R U R'") < cost_of("R U R U R U R"));
    CU_ASSERT(cost_of("R U R' U'") < cost_of("F U F' U'"));
    CU_ASSERT(cost_of("R' F R") < cost_of("R F R'"));
    CU_ASSERT(cost_of("F U F' U'") < cost_of("B U B' U'"));
}

static void add_line(void *context, const cube_move *moves, int count) {
    char notation[200];
    text_moves(moves, (size_t)count, notation, sizeof notation);
    text_buffer_format(context, "%s\n", notation);
}

static void the_search_finds_sune(void) {
    text_buffer found = {0};
    text_buffer_add_string(&found, "\n");
    const half_search search = {"", "R U", "DF DR DB DL DFR FR DLF FL DBL BL DRB BR", 44};
    REQUIRE(halves_search(&search, add_line, &found));
    ASSERT_CONTAINS(text_buffer_text(&found), "\nR U R' U R U2 R'\n");
    CU_ASSERT_PTR_NULL(strstr(text_buffer_text(&found), "\nR U R'\n"));
    text_buffer_free(&found);
}

static bool is_customary(const char *notation) {
    bool is_listed = false;
    for (size_t i = 0; i < COUNT_OF(customary); i++) {
        is_listed |= strcmp(customary[i], notation) == 0;
    }
    return is_listed;
}

static void a_known_phrase_is_easier_to_remember(void) {
    CU_ASSERT(cost_of("R U R' U R U R' F' R U R' U' R' F R2 U' R' U2 R U' R'") <
              cost_of("R U D' R2 U D R' U' R D' R2 U R' D U2 R'"));
    CU_ASSERT(cost_of("r U R' U' r' F R F'") < cost_of("x D' R' U R D R' U' R x'"));
}

static void the_left_hand_is_a_little_slower(void) {
    CU_ASSERT(cost_of("R U R' U'") < cost_of("L' U' L U"));
    CU_ASSERT(cost_of("L' U' L U") < cost_of("B U B' U'"));
}

static void familiar_algorithms_come_first_by_themselves(void) {
    static const struct {
        case_set set;
        const char *id, *notation;
    } rows[] = {
        {CASES_OLL, "2", "F R U R' U' F' f R U R' U' f'"},
        {CASES_OLL, "24", "r U R' U' r' F R F'"},
        {CASES_OLL, "25", "F' r U R' U' r' F R"},
        {CASES_OLL, "29", "R U R' U' R U' R' F' U' F R U R'"},
        {CASES_PLL, "Gb", "R' U' R U D' R2 U R' U R U' R U' R2 D"},
        {CASES_PLL, "Na", "R U R' U R U R' F' R U R' U' R' F R2 U' R' U2 R U' R'"},
        {CASES_PLL, "Nb", "R' U R U' R' F' U' F R U R' F R' F' R U' R"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        CU_ASSERT_STRING_EQUAL(case_notation(case_with_id(rows[i].set, rows[i].id), 0),
                               rows[i].notation);
        CU_ASSERT_FALSE(is_customary(rows[i].notation));
    }
}

static void each_customary_algorithm_is_a_default(void) {
    for (size_t i = 0; i < COUNT_OF(customary); i++) {
        case_algorithm algorithm;
        REQUIRE(case_check_text(NULL, cursor_of(customary[i]), &algorithm, NULL) == RUBIK_OK);
        CU_ASSERT_STRING_EQUAL(case_notation(algorithm.solves, 0), customary[i]);
    }
}

/* This fails if the costs have changed and the table was not made again. A pair is left out, as its
 * algorithms are ranked without their first turn of the top. */
static void the_table_is_in_the_order_of_the_costs(void) {
    for (int index = F2L_CASE_COUNT; index < CASE_COUNT; index++) {
        const cfop_case *known = case_of_index(index);
        for (int rank = is_customary(case_notation(known, 0)) ? 2 : 1;
             case_notation(known, rank) != NULL; rank++) {
            CU_ASSERT(cost_of(case_notation(known, rank - 1)) <=
                      cost_of(case_notation(known, rank)));
        }
    }
}

SUITE(TEST(a_regrip_or_a_hard_face_costs_more), TEST(the_search_finds_sune),
      TEST(a_known_phrase_is_easier_to_remember), TEST(the_left_hand_is_a_little_slower),
      TEST(familiar_algorithms_come_first_by_themselves),
      TEST(each_customary_algorithm_is_a_default), TEST(the_table_is_in_the_order_of_the_costs))
