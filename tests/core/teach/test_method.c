/* The engine teaches methods that it has never heard of: these are defined only here. */
#include "core/cube/legality.h"
#include "core/teach/lesson_words.h"
#include "core/text/move_words.h"
#include "support/cubes.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

/* ---- A few cases in the style of CFOP ---- */

/* clang-format off */

static const teach_algorithm wide_sune = {"wide Sune", "r U R' U R U2 r'"};
static const teach_algorithm h_perm    = {"H perm", "M2 U M2 U2 M2 U M2"};
static const teach_algorithm a_perm    = {"A perm", "x R' U R' D2 R U' R' D2 R2"};

static const teach_case pair_cases[] = {
    {"split pair", 0, SET_UP_BOTH, {"RUF FUR UFR UB BU", "DFRFR"},
     TURNS("y F U F'"), TURNS("y' F' U' F"),
     .see = "The {piece} is apart from its edge.", .hold = "its home on the {side}."},
};
static const teach_stage pairs = {
    "pairs", .pieces = "DF DR DB DL DFR DLF DBL DRB FR FL BL BR", .stickers = "U R F D L B",
    .goal = "Put in the {piece} with its edge.", .by_piece = true, CASES(pair_cases)};

static const teach_case orient_cases[] = {
    {"lightning", 0, SET_UP_TOP, {"UFL UL UB FUR FU RU RUB BUL", "UUUUUUUU"}, &wide_sune,
     .see = "A {top} bolt.", .turn_top = "Turn it to the left.", .top_ready = "It is on the left.",
     .explain = "Use the {algorithm} for the {stage}."},
};
static const teach_stage orient = {
    "OLL", .stickers = "UF UR UB UL URF UFL ULB UBR", .goal = "Make the top {top}.",
    CASES(orient_cases)};

static const teach_case permute_cases[] = {
    {"turn", 0, SET_UP_TOP, {"FUL FU FUR RUF RU RUB", "FFFRRR"}, TURNS(""), .see = "Line it up."},
    {"H", 1, SET_UP_NOTHING, {"FUL FUR BU RUF RUB LU", "aaabbb"}, &h_perm, .see = "Opposites."},
    {"A", 1, SET_UP_NOTHING, {"BUL BUR FUL FU LUF LU", "aabbcc"}, &a_perm, .see = "Headlights."},
};
static const teach_stage permute = {
    "PLL", .pieces = "UF UR UB UL URF UFL ULB UBR", .goal = "Finish.", CASES(permute_cases)};

/* clang-format on */

static const teach_stage *const small_stages[] = {&pairs, &orient, &permute};
static const teach_method small = {"small", .sizes[3] = {small_stages, COUNT_OF(small_stages)}};

/* The inverses of the cases' moves, from which cubes in those cases are made. */
#define UNDO_H "M2 U' M2 U2 M2 U' M2 "
#define UNDO_SUNE "r U2 R' U' R U' r' "
#define UNDO_PAIR "R U' R' "

static cube_state scrambled(const char *moves) {
    return cube_after(cube_fresh(3), moves);
}

static cube_lesson solving_lesson(const teach_method *method, cube_state cube) {
    cube_lesson lesson;
    REQUIRE(lesson_plan(method, &cube, FACE_D, FACE_D, &lesson));
    cube_apply_all(&cube, lesson.moves, (size_t)lesson.move_count);
    REQUIRE(cube_is_solved(&cube));
    return lesson;
}

static void check_moves(const cube_lesson *lesson, const char *expected) {
    char *moves = text_moves_allocated(lesson->moves, (size_t)lesson->move_count);
    REQUIRE(moves != NULL);
    ASSERT_TEXT(moves, expected);
    free(moves);
}

static void another_method_has_its_own_stages_and_moves(void) {
    cube_state cube = scrambled("U " UNDO_H UNDO_SUNE UNDO_PAIR "U2");
    const cube_lesson lesson = solving_lesson(&small, cube);
    check_moves(&lesson, "U2 y F U F' U' Rw U R' U R U2 Rw' M2 U M2 U2 M2 U M2");
    static const char *const stages[] = {"pairs", "OLL", "PLL"};
    REQUIRE(lesson.step_count == COUNT_OF(stages));
    for (int i = 0; i < lesson.step_count; i++) {
        const lesson_step *step = &lesson.steps[i];
        ASSERT_TEXT(method_stage_name(lesson.method, 3, step->stage), stages[i]);
        CU_ASSERT(lesson_stages_finished(&small, &cube, FACE_D) == step->stage);
        cube_apply_all(&cube, &lesson.moves[step->first], (size_t)(step->end - step->first));
    }
    CU_ASSERT(lesson_stages_finished(&small, &cube, FACE_D) == 3);
    CU_ASSERT_PTR_NULL(lesson.steps[0].algorithm);
    CU_ASSERT(lesson.steps[1].algorithm == &wide_sune);
    CU_ASSERT(lesson.steps[2].algorithm == &h_perm);
}

