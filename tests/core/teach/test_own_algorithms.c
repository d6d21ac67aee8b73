#include "core/cube/algorithm.h"
#include "core/solver/solver.h"
#include "core/teach/cfop/case_names.h"
#include "core/teach/cfop/case_scramble.h"
#include "core/teach/cfop/own_algorithms.h"
#include "core/text/move_words.h"
#include "support/cubes.h"
#include "support/suite.h"

#define SUNE "R U R' U R U2 R'"
#define T_PERM "R U R' U' R' F R2 U' R' U' R U R' F'"

/* The case and the moves as they are kept, or the refusal. */
static short_text row(const char *name, const char *moves) {
    case_algorithm algorithm;
    rubik_error error;
    if (case_check_row(cursor_of(name), cursor_of(moves), &algorithm, &error) != RUBIK_OK) {
        return short_text_of_error(&error, false);
    }
    random_source random = {1};
    cube_state cube = case_random_cube(algorithm.solves, &random);
    case_turns turns;
    REQUIRE(case_turns_for(&algorithm, &cube, &turns));
    const case_algorithm line = case_with_turns(&algorithm, turns);
    cube_apply_all(&cube, line.moves, (size_t)line.count);
    CU_ASSERT(case_is_done(algorithm.solves->set, &cube));
    char text[400];
    text_moves(algorithm.moves, (size_t)algorithm.count, text, sizeof text);
    return short_text_of("%s: %s", case_label_of(algorithm.solves).text, text);
}

static void moves_find_their_own_case(void) {
    ASSERT_TEXT(row("", "(R U R' U) (R U2' R')").text, "OLL 27: " SUNE);
    ASSERT_TEXT(row("my best", "U2 " T_PERM " U").text, "PLL T: U2 " T_PERM " U");
    ASSERT_TEXT(row("", "y' R' U' R").text, "F2L 3: y' R' U' R");
    ASSERT_TEXT(row("", "M2 U M2 U2 M2 U M2").text, "PLL H: M2 U M2 U2 M2 U M2");
    ASSERT_TEXT(row("", "r U R' U R U2 r'").text, "OLL 7: Rw U R' U R U2 Rw'");
}

static void a_tilted_cube_is_put_upright(void) {
    ASSERT_TEXT(row("Aa", "x R' U R' D2 R U' R' D2 R2").text,
                "PLL Aa: x R' U R' D2 R U' R' D2 R2 x'");
    ASSERT_TEXT(row("", "z U R U' R U R2 U'").text, "OLL 27: z U R U' R U R2 U' z'");
    ASSERT_TEXT(row("", "z' D L D' L D L2 D'").text, "OLL 27: z' D L D' L D L2 D' z");
    ASSERT_TEXT(row("", "x' R F R' F R F2 R'").text, "OLL 27: x' R F R' F R F2 R' x");
    ASSERT_TEXT(row("", "x2 R D R' D R D2 R'").text, "OLL 27: x2 R D R' D R D2 R' x2");
}

static void another_slot_gets_its_rotation(void) {
    ASSERT_TEXT(row("", "L' U' L").text, "F2L 3: y L' U' L");
    ASSERT_TEXT(row("", "R' U' R").text, "F2L 3: y' R' U' R");
    ASSERT_TEXT(row("F2L 4", "L U L'").text, "F2L 4: y2 L U L'");
    ASSERT_TEXT(row("", "y R U R'").text, "F2L 4: R U R'");
}

static void a_refusal_says_what_the_moves_do(void) {
    ASSERT_TEXT(row("OLL 26", SUNE).text,
                "these moves solve OLL 27 (Sune), not OLL 26 (Antisune); their inverse solves it");
    ASSERT_TEXT(row("Ja", "R U R' F' R U R' U' R' F R2 U' R'").text,
                "these moves solve PLL Jb, not PLL Ja; their mirror image solves it");
    ASSERT_TEXT(row("T", SUNE).text, "these moves solve OLL 27 (Sune), not OLL 24 (T/Chameleon)");
    ASSERT_TEXT(row("T perm", "R U").text,
                "these moves break the cross, so they do not solve PLL T");
    ASSERT_TEXT(row("Sune", "R U R' U R U R'").text,
                "these moves disturb the front right pair, so they do not solve OLL 27 (Sune)");
    ASSERT_TEXT(row("", "R U R' L' U L").text, "these moves disturb the front right and front left "
                                               "pairs, so they solve no case of F2L, OLL or PLL");
    ASSERT_CONTAINS(row("", "U y").text, "change nothing");
    ASSERT_CONTAINS(row("Y", "").text, "there are no moves");
    ASSERT_CONTAINS(row("", "(R U)30").text, "may have 40 moves, and this has 60");
    ASSERT_CONTAINS(row("T", "R U Q").text, "column 5");
}

