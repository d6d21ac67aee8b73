#include "core/teach/course_cubes.h"

#include "core/cube/orbits.h"
#include "core/cube/orientation.h"
#include "core/cube/pieces.h"
#include "core/teach/beginner_moves.h"
#include "core/teach/course_step.h"

enum {
    LEAST_SCRAMBLE = 10,
    LEAST_PIECES = 2,
    FULL_SCRAMBLE = 24,
    BIG_ROUNDS = 30,
    PIECES_IN_A_STAGE = 4
};

static cube_move random_turn(int size, bool is_wide, random_source *random) {
    const cube_face face = (cube_face)random_below(random, size == 2 ? AXIS_COUNT : FACE_COUNT);
    return move_layers(size, face, 0, is_wide, 1 + (int)random_below(random, 3));
}

static void make_algorithm(cube_state *cube, const course_lesson *lesson) {
    const beginner_plan moves = beginner_moves_of(lesson->algorithm, cube->size);
    cube_apply_all(cube, moves.moves, (size_t)moves.length);
}

/* Solving the earlier lessons would take longer than a frame. So only those from `lesson` on are
 * undone, by their own moves among outer turns. */
static cube_state mixed_big_cube(const cube_course *course, int lesson, int bottom,
                                 random_source *random) {
    const int size = course->size;
    const teach_reduction from = course_reduces(course, lesson);
    cube_state cube = course_solved_cube(size, bottom).cube;
    for (int round = 0; round < BIG_ROUNDS; round++) {
        if (from == REDUCE_SWAP_PARITY) { /* only the last edges are left to mix */
            cube_apply(&cube, move_rotation(size, FACE_U, (int)random_below(random, 4)));
            make_algorithm(&cube, &course->lessons[lesson + (round > 0)]);
            continue;
        }
        for (int i = 0; i < 3; i++) {
            cube_apply(&cube, random_turn(size, false, random));
        }
        if (from == REDUCE_FIRST_CENTRES || from == REDUCE_LAST_CENTRES) {
            cube_apply(&cube, from == REDUCE_FIRST_CENTRES
                                  ? random_turn(size, true, random)
                                  : move_layers(size, round % 2 == 0 ? FACE_U : FACE_D, 0, 1, 1));
        }
        for (int later = lesson; later < course->lesson_count; later++) {
            const teach_reduction reduces = course_reduces(course, later);
            if (reduces == REDUCE_EDGES ||
                (reduces > REDUCE_EDGES && round == 0 && random_below(random, 2) == 0)) {
                make_algorithm(&cube, &course->lessons[later]);
            }
        }
    }
    return cube;
}

static cube_state random_small_cube(int size, random_source *random) {
    const cube_pieces pieces = pieces_random(size, random);
    return pieces_to_state(&pieces, size);
}

static held_cube random_cube(const cube_course *course, int lesson, int bottom,
                             random_source *random) {
    const int first =
        course->lessons[lesson].kind == COURSE_ALONE ? course_lesson_of_stage(0) : lesson;
    const cube_state cube = course->size < BIG_CUBE_SIZE
                                ? random_small_cube(course->size, random)
                                : mixed_big_cube(course, first, bottom, random);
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
         course_reduces(course, chosen->lesson) == REDUCE_NOTHING &&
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

/* A task about a centre starts with that centre on top, where it can be seen. */
static void bring_centre_up(const cube_course *course, int lesson, held_cube *held) {
    const teach_reduction reduces = course_reduces(course, lesson);
    course_step step;
    if (reduces != REDUCE_NOTHING && reduces < REDUCE_EDGES &&
        course_choose_step(course, held, &step)) {
        for (int i = 0;
             i < step.set_up.count && move_kind_of(step.set_up.moves[i]) == MOVE_ROTATION; i++) {
            held_apply(held, step.set_up.moves[i]);
        }
    }
}

cube_state course_cube_for(const cube_course *course, int lesson, int task, int bottom,
                           random_source *random) {
    const course_lesson_kind kind = course->lessons[lesson].kind;
    if (kind == COURSE_TURNS) {
        return course_solved_cube(course->size, bottom).cube;
    }
    for (;;) {
        held_cube held = random_cube(course, lesson, bottom, random);
        const bool fits = kind == COURSE_ALONE
                              ? course_lesson_at(course, &held) == course_lesson_of_stage(0)
                              : solve_up_to(course, lesson, task, &held);
        if (fits && stays_upright(held)) {
            bring_centre_up(course, lesson, &held);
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
    const beginner_plan moves = beginner_moves_of(undone->moves, size);
    const cube_orientation side = orientation_rotated(
        orientation_upright(), move_rotation(size, FACE_U, (int)random_below(random, 4)));
    for (int i = moves.length - 1; i >= 0; i--) {
        add_turn(plan, orientation_rename(side, move_inverse(moves.moves[i])));
    }
    add_turn(plan, move_face(size, FACE_U, (int)random_below(random, 4)));
}

/* A wide turn about the upright axis keeps the top and bottom centres. */
static cube_plan random_turns(int size, int length, bool keeps_ends, random_source *random) {
    cube_plan plan = {0};
    while (plan.length < length) {
        const bool is_wide = size >= BIG_CUBE_SIZE && plan.length % 2 == 0;
        const cube_move turn = random_turn(size, is_wide, random);
        if (keeps_ends && is_wide != (turn.axis == AXIS_Y)) {
            continue;
        }
        if (plan.length == 0 || turn.axis != plan.moves[plan.length - 1].axis) {
            add_turn(&plan, turn);
        }
    }
    return plan;
}

cube_plan course_scramble_for(const cube_course *course, int lesson, random_source *random) {
    if (course->lessons[lesson].kind != COURSE_STAGE) {
        return random_turns(course->size, FULL_SCRAMBLE * (course->size - 1) / 2, false, random);
    }
    const teach_reduction reduces = course_reduces(course, lesson);
    const bool mixes_centres = reduces != REDUCE_NOTHING && reduces < REDUCE_EDGES;
    for (;;) {
        cube_plan plan = random_turns(course->size, mixes_centres ? LEAST_SCRAMBLE : 0,
                                      reduces == REDUCE_LAST_CENTRES, random);
        const course_lesson *written = &course->lessons[lesson];
        const int least = reduces == REDUCE_EDGES                ? FULL_SCRAMBLE
                          : course_places_pieces(course, lesson) ? LEAST_SCRAMBLE
                                                                 : LEAST_SCRAMBLE / 2;
        while (plan.length < least) {
            undo_a_case(&plan, written, course->size, random);
        }
        held_cube held = course_solved_cube(course->size, FACE_D);
        cube_apply_all(&held.cube, plan.moves, (size_t)plan.length);
        course_step step;
        if (held_anchor(&held, FACE_D) > 0 && stays_upright(held) &&
            course_choose_step(course, &held, &step) && step.lesson == lesson &&
            step.moves.length > 0 &&
            (reduces != REDUCE_NOTHING ||
             course_progress_of(course, &held) % PROGRESS_IN_A_LESSON <=
                 PIECES_IN_A_STAGE - LEAST_PIECES)) {
            return plan;
        }
    }
}
