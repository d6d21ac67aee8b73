#include "core/cube/legality.h"
#include "core/cube/orientation.h"
#include "core/teach/cfop/cases.h"
#include "core/teach/cfop/patterns.h"
#include "support/cubes.h"
#include "support/suite.h"

#include <string.h>

static cube_state after(cube_state cube, const case_algorithm *algorithm) {
    cube_apply_all(&cube, algorithm->moves, (size_t)algorithm->count);
    return cube;
}

static void every_algorithm_solves_its_case_from_any_angle(void) {
    random_source random = {1};
    for (int index = 0; index < CASE_COUNT; index++) {
        const cfop_case *known = case_of_index(index);
        CU_ASSERT_PTR_NOT_NULL(case_notation(known, 0));
        for (int rank = 0; case_notation(known, rank) != NULL; rank++) {
            const case_algorithm algorithm = case_algorithm_of(known, rank);
            for (int i = 0; i < 8; i++) {
                const cube_state cube = case_random_cube(known, &random);
                CU_ASSERT_PTR_EQUAL(case_on(known->set, &cube), known);
                CU_ASSERT_FALSE(case_is_done(known->set, &cube));
                case_turns turns;
                REQUIRE(case_turns_for(&algorithm, &cube, &turns));
                const case_algorithm line = case_with_turns(&algorithm, turns);
                const cube_state result = after(cube, &line);
                CU_ASSERT(case_is_done(known->set, &result));
            }
        }
    }
}

static void an_algorithm_fits_no_other_case(void) {
    random_source random = {2};
    for (int index = 0; index < CASE_COUNT; index++) {
        const cfop_case *known = case_of_index(index);
        const int place = (int)(known - case_at(known->set, 0));
        const case_algorithm other =
            case_algorithm_of(case_at(known->set, (place + 1) % case_count(known->set)), 0);
        const cube_state cube = case_random_cube(known, &random);
        case_turns turns;
        CU_ASSERT_FALSE(case_turns_for(&other, &cube, &turns));
    }
}

/* A walk by algorithms and turns of the top comes to every state of a set. */
static void every_cube_is_done_or_in_one_case(void) {
    random_source random = {3};
    for (case_set set = CASES_F2L; set < CASE_SET_COUNT; set++) {
        bool seen[CASE_COUNT] = {false};
        int seen_count = 0;
        cube_state cube = cube_fresh(3);
        for (int i = 0; i < 2500; i++) {
            const uint32_t pick = random_below(&random, (uint32_t)case_count(set));
            const case_algorithm algorithm = case_algorithm_of(case_at(set, (int)pick), 0);
            cube_apply(&cube, move_face(3, FACE_U, (int)random_below(&random, 4)));
            cube = after(cube, &algorithm);
            while (cube.stickers[centre_sticker(FACE_F)] != FACE_F) {
                cube = cube_after(cube, "y");
            }
            cube_pieces pieces;
            REQUIRE(cube_check(&cube, &pieces).kind == FAULT_NONE);
            const cfop_case *known = pieces_case(set, &pieces);
            CU_ASSERT_EQUAL(known == NULL, pieces_have_done(set, &pieces));
            if (known != NULL) {
                seen_count += !seen[case_index(known)];
                seen[case_index(known)] = true;
            }
        }
        CU_ASSERT_EQUAL(seen_count, case_count(set));
    }
}

static void cases_have_their_usual_numbers_and_names(void) {
    static const struct {
        case_set set;
        const char *id, *name, *set_up;
    } rows[] = {
        {CASES_F2L, "1", "Corner faces front, edge at right", "R U R'"},
        {CASES_F2L, "4", "Corner faces right, edge at back", "R U' R'"},
        {CASES_F2L, "32", "Corner faces up, edge home", "R U R' U' R U R' U' R U R'"},
        {CASES_OLL, "26", "Antisune", "R U R' U R U2 R'"},
        {CASES_OLL, "27", "Sune", "R U2 R' U' R U' R'"},
        {CASES_OLL, "45", "Suit Up", "F U R U' R' F'"},
        {CASES_OLL, "57", "Mummy", "r U R' U' M U R U' R'"},
        {CASES_PLL, "T", "T perm", "R U R' U' R' F R2 U' R' U' R U R' F'"},
        {CASES_PLL, "Ua", "Ua perm", "M2 U' M U2 M' U' M2"},
        {CASES_PLL, "Aa", "Aa perm", "R2 B2 R F R' B2 R F' R"},
        {CASES_OLL_EDGES, "line", "Line", "F U R U' R' F'"},
        {CASES_PLL_CORNERS, "adjacent", "Adjacent swap", "R2 B2 R F R' B2 R F' R"},
    };
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        const cube_state cube = cube_after(cube_fresh(3), rows[i].set_up);
        const cfop_case *known = case_on(rows[i].set, &cube);
        REQUIRE(known != NULL);
        CU_ASSERT_PTR_EQUAL(known, case_with_id(rows[i].set, rows[i].id));
        ASSERT_TEXT(known->name, rows[i].name);
    }
    ASSERT_TEXT(case_label_of(case_with_id(CASES_PLL, "ua")).text, "PLL Ua");
    CU_ASSERT_PTR_NULL(case_with_id(CASES_OLL, "58"));
}

static void a_case_is_the_same_in_any_colours(void) {
    for (int held = 0; held < ORIENTATION_COUNT; held++) {
        const cube_state cube = cube_after(cube_held(cube_fresh(3), held), "R U2 R' U' R U' R'");
        CU_ASSERT_PTR_EQUAL(case_on(CASES_OLL, &cube), case_with_id(CASES_OLL, "27"));
        CU_ASSERT_PTR_NULL(case_on(CASES_PLL, &cube));
    }
    const cube_state broken = cube_after(cube_fresh(3), "R U R'");
    CU_ASSERT_PTR_NULL(case_on(CASES_OLL, &broken));
}

static void a_diagram_needs_no_turn_first(void) {
    static const int stickers[CASE_SET_COUNT] = {33, 9, 21, 5, 17};
    for (int index = 0; index < CASE_COUNT; index++) {
        const cfop_case *known = case_of_index(index);
        const case_algorithm algorithm = case_algorithm_of(known, 0);
        const case_diagram diagram = case_diagram_of(&algorithm);
        CU_ASSERT_EQUAL(sticker_set_count(diagram.matter), stickers[known->set]);
        const cube_state result = after(diagram.cube, &algorithm);
        cube_pieces pieces;
        REQUIRE(cube_check(&result, &pieces).kind == FAULT_NONE);
        CU_ASSERT(pieces_have_done(known->set, &pieces));
    }
}

static void two_looks_take_ten_and_six_cases(void) {
    int counts[CASE_SET_COUNT] = {0};
    for (int index = 0; index < CASE_COUNT; index++) {
        counts[case_of_index(index)->set] += case_of_index(index)->two_look;
    }
    CU_ASSERT_EQUAL(counts[CASES_OLL_EDGES] + counts[CASES_OLL], 10);
    CU_ASSERT_EQUAL(counts[CASES_PLL_CORNERS] + counts[CASES_PLL], 6);
}

SUITE(TEST(every_algorithm_solves_its_case_from_any_angle), TEST(an_algorithm_fits_no_other_case),
      TEST(every_cube_is_done_or_in_one_case), TEST(cases_have_their_usual_numbers_and_names),
      TEST(a_case_is_the_same_in_any_colours), TEST(a_diagram_needs_no_turn_first),
      TEST(two_looks_take_ten_and_six_cases))
