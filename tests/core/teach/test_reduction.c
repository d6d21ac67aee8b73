#include "core/teach/course_cubes.h"
#include "core/teach/exercise.h"
#include "core/teach/lesson_words.h"
#include "support/big_learner.h"
#include "support/cubes.h"
#include "support/learner.h"
#include "support/slips.h"
#include "support/suite.h"

#include <string.h>

enum { WHITE = FACE_U, FIRST_CENTRES = 1, LAST_CENTRES, EDGES };

static cube_lesson lesson;

static cube_state after(cube_state cube, const char *moves) {
    learner_make_moves(&cube, moves);
    return cube;
}

static const teach_stage *stage_of(const lesson_step *step) {
    return method_stage(lesson.method, lesson.size, step->stage);
}

static void check_step(const lesson_step *step, const cube_state *cube) {
    const colour_names names = scheme_names(scheme_western());
    CU_ASSERT_EQUAL(lesson_stages_finished(lesson.method, cube, lesson.bottom), step->stage);
    CU_ASSERT_FALSE(sticker_set_is_empty(step->marks.piece));
    CU_ASSERT(sticker_set_includes(step->marks.matter, step->marks.piece));
    CU_ASSERT_PTR_NULL(strchr(lesson_step_sentence(&lesson, step, &names).text, '{'));
    CU_ASSERT(strlen(lesson_step_goal(&lesson, step, &names).text) > 0);
    if (stage_of(step)->reduces == REDUCE_NOTHING) {
        return;
    }
    /* The marked pieces have the colours that the words name, and the picture is the course's. */
    FOR_EACH_STICKER(sticker, step->marks.piece) {
        const bool may_differ = step->colour_count == 0 || strstr(step->found->see, "Two edges");
        CU_ASSERT(may_differ ||
                  memchr(step->colours, cube->stickers[sticker], (size_t)step->colour_count));
    }
    if (strstr(step->found->explain, "That solves the cube") != NULL) {
        CU_ASSERT_EQUAL(step->end, lesson.move_count);
    }
    cube_state ready = *cube;
    cube_apply_all(&ready, &lesson.moves[step->first], (size_t)(step->set_up_end - step->first));
    course_step pictured;
    CU_ASSERT(course_step_of_tutor(&lesson, step, &ready, &pictured));
}

static void the_tutor_solves_any_cube_and_never_goes_back_a_stage(void) {
    random_source random = {1};
    for (int round = 0; round < 16; round++) {
        cube_state cube = any_cube(4 + round % 2, &random);
        REQUIRE(
            lesson_plan(course_method(), &cube, round % FACE_COUNT, LESSON_ANY_BOTTOM, &lesson));
        for (const lesson_step *step = lesson.steps; step < lesson.steps + lesson.step_count;
             step++) {
            check_step(step, &cube);
            CU_ASSERT(step == lesson.steps || step->stage >= step[-1].stage);
            cube_apply_all(&cube, &lesson.moves[step->first], (size_t)(step->end - step->first));
        }
        CU_ASSERT(cube_is_solved(&cube));
    }
}

/* Their centres tie in many ways, which random cubes' seldom do. */
static void the_tutor_solves_cubes_that_are_nearly_solved_or_symmetrical(void) {
    static const char *const scrambles[] = {"Rw",
                                            "Rw2",
                                            "2R2 2U2 2F2",
                                            "Rw Lw'",
                                            "2R 2L' 2U 2D' 2R' 2L 2U' 2D",
                                            "Uw2 Rw2",
                                            "R U",
                                            "2R U 2L' U' 2R' U 2L U'"};
    for (size_t i = 0; i < 2 * COUNT_OF(scrambles); i++) {
        cube_state cube = after(cube_fresh(4 + (int)i % 2), scrambles[i / 2]);
        REQUIRE(lesson_plan(course_method(), &cube, WHITE, LESSON_ANY_BOTTOM, &lesson));
        cube_apply_all(&cube, lesson.moves, (size_t)lesson.move_count);
        CU_ASSERT(cube_is_solved(&cube));
    }
}

