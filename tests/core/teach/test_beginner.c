#include "core/teach/beginner.h"
#include "core/teach/lesson_words.h"
#include "support/cubes.h"
#include "support/slips.h"
#include "support/suite.h"

#include <string.h>

static cube_lesson lesson_for(const cube_state *cube, int bottom) {
    cube_lesson lesson;
    REQUIRE(beginner_lesson(cube, FACE_U, bottom, &lesson));
    return lesson;
}

static void make_step(cube_state *cube, const cube_lesson *lesson, const lesson_step *step) {
    cube_apply_all(cube, &lesson->moves[step->first], (size_t)(step->end - step->first));
}

/* Checks what the step's words promise of the next step. */
static void check_promise(const lesson_step *step, const lesson_step *next) {
    const lesson_case then = next != NULL ? next->found : CASE_COUNT;
    const bool ends_stage = next == NULL || next->stage != step->stage;
    const lesson_case found = step->found;
    REQUIRE(found != CASE_TOP_DOT || then == CASE_TOP_ELL);
    REQUIRE(found != CASE_TOP_ELL || then == CASE_TOP_LINE);
    REQUIRE(found != CASE_FACE_OTHER_FISH || then == CASE_FACE_FISH);
    REQUIRE((found != CASE_FACE_TWO_CORNERS && found != CASE_FACE_NO_CORNERS) ||
            then == CASE_FACE_FISH || then == CASE_FACE_OTHER_FISH);
    REQUIRE((found != CASE_TOP_LINE && found != CASE_FACE_FISH) || ends_stage);
    REQUIRE(found != CASE_CORNERS_NO_PAIR || then == CASE_CORNERS_ONE_PAIR);
    REQUIRE(found != CASE_CORNERS_ONE_PAIR || ends_stage || then == CASE_LINE_UP_TOP);
    REQUIRE(found != CASE_EDGES_ANTICLOCKWISE || then == CASE_EDGES_CLOCKWISE);
    REQUIRE(found != CASE_EDGES_CLOCKWISE || next == NULL);
}

static void every_stage_reaches_its_goal_and_every_case_is_met(void) {
    bool met[CASE_COUNT] = {false};
    for (int size = 2; size <= 3; size++) {
        random_source random = {1};
        int turns = 0;
        for (int round = 0; round < 10000; round++) {
            cube_state cube = any_cube(size, &random);
            const cube_lesson lesson = lesson_for(&cube, LESSON_ANY_BOTTOM);
            REQUIRE(lesson.bottom == FACE_U || stages_finished(&cube, lesson.bottom) > 0);
            for (int i = 0; i < lesson.step_count; i++) {
                const lesson_step *step = &lesson.steps[i];
                REQUIRE(stages_finished(&cube, lesson.bottom) == stage_number(size, step->stage));
                REQUIRE(i == 0 || step->stage >= step[-1].stage);
                check_promise(step, lesson_step_at(&lesson, step->end));
                make_step(&cube, &lesson, step);
                met[step->found] = true;
            }
            REQUIRE(cube_is_solved(&cube));
            for (int i = 0; i < lesson.move_count; i++) {
                turns += move_length(lesson.moves[i]);
            }
        }
        CU_ASSERT(turns <= 115 * 10000);
    }
    CU_ASSERT(memchr(met, false, sizeof met) == NULL);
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
    for (int round = 0; round < 300; round++) {
        cube_state cube = any_cube(2 + round % 2, &random);
        const cube_lesson lesson = lesson_for(&cube, LESSON_ANY_BOTTOM);
        for (int i = 0; i < lesson.step_count; i++) {
            const lesson_step *step = &lesson.steps[i];
            const lesson_sentence words = text_step(&lesson, step, &names);
            const lesson_sentence goal = text_step_goal(&lesson, step, &names);
            REQUIRE(strlen(words.text) > 40);
            REQUIRE(strlen(words.text) < sizeof words.text - 1);
            ASSERT_CONTAINS(words.text, algorithm_name(step->algorithm));
            REQUIRE(!sticker_set_is_empty(step->marks.piece));
            REQUIRE(sticker_set_includes(step->marks.matter, step->marks.piece));
            CU_ASSERT_PTR_NULL(strstr(words.text, "marked")); /* a terminal marks nothing */
            const bool about_one_piece =
                step->colour_count > 0 &&
                (step->found != CASE_HOLD || sticker_set_count(step->marks.piece) == 3);
            for (int at = 0; about_one_piece && at < sticker_count(cube.size); at++) {
                if (sticker_set_has(step->marks.piece, at)) {
                    ASSERT_CONTAINS(words.text, names.of[cube.stickers[at]]);
                    ASSERT_CONTAINS(goal.text, names.of[cube.stickers[at]]);
                }
            }
            if (step->found == CASE_CORNER_FACING_OUT || step->found == CASE_MIDDLE_ON_TOP) {
                const lesson_marks marks = lesson_marks_at(&lesson, step->end - 1);
                ASSERT_STICKERS(stickers_moved(marks.piece, lesson.moves[step->end - 1]),
                                marks.home);
            }
            make_step(&cube, &lesson, step);
        }
    }
}

static void finished_work_is_kept_on_any_face(void) {
    const cube_state cube = cube_after(cube_fresh(3), "z R U R' U R U2 R' x");
    const cube_lesson lesson = lesson_for(&cube, LESSON_ANY_BOTTOM);
    CU_ASSERT(lesson.bottom == FACE_R);
    CU_ASSERT(lesson.steps[0].stage == STAGE_TOP_FACE);
    CU_ASSERT(lesson_for(&cube, FACE_U).bottom == FACE_U);
    const cube_state solved = cube_after(cube_fresh(2), "x");
    CU_ASSERT(lesson_for(&solved, LESSON_ANY_BOTTOM).step_count == 0);
}

static void practice_starts_at_its_stage(void) {
    random_source random = {4};
    for (int round = 0; round < 140; round++) {
        const int size = 2 + round % 2;
        const lesson_stage stage = stage_at(size, round / 2 % stage_count(size));
        const cube_state cube = beginner_practice(size, stage, FACE_L, &random);
        const cube_lesson lesson = lesson_for(&cube, FACE_L);
        CU_ASSERT(lesson.steps[0].stage == stage);
        CU_ASSERT(lesson.steps[0].found != CASE_HOLD);
    }
}

SUITE(TEST(every_stage_reaches_its_goal_and_every_case_is_met),
      TEST(planning_again_goes_on_the_same_way),
      TEST(planning_again_after_every_plain_move_never_loops), TEST(marks_and_words_name_the_piece),
      TEST(finished_work_is_kept_on_any_face), TEST(practice_starts_at_its_stage))