static void another_method_has_its_own_words(void) {
    const colour_names names = scheme_names(scheme_western());
    cube_lesson lesson = solving_lesson(&small, scrambled("L' U L"));
    ASSERT_TEXT(
        lesson_step_sentence(&lesson, lesson.steps, &names).text,
        "The yellow-green-orange corner is apart from its edge. Keep its home on the left.");
    ASSERT_TEXT(lesson_step_goal(&lesson, lesson.steps, &names).text,
                "Put in the yellow-green-orange corner with its edge.");
    lesson = solving_lesson(&small, scrambled(UNDO_SUNE "U"));
    ASSERT_TEXT(lesson_step_sentence(&lesson, lesson.steps, &names).text,
                "A white bolt. Turn it to the left. Use the wide Sune for the OLL.");
}

static void marks_follow_a_pair_through_a_rotation(void) {
    const cube_lesson lesson = solving_lesson(&small, scrambled(UNDO_PAIR "U"));
    const int last = lesson.move_count - 1;
    const lesson_marks marks = lesson_marks_at(&lesson, last);
    CU_ASSERT(sticker_set_count(marks.piece) == 5);
    ASSERT_STICKERS(stickers_moved(marks.piece, lesson.moves[last]), marks.home);
    CU_ASSERT(sticker_set_count(marks.matter) == 6 + 4 * 3 + 8 * 2);
}

static void an_algorithm_may_leave_the_cube_tilted(void) {
    const cube_lesson lesson = solving_lesson(&small, scrambled("U x R2 D2 R U R' D2 R U' R x'"));
    check_moves(&lesson, "x R' U R' D2 R U' R' D2 R2 x' U'");
    REQUIRE(lesson.step_count == 3);
    CU_ASSERT_PTR_NULL(lesson.steps[1].found);
}

static void a_cube_that_a_method_does_not_know_has_no_lesson(void) {
    cube_lesson lesson;
    const cube_state unknown = scrambled("R F");
    CU_ASSERT_FALSE(lesson_plan(&small, &unknown, FACE_D, FACE_D, &lesson));
    const cube_state other_size = cube_after(cube_fresh(2), "R");
    CU_ASSERT_FALSE(lesson_plan(&small, &other_size, FACE_D, LESSON_ANY_BOTTOM, &lesson));
}

/* ---- A last layer in one look, with many cases and long algorithms ---- */

#define TOP_STICKERS "UF UR UB UL URF UFL ULB UBR FUL FU FUR RUF RU RUB BUR BU BUL LUB LU LUF"

enum { TOP_STICKER_COUNT = 20, MANY_CASES = 150, BEGINNERS_TOP_CROSS = 3 };

typedef struct {
    cube_state cube;
    char colours[TOP_STICKER_COUNT + 1];
    char *notation;
    teach_algorithm algorithm;
} last_layer;

/* Solves a random cube up to the stage. If the stage gets done by luck, it takes another cube. */
static cube_state cube_at_stage(const teach_method *method, int size, int stage, int white,
                                random_source *random) {
    for (;;) {
        const cube_pieces pieces = pieces_random(size, random);
        cube_state cube = pieces_to_state(&pieces, size);
        cube_lesson lesson;
        REQUIRE(lesson_plan(method, &cube, white, white, &lesson));
        for (int i = 0; i < lesson.step_count; i++) {
            const lesson_step *step = &lesson.steps[i];
            if (step->stage == stage && step->found != NULL) {
                cube_apply_all(&cube, lesson.moves, (size_t)step->first);
                return cube;
            }
        }
    }
}

/* Takes any last layer, with the beginner's whole lesson for it as its algorithm. */
static teach_case make_case(last_layer *layer, random_source *random) {
    layer->cube = cube_at_stage(method_at(0), 3, BEGINNERS_TOP_CROSS, FACE_D, random);
    while (layer->cube.stickers[sticker_index(3, FACE_F, 1, 1)] != FACE_F) {
        layer->cube = cube_after(layer->cube, "y");
    }
    const char *names = TOP_STICKERS;
    piece_place place;
    for (int i = 0; method_take_place(&names, 3, false, &place); i++) {
        layer->colours[i] = FACE_LETTERS[layer->cube.stickers[place.stickers[0]]];
    }
    const cube_lesson lesson = solving_lesson(method_at(0), layer->cube);
    layer->notation = text_moves_allocated(lesson.moves, (size_t)lesson.move_count);
    REQUIRE(layer->notation != NULL);
    layer->algorithm = (teach_algorithm){"long", layer->notation};
    return (teach_case){.pattern = {TOP_STICKERS, layer->colours}, .moves = &layer->algorithm};
}