static void finished_work_is_kept(void) {
    cube_state cube = after(cube_fresh(4), "R U F D2 L B' R2 U' F D");
    REQUIRE(lesson_plan(course_method(), &cube, WHITE, LESSON_ANY_BOTTOM, &lesson));
    ASSERT_TEXT(stage_of(lesson.steps)->name, "cross");
    CU_ASSERT_EQUAL(lesson.bottom, WHITE);
    /* Only the front and back centres are whole, so the tutor builds on one of those. */
    cube = after(cube_fresh(4), "Fw U R Fw2 D L' Fw' U2 R Bw");
    REQUIRE(lesson_plan(course_method(), &cube, WHITE, LESSON_ANY_BOTTOM, &lesson));
    ASSERT_TEXT(stage_of(lesson.steps)->name, "last centres");
    CU_ASSERT_EQUAL(face_axis((cube_face)lesson.bottom), AXIS_Z);
}

static void each_parity_algorithm_changes_only_what_it_says(void) {
    const cube_state fresh = cube_fresh(4);
    const cube_state swapped = after(fresh, BEGINNER(SWAP_PARITY)->notation);
    CU_ASSERT_EQUAL(sticker_set_count(cube_differences(&fresh, &swapped)), 4);
    CU_ASSERT_EQUAL(swapped.stickers[sticker_index(4, FACE_F, 0, 1)], FACE_B);
    const cube_state flipped = after(fresh, BEGINNER(FLIP_PARITY)->notation);
    CU_ASSERT_EQUAL(flipped.stickers[sticker_index(4, FACE_F, 0, 1)], FACE_U);
    ASSERT_TEXT(method_stage_name(course_method(), 4,
                                  lesson_stages_finished(course_method(), &flipped, FACE_D)),
                "flip parity");
}

static void the_order_of_the_colours_is_said(void) {
    const held_cube colours = course_solved_cube(4, WHITE);
    const colour_names names = scheme_names(scheme_western());
    ASSERT_TEXT(
        course_words("{order}", &colours, &names).text,
        "With white at the bottom, the sides go red, green, orange, blue from left to right.");
}

static void larger_cubes_have_no_lesson(void) {
    const cube_state cube = after(cube_fresh(6), "Rw U");
    CU_ASSERT_FALSE(lesson_plan(course_method(), &cube, WHITE, LESSON_ANY_BOTTOM, &lesson));
}

static void a_learner_who_knows_only_the_pages_always_finishes(void) {
    random_source random = {2};
    for (int size = 4; size <= COURSE_MAX_SIZE; size++) {
        const cube_course *course = course_of(size);
        bool met[COURSE_MOST_LESSONS][COURSE_MOST_CASES] = {{0}};
        for (int round = 0; round < 24; round++) {
            const learner_report report =
                learner_solve(course, any_cube(size, &random), round % FACE_COUNT, &random);
            REQUIRE(report.finished);
            for (int i = 0; i < COURSE_MOST_LESSONS * COURSE_MOST_CASES; i++) {
                met[i / COURSE_MOST_CASES][i % COURSE_MOST_CASES] |=
                    report.used[i / COURSE_MOST_CASES][i % COURSE_MOST_CASES] > 0;
            }
        }
        for (int at = 0; at < course->lesson_count; at++) {
            for (int i = 0;
                 course_reduces(course, at) != REDUCE_NOTHING && i < course->lessons[at].case_count;
                 i++) {
                CU_ASSERT(met[at][i]);
            }
        }
    }
}

/* ---- Exercises ---- */

static course_exercise exercise_for(int size, int at, int task, random_source *random) {
    const cube_state cube = course_cube_for(course_of(size), at, task, WHITE, random);
    return exercise_start(course_of(size), at, task, &cube, WHITE);
}

static bool make(course_exercise *exercise, cube_move move) {
    cube_state cube = exercise->held.cube;
    cube_apply(&cube, move);
    return exercise_take(exercise, &cube);
}

static bool make_named(course_exercise *exercise, const char *move) {
    const cube_state cube = after(exercise->held.cube, move);
    return exercise_take(exercise, &cube);
}

static void follow_help(course_exercise *exercise) {
    for (int moves = 0; !exercise->is_done; moves++) {
        REQUIRE(moves < 2 * LESSON_MAX_MOVES);
        const cube_move next = exercise_next(exercise).move;
        if (exercise_next(exercise).phase == PHASE_MOVES) {
            CU_ASSERT_PTR_NOT_NULL(beginner_purpose(exercise->step.found->moves, exercise->made));
        }
        REQUIRE(
            make(exercise, next.turns == 2 && moves % 2 == 0 ? move_with_turns(next, 3) : next));
    }
}