static void names_are_read_as_sheets_write_them(void) {
    static const char *const rows[][2] = {{"OLL 27", "OLL 27"},
                                          {"oll-07", "OLL 7"},
                                          {"OLL #27 (Bruno)", "OLL 27"},
                                          {"Anti-Sune", "OLL 26"},
                                          {"F2L 5", "F2L 5"},
                                          {"f2l41", "F2L 41"},
                                          {"T-Perm", "PLL T"},
                                          {"tperm", "PLL T"},
                                          {"PLL Ua", "PLL Ua"},
                                          {"U Permutation: a", "PLL Ua"},
                                          {"3. Gc perm", "PLL Gc"},
                                          {"Ub (clockwise)", "PLL Ub"},
                                          {"H perm", "PLL H"},
                                          {"OLL line", "OLL line"},
                                          {"PLL adjacent", "PLL adjacent"}};
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        const cfop_case *known = case_named(cursor_of(rows[i][0]), NULL);
        ASSERT_TEXT(known != NULL ? case_label_of(known).text : rows[i][0], rows[i][1]);
    }
    for (int index = 0; index < CASE_COUNT; index++) {
        const cfop_case *known = case_of_index(index);
        CU_ASSERT_PTR_EQUAL(case_named(cursor_of(case_label_of(known).text), NULL), known);
    }
    CU_ASSERT_PTR_NULL(case_named(cursor_of("Dot 1"), NULL));
    CU_ASSERT_PTR_NULL(case_named(cursor_of("U perm"), NULL));
    CU_ASSERT_PTR_NULL(case_named(cursor_of(""), NULL));
}

static void the_moves_settle_a_doubtful_name(void) {
    ASSERT_CONTAINS(row("27", SUNE).text, "OLL 27: ");
    ASSERT_CONTAINS(row("4", "R U R'").text, "F2L 4: ");
    ASSERT_CONTAINS(row("4", T_PERM).text, "PLL T: ");
    ASSERT_CONTAINS(row("26", SUNE).text, "not OLL 26");
    ASSERT_CONTAINS(row("H", "M2 U M2 U2 M2 U M2").text, "PLL H: ");
    ASSERT_CONTAINS(row("H", "R U R' U R U' R' U R U2 R'").text, "OLL 21: ");
    ASSERT_CONTAINS(row("T", "r U R' U' r' F R F'").text, "OLL 24: ");
    ASSERT_CONTAINS(row("T", "F R U R' U' F'").text, "OLL 45: ");
    ASSERT_CONTAINS(row("Line", "F R U R' U' F'").text, "OLL line: ");
    ASSERT_CONTAINS(row("Dot", "R U2 R2 F R F' U2 R' F R F'").text, "OLL 1: ");
    ASSERT_CONTAINS(row("OLL dot", "R U2 R2 F R F' U2 R' F R F'").text, "OLL dot: ");
}

static void an_own_algorithm_replaces_the_default(void) {
    static own_algorithms own;
    const cfop_case *sune = case_with_id(CASES_OLL, "27");
    case_algorithm algorithm;
    REQUIRE(case_check_text(sune, cursor_of("y' " SUNE), &algorithm, NULL) == RUBIK_OK);
    own_algorithms_put(&own, &algorithm);
    CU_ASSERT_EQUAL(own_algorithms_get(&own, sune).count, 8);
    own_algorithms_remove(&own, sune);
    CU_ASSERT_FALSE(own_algorithms_has(&own, sune));
    CU_ASSERT_EQUAL(own_algorithms_get(&own, sune).count, own_algorithms_get(NULL, sune).count);
}

