#include "core/teach/beginner_moves.h"
#include "core/teach/course_cubes.h"
#include "core/teach/exercise.h"
#include "core/teach/lesson.h"
#include "support/cubes.h"
#include "support/learner.h"
#include "support/slips.h"
#include "support/suite.h"

#include <string.h>

enum { WHITE = FACE_U, CROSS = 1, FIRST_LAYER, MIDDLE_LAYER, TOP_CROSS, TOP_FACE, ALONE = 8 };

static void a_learner_who_knows_only_the_pictures_always_finishes(void) {
    for (int size = 2; size <= 3; size++) {
        const cube_course *course = course_of(size);
        random_source random = {1};
        bool met[COURSE_MOST_LESSONS][COURSE_MOST_CASES] = {{0}};
        for (int round = 0; round < 60; round++) {
            const learner_report report =
                learner_solve(course, any_cube(size, &random), round % FACE_COUNT, &random);
            REQUIRE(report.finished);
            for (int i = 0; i < COURSE_MOST_LESSONS * COURSE_MOST_CASES; i++) {
                met[i / COURSE_MOST_CASES][i % COURSE_MOST_CASES] |=
                    report.used[i / COURSE_MOST_CASES][i % COURSE_MOST_CASES] > 0;
            }
        }
        for (int lesson = 1; lesson < course->lesson_count; lesson++) {
            for (int i = 0; i < course->lessons[lesson].case_count; i++) {
                CU_ASSERT(met[lesson][i]);
            }
        }
    }
}

static void the_learner_gets_stuck_if_any_picture_is_left_out(void) {
    const cube_course *whole = course_of(3);
    for (int lesson = 1; lesson < ALONE; lesson++) {
        for (int left_out = 0; left_out < whole->lessons[lesson].case_count; left_out++) {
            course_lesson lessons[COURSE_MOST_LESSONS];
            course_case cases[COURSE_MOST_CASES];
            memcpy(lessons, whole->lessons, (size_t)whole->lesson_count * sizeof *lessons);
            for (int i = 0; i < lessons[lesson].case_count - 1; i++) {
                cases[i] = whole->lessons[lesson].cases[i + (i >= left_out)];
            }
            lessons[lesson].cases = cases;
            lessons[lesson].case_count--;
            cube_course torn = *whole;
            torn.lessons = lessons;
            random_source random = {2};
            bool is_stuck = false;
            for (int round = 0; round < 5 && !is_stuck; round++) {
                const cube_state cube = course_cube_for(whole, lesson, left_out, WHITE, &random);
                is_stuck = learner_solve(&torn, cube, WHITE, &random).stuck_at == lesson;
            }
            /* A last picture that fits any cube gets there by luck, in place of an earlier one. */
            const bool has_catch_all = lesson > TOP_FACE && left_out < lessons[lesson].case_count;
            CU_ASSERT(has_catch_all || is_stuck);
        }
    }
}

static void a_lesson_names_one_algorithm_and_explains_each_move(void) {
    for (int size = 2; size <= 3; size++) {
        const cube_course *course = course_of(size);
        for (int lesson = 0; lesson < course->lesson_count; lesson++) {
            const course_lesson *written = &course->lessons[lesson];
            REQUIRE(written->case_count <= COURSE_MOST_CASES);
            for (int i = 0; i < written->case_count; i++) {
                const teach_algorithm *moves = written->cases[i].moves;
                if (moves->name != NULL) {
                    ASSERT_TEXT(moves->name, written->algorithm->name);
                }
                const int length = beginner_moves_of(moves, size).length;
                for (int made = 0; made < length; made++) {
                    CU_ASSERT_PTR_NOT_NULL(beginner_purpose(moves, made));
                }
                CU_ASSERT_PTR_NULL(beginner_purpose(moves, length));
            }
        }
    }
}

static void the_tutor_makes_only_steps_that_the_pictures_allow(void) {
    random_source random = {3};
    for (int round = 0; round < 20; round++) {
        const cube_course *course = course_of(2 + round % 2);
        cube_state cube = any_cube(course->size, &random);
        cube_lesson lesson;
        REQUIRE(lesson_plan(course_method(), &cube, WHITE, WHITE, &lesson));
        for (int i = 0; i < lesson.step_count; i++) {
            const lesson_step *step = &lesson.steps[i];
            cube_apply_all(&cube, &lesson.moves[step->first],
                           (size_t)(step->set_up_end - step->first));
            course_step pictured;
            /* The cross has a rule, and no picture, for an edge that a single turn takes home. */
            const bool is_single_turn = course->size == 3 && step->stage == 0 &&
                                        step->found != NULL && step->found->rank < 2;
            REQUIRE(!is_single_turn || step->end == step->set_up_end + 1);
            if (step->found != NULL && step->end > step->set_up_end && !is_single_turn) {
                REQUIRE(course_step_of_tutor(&lesson, step, &cube, &pictured));
                CU_ASSERT_PTR_EQUAL(pictured.found->moves, step->found->moves);
            }
            cube_apply_all(&cube, &lesson.moves[step->set_up_end],
                           (size_t)(step->end - step->set_up_end));
        }
    }
}

/* ---- Exercises ---- */

