#include "core/teach/course_cubes.h"

#include "core/cube/orientation.h"
#include "core/cube/pieces.h"
#include "core/teach/beginner_moves.h"
#include "core/teach/course_step.h"

enum { LEAST_SCRAMBLE = 10, LEAST_PIECES = 2, FULL_SCRAMBLE = 24 };

static held_cube random_cube(int size, int bottom, random_source *random) {
    const cube_pieces pieces = pieces_random(size, random);
    const cube_state cube = pieces_to_state(&pieces, size);
    held_cube held = held_from(&cube);
    cube_move rotation;
    held_bottom_down(&held, bottom, &rotation);
    return held;
}

/* A 2x2 whose layer fits better on another face would be taken to be upside down. */
static bool stays_upright(held_cube held) {
    cube_move rotation;
    held_bottom_down(&held, held.wanted[FACE_D], &rotation);
    return rotation.turns == 0;
}

/* A piece in another case would let the learner get round the case. */
static bool leaves_no_choice(const cube_course *course, const held_cube *held,
                             const course_step *chosen) {
    course_step step;
    for (course_cursor cursor = {0};
         course_next_step(course, chosen->lesson, held, &cursor, &step);) {
        if (step.found != chosen->found) {
            return false;
        }
    }
    return true;
}

/* Solves the cube by the course, and stops if it comes to the task. */
static bool solve_up_to(const cube_course *course, int lesson, int task, held_cube *held) {
    const course_lesson *written = &course->lessons[lesson];
    course_step step;
    for (; course_choose_step(course, held, &step) && step.lesson <= lesson;
         *held = course_step_end(&step)) {
        if (step.lesson == lesson && task == written->case_count) {
            return step.moves.length > 0;
        }
        if (step.lesson == lesson && step.found == &written->cases[task] &&
            leaves_no_choice(course, held, &step)) {
            return true;
        }
    }
    return false;
}

cube_state course_cube_for(const cube_course *course, int lesson, int task, int bottom,
                           random_source *random) {
    const course_lesson_kind kind = course->lessons[lesson].kind;
    if (kind == COURSE_TURNS) {
        return course_solved_cube(course->size, bottom).cube;
    }
    for (;;) {
        held_cube held = random_cube(course->size, bottom, random);
        const bool fits = kind == COURSE_ALONE
                              ? course_lesson_at(course, &held) == course_lesson_of_stage(0)
                              : solve_up_to(course, lesson, task, &held);
        if (fits && stays_upright(held)) {
            held_apply(&held, move_rotation(course->size, FACE_U, (int)random_below(random, 4)));
            return held.cube;
        }
    }
}

/* ---- Scrambles ---- */

static void add_turn(cube_plan *plan, cube_move turn) {
    if (plan->length > 0 && move_same_layers(plan->moves[plan->length - 1], turn)) {
        turn = move_with_turns(turn, turn.turns + plan->moves[--plan->length].turns);
    }
    if (turn.turns != 0) {
        plan->moves[plan->length++] = turn;
    }
}

/* One of the lesson's cases backwards, on any side, and then a turn of the top. */
static void undo_a_case(cube_plan *plan, const course_lesson *lesson, int size,
                        random_source *random) {
    const course_case *undone = &lesson->cases[random_below(random, (uint32_t)lesson->case_count)];
    const cube_plan moves = beginner_moves_of(undone->moves, size);
    const cube_orientation side = orientation_rotated(
        orientation_upright(), move_rotation(size, FACE_U, (int)random_below(random, 4)));
    for (int i = moves.length - 1; i >= 0; i--) {
        add_turn(plan, orientation_rename(side, move_inverse(moves.moves[i])));
    }
    add_turn(plan, move_face(size, FACE_U, (int)random_below(random, 4)));
}

static cube_plan random_turns(int size, random_source *random) {
    cube_plan plan = {0};
    while (plan.length < (size == 2 ? FULL_SCRAMBLE / 2 : FULL_SCRAMBLE)) {
        const cube_face face = (cube_face)random_below(random, size == 2 ? AXIS_COUNT : FACE_COUNT);
        const cube_move turn = move_face(size, face, 1 + (int)random_below(random, 3));
        if (plan.length == 0 || turn.axis != plan.moves[plan.length - 1].axis) {
            add_turn(&plan, turn);
        }
    }
    return plan;
}

cube_plan course_scramble_for(const cube_course *course, int lesson, random_source *random) {
    if (course->lessons[lesson].kind != COURSE_STAGE) {
        return random_turns(course->size, random);
    }
    for (;;) {
        cube_plan plan = {0};
        const course_lesson *written = &course->lessons[lesson];
        const int least =
            course_places_pieces(course, lesson) ? LEAST_SCRAMBLE : LEAST_SCRAMBLE / 2;
        while (plan.length < least) {
            undo_a_case(&plan, written, course->size, random);
        }
        held_cube held = course_solved_cube(course->size, FACE_D);
        cube_apply_all(&held.cube, plan.moves, (size_t)plan.length);
        course_step step;
        if (held_anchor(&held, FACE_D) > 0 && stays_upright(held) &&
            course_choose_step(course, &held, &step) && step.lesson == lesson &&
            step.moves.length > 0 &&
            course_progress_after(course, lesson) - course_progress_of(course, &held) >=
                LEAST_PIECES) {
            return plan;
        }
    }
}