static void a_letter_is_read_by_what_its_moves_solve(void) {
    static const struct {
        const char *name, *moves, *label;
    } rows[] = {
        {"T", "r U R' U' r' F R F'", "OLL 24"},
        {"Chameleon", "r U R' U' r' F R F'", "OLL 24"},
        {"OLL 24 (T/Chameleon)", "r U R' U' r' F R F'", "OLL 24"},
        {"T", "F R U R' U' F'", "OLL 45"},
        {"T", "R U R' U' R' F R2 U' R' U' R U R' F'", "PLL T"},
        {"H", "R U R' U R U' R' U R U2 R'", "OLL 21"},
        {"H", "M2 U M2 U2 M2 U M2", "PLL H"},
        {"U", "R2 D R' U2 R D' R' U2 R'", "OLL 23"},
        {"U", "M2 U M U2 M' U M2", "PLL Ua"},
        {"L", "F' r U R' U' r' F R", "OLL 25"},
        {"L", "F R U R' U' R U R' U' F'", "OLL 48"},
    };
    case_algorithm found;
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        REQUIRE(case_check_row(cursor_of(rows[i].name), cursor_of(rows[i].moves), &found, NULL) ==
                RUBIK_OK);
        CU_ASSERT_STRING_EQUAL(case_label_of(found.solves).text, rows[i].label);
    }
    rubik_error error;
    REQUIRE(case_check_row(cursor_of("L"), cursor_of(SUNE), &found, &error) == RUBIK_BAD_INPUT);
    ASSERT_CONTAINS(error.message, "not OLL 25 (L/Bowtie)");
}

/* Undone, the scramble has no four turns of the case's algorithm in a row. */
static void check_disguise(const cfop_case *known, cube_plan plan) {
    moves_invert(plan.moves, (size_t)plan.length);
    const short_text algorithm = short_text_of(" %s ", case_notation(known, 0));
    for (int start = 0; start + 4 <= plan.length; start++) {
        char run[20];
        text_moves(&plan.moves[start], 4, run, sizeof run);
        CU_ASSERT_PTR_NULL(strstr(algorithm.text, short_text_of(" %s ", run).text));
    }
}

static void a_scramble_is_short_and_does_not_tell_its_case(void) {
    rubik_solver *solver = NULL;
    REQUIRE(solver_create(&(rubik_solver_options){0}, &solver, NULL) == RUBIK_OK);
    random_source random = {4};
    for (int index = 0; index < CASE_COUNT; index++) {
        const cfop_case *known = case_of_index(index);
        cube_plan plan;
        REQUIRE(case_scramble(solver, known, &random, &plan, NULL) == RUBIK_OK);
        cube_state cube = cube_fresh(3);
        for (int made = 1; made <= plan.length; made++) {
            cube_apply(&cube, plan.moves[made - 1]);
            if (made > 1 && made < plan.length - 1) {
                CU_ASSERT_FALSE(case_is_done(CASES_F2L, &cube));
            }
        }
        CU_ASSERT_PTR_EQUAL(case_on(known->set, &cube), known);
        CU_ASSERT_EQUAL(plan.length, 16);
        check_disguise(known, plan);
        CU_ASSERT_EQUAL(moves_simplify(plan.moves, (size_t)plan.length), 16U);
    }
    solver_destroy(solver);
}

static void the_scrambles_of_one_case_differ(void) {
    rubik_solver *solver = NULL;
    REQUIRE(solver_create(&(rubik_solver_options){0}, &solver, NULL) == RUBIK_OK);
    random_source random = {5};
    enum { DRAWS = 40 };
    cube_plan plans[DRAWS];
    int different = 0;
    for (int i = 0; i < DRAWS; i++) {
        REQUIRE(case_scramble(solver, case_with_id(CASES_PLL, "T"), &random, &plans[i], NULL) ==
                RUBIK_OK);
        bool is_new = true;
        for (int j = 0; j < i; j++) {
            is_new &= memcmp(plans[i].moves, plans[j].moves, 16 * sizeof(cube_move)) != 0;
        }
        different += is_new;
    }
    CU_ASSERT(different >= 30); /* and so more than one for each of its 16 cubes */
    solver_destroy(solver);
}

SUITE(TEST(moves_find_their_own_case), TEST(a_tilted_cube_is_put_upright),
      TEST(another_slot_gets_its_rotation), TEST(a_refusal_says_what_the_moves_do),
      TEST(names_are_read_as_sheets_write_them), TEST(the_moves_settle_a_doubtful_name),
      TEST(an_own_algorithm_replaces_the_default), TEST(a_letter_is_read_by_what_its_moves_solve),
      TEST(a_scramble_is_short_and_does_not_tell_its_case), TEST(the_scrambles_of_one_case_differ))