static course_exercise exercise_for(int size, int lesson, int task, random_source *random) {
    const cube_state cube = course_cube_for(course_of(size), lesson, task, WHITE, random);
    return exercise_start(course_of(size), lesson, task, &cube, WHITE);
}

static bool make(course_exercise *exercise, cube_move move) {
    cube_state cube = exercise->held.cube;
    cube_apply(&cube, move);
    return exercise_take(exercise, &cube);
}

static bool make_named(course_exercise *exercise, const char *move) {
    const cube_state cube = cube_after(exercise->held.cube, move);
    return exercise_take(exercise, &cube);
}

static void set_up(course_exercise *exercise) {
    while (exercise_next(exercise).phase != PHASE_MOVES) {
        REQUIRE(make(exercise, exercise_next(exercise).move));
    }
}

static void every_task_has_cubes_of_its_case_and_its_help_ends_it(void) {
    random_source random = {4};
    for (int size = 2; size <= 3; size++) {
        const cube_course *course = course_of(size);
        for (int lesson = 0; lesson < course->lesson_count; lesson++) {
            const course_lesson *written = &course->lessons[lesson];
            for (int task = 0; task < course_task_count(written); task++) {
                course_exercise exercise = exercise_for(size, lesson, task, &random);
                REQUIRE(!exercise.is_done);
                CU_ASSERT(task == written->case_count ||
                          exercise.step.found == &written->cases[task]);
                for (int moves = 0; !exercise.is_done; moves++) {
                    REQUIRE(moves < 400);
                    const cube_move next = exercise_next(&exercise).move;
                    REQUIRE(make(&exercise, next.turns == 2 ? move_with_turns(next, 3) : next));
                }
                CU_ASSERT(written->kind != COURSE_ALONE || cube_is_solved(&exercise.held.cube));
            }
        }
    }
}

static void a_wrong_move_is_refused_and_changes_nothing(void) {
    random_source random = {5};
    course_exercise exercise = exercise_for(3, TOP_CROSS, 2, &random);
    set_up(&exercise);
    REQUIRE(make_named(&exercise, "y"));
    CU_ASSERT_FALSE(make_named(&exercise, "F")); /* the line runs the other way */
    REQUIRE(make_named(&exercise, "U"));         /* which the top can mend as well */
    REQUIRE(make_named(&exercise, "F"));
    CU_ASSERT_FALSE(make_named(&exercise, "R'"));
    CU_ASSERT_EQUAL(exercise.made, 1);
    REQUIRE(make_named(&exercise, "x"));
    CU_ASSERT_EQUAL(exercise_next(&exercise).phase, PHASE_HOLD_AGAIN);
    REQUIRE(make(&exercise, exercise_next(&exercise).move));
    CU_ASSERT(move_equal(exercise_next(&exercise).move, move_face(3, FACE_R, 1)));
}

static void only_a_solve_alone_allows_moves_that_lead_nowhere(void) {
    const cube_state cube = cube_after(course_solved_cube(3, WHITE).cube, "F2 R2 L2 B2 U");
    course_exercise drill = exercise_start(course_of(3), CROSS, 0, &cube, WHITE);
    course_exercise alone = exercise_start(course_of(3), ALONE, 0, &cube, WHITE);
    CU_ASSERT_FALSE(make_named(&drill, "D"));
    CU_ASSERT(make_named(&alone, "D"));
}

static void help_gets_home_whatever_the_learner_tries(void) {
    random_source random = {6};
    for (int round = 0; round < 12; round++) {
        const int size = 2 + round % 2;
        course_exercise exercise =
            exercise_for(size, course_of(size)->lesson_count - 1, 0, &random);
        for (int moves = 0; !exercise.is_done; moves++) {
            REQUIRE(moves < 1000);
            if (moves < 150 && random_below(&random, 6) == 0) {
                make(&exercise, any_move(size, &random));
            } else {
                REQUIRE(make(&exercise, exercise_next(&exercise).move));
            }
        }
        CU_ASSERT(cube_is_solved(&exercise.held.cube));
    }
}

static void a_scramble_for_a_real_cube_undoes_just_its_lesson(void) {
    random_source random = {7};
    for (int round = 0; round < 70; round++) {
        const cube_course *course = course_of(2 + round % 2);
        const int lesson = 1 + round / 2 % (course->lesson_count - 2);
        const cube_plan scramble = course_scramble_for(course, lesson, &random);
        cube_state cube = course_solved_cube(course->size, WHITE).cube;
        cube_apply_all(&cube, scramble.moves, (size_t)scramble.length);
        CU_ASSERT_EQUAL(lesson_stages_finished(course_method(), &cube, WHITE),
                        course->lessons[lesson].stage);
    }
}

SUITE(TEST(a_learner_who_knows_only_the_pictures_always_finishes),
      TEST(the_learner_gets_stuck_if_any_picture_is_left_out),
      TEST(a_lesson_names_one_algorithm_and_explains_each_move),
      TEST(the_tutor_makes_only_steps_that_the_pictures_allow),
      TEST(every_task_has_cubes_of_its_case_and_its_help_ends_it),
      TEST(a_wrong_move_is_refused_and_changes_nothing),
      TEST(only_a_solve_alone_allows_moves_that_lead_nowhere),
      TEST(help_gets_home_whatever_the_learner_tries),
      TEST(a_scramble_for_a_real_cube_undoes_just_its_lesson))