static void a_stage_may_have_many_cases_with_long_algorithms(void) {
    static last_layer layers[MANY_CASES];
    static teach_case cases[MANY_CASES];
    random_source random = {1};
    for (int i = 0; i < MANY_CASES; i++) {
        cases[i] = make_case(&layers[i], &random);
    }
    const teach_stage top = {"top", .pieces = permute.pieces, CASES(cases)};
    const teach_stage *const stages[] = {&pairs, &top};
    const teach_method one_look = {"one look", .sizes[3] = {stages, COUNT_OF(stages)}};
    int longest = 0;
    for (int i = 0; i < MANY_CASES; i++) {
        const cube_lesson lesson = solving_lesson(&one_look, layers[i].cube);
        CU_ASSERT(lesson.step_count == 1);
        longest = lesson.move_count > longest ? lesson.move_count : longest;
    }
    CU_ASSERT(longest > 60);
    for (int i = 0; i < MANY_CASES; i++) {
        free(layers[i].notation);
    }
}

/* ---- A 2x2 in two stages ---- */

static void practice_goes_by_a_methods_own_stages(void) {
    /* The beginner's cases for the top, as one stage: those that twist come before those that move.
     */
    const teach_stage *twist = method_stage(method_at(0), 2, 1);
    teach_stage top = *method_stage(method_at(0), 2, 2);
    teach_case cases[7];
    REQUIRE(twist->case_count + top.case_count == COUNT_OF(cases));
    for (int i = 0; i < (int)COUNT_OF(cases); i++) {
        const bool twists = i < twist->case_count;
        cases[i] = twists ? twist->cases[i] : top.cases[i - twist->case_count];
        cases[i].rank += twists ? 0 : 10;
    }
    top.cases = cases;
    top.case_count = COUNT_OF(cases);
    const teach_stage *const stages[] = {method_stage(method_at(0), 2, 0), &top};
    const teach_method joined = {"joined", .sizes[2] = {stages, COUNT_OF(stages)}};
    random_source random = {2};
    for (int round = 0; round < 100; round++) {
        const cube_state cube = cube_at_stage(&joined, 2, round % 2, FACE_D, &random);
        CU_ASSERT(lesson_stages_finished(&joined, &cube, FACE_D) == round % 2);
        CU_ASSERT(solving_lesson(&joined, cube).steps[0].stage == round % 2);
    }
}

/* ---- The listed methods ---- */

static int name_count(const char *names) {
    int count = 0;
    for (piece_place place; method_take_place(&names, 3, false, &place);) {
        count++;
    }
    return count;
}

static void check_pattern(teach_pattern pattern) {
    CU_ASSERT(name_count(pattern.stickers) ==
              (pattern.colours != NULL ? (int)strlen(pattern.colours) : 0));
}

static void check_cases(const teach_stage *stage) {
    for (int i = 0; i < stage->case_count; i++) {
        const teach_case *row = &stage->cases[i];
        check_pattern(row->pattern);
        check_pattern(row->provided);
        if (i > 0) {
            CU_ASSERT(row->rank >= row[-1].rank);
            CU_ASSERT(row->rank > row[-1].rank || row->set_up == row[-1].set_up);
        }
    }
}

static void every_listed_method_keeps_the_rules_of_a_table(void) {
    for (int index = 0; index < method_count(); index++) {
        const teach_method *method = method_at(index);
        for (int size = CUBE_MIN_SIZE; size <= CUBE_MAX_SIZE; size++) {
            sticker_set goal = {0};
            for (int stage = 0; stage < method_stage_count(method, size); stage++) {
                check_cases(method_stage(method, size, stage));
                goal = sticker_set_union(goal, method_stage_goal(method, size, stage));
                ASSERT_STICKERS(stickers_moved(goal, move_rotation(size, FACE_U, 1)), goal);
            }
            if (method_stage_count(method, size) > 0) {
                ASSERT_STICKERS(goal, sticker_set_all(size));
            }
        }
    }
}

SUITE(TEST(another_method_has_its_own_stages_and_moves), TEST(another_method_has_its_own_words),
      TEST(marks_follow_a_pair_through_a_rotation), TEST(an_algorithm_may_leave_the_cube_tilted),
      TEST(a_cube_that_a_method_does_not_know_has_no_lesson),
      TEST(a_stage_may_have_many_cases_with_long_algorithms),
      TEST(practice_goes_by_a_methods_own_stages),
      TEST(every_listed_method_keeps_the_rules_of_a_table))
