#include "core/teach/cfop/cases.h"
#include "core/text/move_words.h"
#include "core/text/reader.h"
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

/* This fails if the costs have changed and the table was not made again. A pair is left out, as its
 * algorithms are ranked without their first turn of the top. */
static void the_table_is_in_the_order_of_the_costs(void) {
    for (int index = F2L_CASE_COUNT; index < CASE_COUNT; index++) {
        const cfop_case *known = case_of_index(index);
        for (int rank = 1; case_notation(known, rank) != NULL; rank++) {
            CU_ASSERT(cost_of(case_notation(known, rank - 1)) <=
                      cost_of(case_notation(known, rank)));
        }
    }
}

SUITE(TEST(a_regrip_or_a_hard_face_costs_more), TEST(the_search_finds_sune),
      TEST(the_table_is_in_the_order_of_the_costs))
