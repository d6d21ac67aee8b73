#include "core/teach/lesson_words.h"
#include "core/teach/method.h"
#include "support/cubes.h"
#include "support/slips.h"
#include "support/suite.h"

#include <string.h>

static cube_lesson lesson_for(const cube_state *cube, int bottom) {
    cube_lesson lesson;
    REQUIRE(lesson_plan(method_at(0), cube, FACE_U, bottom, &lesson));
    return lesson;
}

static void make_step(cube_state *cube, const cube_lesson *lesson, const lesson_step *step) {
    cube_apply_all(cube, &lesson->moves[step->first], (size_t)(step->end - step->first));
}

static int stages_finished(const cube_state *cube, int bottom) {
    return lesson_stages_finished(method_at(0), cube, bottom);
}

static bool is_case(const lesson_step *step, const char *name) {
    return step != NULL && step->found != NULL && strcmp(step->found->name, name) == 0;
}

/* What the words of a case promise of the next step. */
static const struct {
    const char *found, *then, *or_then;
    bool may_end_stage;
} promises[] = {
    {"dot", "L", "", false},
    {"L", "line", "", false},
    {"line", "", "", true},
    {"other fish", "fish", "", false},
    {"two corners up", "fish", "other fish", false},
    {"no corner up", "fish", "other fish", false},
    {"fish", "", "", true},
    {"no headlights", "headlights", "", false},
    {"headlights", "line up the top", "", true},
    {"anticlockwise", "", "", true},
    {"no edge home", "clockwise", "anticlockwise", false},
    {"clockwise", "", "", true},
};

/* Returns a bit for the promise that the step makes, if any. */
static unsigned check_promise(const lesson_step *step, const lesson_step *next) {
    const bool ends_stage = next == NULL || next->stage != step->stage;
    for (size_t i = 0; i < COUNT_OF(promises); i++) {
        if (is_case(step, promises[i].found)) {
            REQUIRE(is_case(next, promises[i].then) || is_case(next, promises[i].or_then) ||
                    (ends_stage && promises[i].may_end_stage));
            return 1U << i;
        }
    }
    return 0;
}

/* A bit for each case of a stage, kept under the stage's number on a 3x3. */
typedef struct {
    unsigned cases[7];
    unsigned promises;
    bool hold;
} cases_met;

static void note_case(cases_met *met, int size, const lesson_step *step) {
    const teach_stage *stage = method_stage(method_at(0), size, step->stage);
    met->hold |= step->found == NULL;
    for (int i = 0; step->found != NULL && i < (int)COUNT_OF(met->cases); i++) {
        if (method_stage(method_at(0), 3, i) == stage) {
            met->cases[i] |= 1U << (step->found - stage->cases);
        }
    }
}

static void check_lessons(int size, cases_met *met) {
    random_source random = {1};
    int turns = 0;
    for (int round = 0; round < 10000; round++) {
        cube_state cube = any_cube(size, &random);
        const cube_lesson lesson = lesson_for(&cube, LESSON_ANY_BOTTOM);
        REQUIRE(lesson.bottom == FACE_U || stages_finished(&cube, lesson.bottom) > 0);
        for (int i = 0; i < lesson.step_count; i++) {
            const lesson_step *step = &lesson.steps[i];
            REQUIRE(stages_finished(&cube, lesson.bottom) == step->stage);
            REQUIRE(i == 0 || step->stage >= step[-1].stage);
            met->promises |= check_promise(step, lesson_step_at(&lesson, step->end));
            make_step(&cube, &lesson, step);
            note_case(met, size, step);
        }
        REQUIRE(cube_is_solved(&cube));
        for (int i = 0; i < lesson.move_count; i++) {
            turns += move_length(lesson.moves[i]);
        }
    }
    CU_ASSERT(turns <= 115 * 10000);
}

static void every_stage_reaches_its_goal_and_every_case_is_met(void) {
    cases_met met = {0};
    REQUIRE(method_stage_count(method_at(0), 3) == COUNT_OF(met.cases));
    check_lessons(2, &met);
    check_lessons(3, &met);
    CU_ASSERT(met.hold);
    CU_ASSERT(met.promises == (1U << COUNT_OF(promises)) - 1);
    for (int i = 0; i < (int)COUNT_OF(met.cases); i++) {
        CU_ASSERT(met.cases[i] == (1U << method_stage(method_at(0), 3, i)->case_count) - 1);
    }
}