static void every_task_has_cubes_of_its_case_and_its_help_ends_it(void) {
    random_source random = {3};
    for (int size = 4; size <= COURSE_MAX_SIZE; size++) {
        const cube_course *course = course_of(size);
        for (int at = 0; at < course->lesson_count; at++) {
            const course_lesson *written = &course->lessons[at];
            for (int task = 0;
                 course_borrowed_lesson(course, at) == 0 && task < course_task_count(written);
                 task++) {
                course_exercise exercise = exercise_for(size, at, task, &random);
                REQUIRE(!exercise.is_done);
                CU_ASSERT(task == written->case_count ||
                          exercise.step.found == &written->cases[task]);
                follow_help(&exercise);
                CU_ASSERT(written->kind != COURSE_ALONE || cube_is_solved(&exercise.held.cube));
            }
        }
    }
}

static void help_keeps_to_its_piece_during_the_set_up(void) {
    random_source random = {5};
    for (int i = 0; i < 24; i++) {
        course_exercise exercise = exercise_for(4, 1 + i % EDGES, i / EDGES % 2, &random);
        const course_step first = exercise.step;
        for (int made = 0; made < first.set_up.count; made++) {
            REQUIRE(make(&exercise, exercise_next(&exercise).move));
        }
        CU_ASSERT_EQUAL(exercise_next(&exercise).phase, PHASE_MOVES);
        CU_ASSERT_PTR_EQUAL(exercise.step.found, first.found);
        CU_ASSERT(cube_equal(&exercise.held.cube, &first.start.cube));
    }
}

static void outer_turns_are_free_and_a_stray_wide_one_is_refused(void) {
    random_source random = {4};
    course_exercise exercise = exercise_for(4, EDGES, 0, &random);
    CU_ASSERT(make_named(&exercise, "L"));
    CU_ASSERT(make_named(&exercise, "x"));
    CU_ASSERT_FALSE(make_named(&exercise, "Rw"));
    while (exercise_next(&exercise).phase != PHASE_MOVES) {
        REQUIRE(make(&exercise, exercise_next(&exercise).move));
    }
    REQUIRE(make_named(&exercise, "Uw'"));
    CU_ASSERT_FALSE(make_named(&exercise, "L"));
    REQUIRE(make_named(&exercise, "z"));
    CU_ASSERT_EQUAL(exercise_next(&exercise).phase, PHASE_HOLD_AGAIN);
    follow_help(&exercise);
}

static void help_gets_home_whatever_the_learner_tries(void) {
    random_source random = {5};
    for (int size = 4; size <= COURSE_MAX_SIZE; size++) {
        course_exercise exercise =
            exercise_for(size, course_of(size)->lesson_count - 1, 0, &random);
        for (int moves = 0; moves < 500 && !exercise.is_done; moves++) {
            if (random_below(&random, 8) == 0) {
                make(&exercise, any_move(size, &random));
            } else {
                REQUIRE(make(&exercise, exercise_next(&exercise).move));
            }
        }
        follow_help(&exercise);
        CU_ASSERT(cube_is_solved(&exercise.held.cube));
    }
}

static void a_scramble_for_a_real_cube_undoes_just_its_lesson(void) {
    random_source random = {6};
    for (int size = 4; size <= COURSE_MAX_SIZE; size++) {
        const cube_course *course = course_of(size);
        for (int at = FIRST_CENTRES; at < course->lesson_count - 1; at++) {
            const cube_plan scramble = course_scramble_for(course, at, &random);
            cube_state cube = course_solved_cube(size, WHITE).cube;
            cube_apply_all(&cube, scramble.moves, (size_t)scramble.length);
            CU_ASSERT_EQUAL(lesson_stages_finished(course_method(), &cube, WHITE),
                            course->lessons[at].stage);
        }
    }
}

SUITE(TEST(the_tutor_solves_any_cube_and_never_goes_back_a_stage),
      TEST(the_tutor_solves_cubes_that_are_nearly_solved_or_symmetrical),
      TEST(finished_work_is_kept), TEST(each_parity_algorithm_changes_only_what_it_says),
      TEST(the_order_of_the_colours_is_said), TEST(larger_cubes_have_no_lesson),
      TEST(a_learner_who_knows_only_the_pages_always_finishes),
      TEST(every_task_has_cubes_of_its_case_and_its_help_ends_it),
      TEST(help_keeps_to_its_piece_during_the_set_up),
      TEST(outer_turns_are_free_and_a_stray_wide_one_is_refused),
      TEST(help_gets_home_whatever_the_learner_tries),
      TEST(a_scramble_for_a_real_cube_undoes_just_its_lesson))