static void planning_again_goes_on_the_same_way(void) {
    random_source random = {2};
    for (int round = 0; round < 300; round++) {
        cube_state cube = any_cube(2 + round % 2, &random);
        const cube_lesson lesson = lesson_for(&cube, LESSON_ANY_BOTTOM);
        for (int made = 0; made < lesson.move_count; cube_apply(&cube, lesson.moves[made++])) {
            if (made <= lesson_step_at(&lesson, made)->set_up_end) {
                const cube_lesson rest = lesson_for(&cube, lesson.bottom);
                REQUIRE(rest.move_count == lesson.move_count - made);
                REQUIRE(memcmp(rest.moves, &lesson.moves[made],
                               (size_t)rest.move_count * sizeof(cube_move)) == 0);
            }
        }
    }
}

static void planning_again_after_every_plain_move_never_loops(void) {
    random_source random = {5};
    for (int round = 0; round < 200; round++) {
        cube_state cube = any_cube(2 + round % 2, &random);
        for (int plans = 0; !cube_is_solved(&cube); plans++) {
            REQUIRE(plans < LESSON_MAX_MOVES);
            const cube_lesson lesson = lesson_for(&cube, FACE_U);
            int made = 0;
            do {
                cube_apply(&cube, lesson.moves[made++]);
            } while (lesson_is_mid_algorithm(&lesson, made));
        }
    }
}

static void marks_and_words_name_the_piece(void) {
    const colour_names names = scheme_names(scheme_western());
    random_source random = {3};
    int insertions = 0;
    for (int round = 0; round < 300; round++) {
        cube_state cube = any_cube(2 + round % 2, &random);
        const cube_lesson lesson = lesson_for(&cube, LESSON_ANY_BOTTOM);
        for (int i = 0; i < lesson.step_count; i++) {
            const lesson_step *step = &lesson.steps[i];
            const short_text words = lesson_step_sentence(&lesson, step, &names);
            const short_text goal = lesson_step_goal(&lesson, step, &names);
            REQUIRE(strlen(words.text) > 40);
            REQUIRE(strlen(words.text) < sizeof words.text - 1);
            if (step->algorithm != NULL) {
                ASSERT_CONTAINS(words.text, step->algorithm->name);
            }
            REQUIRE(!sticker_set_is_empty(step->marks.piece));
            REQUIRE(sticker_set_includes(step->marks.matter, step->marks.piece));
            CU_ASSERT_PTR_NULL(strstr(words.text, "marked")); /* a terminal marks nothing */
            const bool about_one_piece =
                step->colour_count > 0 &&
                (step->found != NULL || sticker_set_count(step->marks.piece) == 3);
            for (int at = 0; about_one_piece && at < sticker_count(cube.size); at++) {
                if (sticker_set_has(step->marks.piece, at)) {
                    ASSERT_CONTAINS(words.text, names.of[cube.stickers[at]]);
                    ASSERT_CONTAINS(goal.text, names.of[cube.stickers[at]]);
                }
            }
            if (is_case(step, "corner facing right") || is_case(step, "middle edge at the front")) {
                insertions++;
                const lesson_marks marks = lesson_marks_at(&lesson, step->end - 1);
                ASSERT_STICKERS(stickers_moved(marks.piece, lesson.moves[step->end - 1]),
                                marks.home);
            }
            make_step(&cube, &lesson, step);
        }
    }
    CU_ASSERT(insertions > 300);
}

static void finished_work_is_kept_on_any_face(void) {
    const cube_state cube = cube_after(cube_fresh(3), "z R U R' U R U2 R' x");
    const cube_lesson lesson = lesson_for(&cube, LESSON_ANY_BOTTOM);
    CU_ASSERT(lesson.bottom == FACE_R);
    ASSERT_TEXT(method_stage_name(lesson.method, 3, lesson.steps[0].stage), "top face");
    CU_ASSERT(lesson_for(&cube, FACE_U).bottom == FACE_U);
    const cube_state solved = cube_after(cube_fresh(2), "x");
    CU_ASSERT(lesson_for(&solved, LESSON_ANY_BOTTOM).step_count == 0);
}

SUITE(TEST(every_stage_reaches_its_goal_and_every_case_is_met),
      TEST(planning_again_goes_on_the_same_way),
      TEST(planning_again_after_every_plain_move_never_loops), TEST(marks_and_words_name_the_piece),
      TEST(finished_work_is_kept_on_any_face))
