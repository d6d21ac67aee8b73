#include "core/teach/exercise.h"

#include "core/cube/orientation.h"
#include "core/teach/beginner_moves.h"

#include <string.h>

static course_lesson_kind kind_of(const course_exercise *exercise) {
    return exercise->course->lessons[exercise->lesson].kind;
}

static int bottom_of(const course_exercise *exercise) {
    return exercise->rest.wanted[FACE_D];
}

static bool is_reducing(const course_exercise *exercise) {
    return course_reduces(exercise->course, exercise->step.lesson) != REDUCE_NOTHING;
}

bool exercise_is_mid_step(const course_exercise *exercise) {
    return exercise->made > 0 || exercise->part_made != 0;
}

bool exercise_is_one_piece(const course_exercise *exercise) {
    return exercise->task < exercise->course->lessons[exercise->lesson].case_count &&
           course_places_pieces(exercise->course, exercise->lesson);
}

bool exercise_has_case(const course_exercise *exercise, const course_case *guess) {
    return exercise->step.found == guess ||
           course_has_case(exercise->course, exercise->step.lesson, &exercise->rest, guess);
}

/* ---- Holding ---- */

/* Whether `cube` is this one, held in any way. If so, `held` is turned to match it. */
static bool turn_to_match(held_cube *held, const cube_state *cube) {
    for (int index = 0; index < ORIENTATION_COUNT; index++) {
        cube_move rotations[2];
        const int count = orientation_rotations(cube->size, index, rotations);
        held_cube turned = *held;
        for (int i = 0; i < count; i++) {
            held_apply(&turned, rotations[i]);
        }
        if (cube_equal(&turned.cube, cube)) {
            *held = turned;
            return true;
        }
    }
    return false;
}

/* A rotation after which `face` has what `value` names. It has 0 turns if it has that already. */
static cube_move rotation_bringing(const held_cube *held, int value, cube_face face) {
    static const cube_face axes[] = {FACE_U, FACE_F, FACE_R};
    for (int i = 0; i < 4 * AXIS_COUNT; i++) {
        const cube_move rotation = move_rotation(held->cube.size, axes[i / 4], i % 4);
        held_cube turned = *held;
        held_apply(&turned, rotation);
        if (turned.wanted[face] == value) {
            return rotation;
        }
    }
    return (cube_move){0};
}

/* The cube with its first colour down, anchored afresh. */
static held_cube upright(const cube_state *cube, int bottom) {
    held_cube held = held_from(cube);
    cube_move rotation;
    held_bottom_down(&held, bottom, &rotation);
    return held;
}

/* ---- Between steps ---- */

/* `rest` has its first colour down, and `cube` is the same as the learner holds it. */
static void come_to_rest(course_exercise *exercise, held_cube rest, const cube_state *cube) {
    exercise->held = rest;
    turn_to_match(&exercise->held, cube);
    exercise->rest = exercise->held;
    held_apply(&exercise->rest, rotation_bringing(&exercise->held, rest.wanted[FACE_D], FACE_D));
    exercise->made = exercise->part_made = 0;
    course_step step;
    const cube_course *course = exercise->course;
    const int progress = course_progress_of(course, &exercise->rest);
    const int lesson = progress / PROGRESS_IN_A_LESSON;
    exercise->is_done = progress >= exercise->goal ||
                        !(course_reduces(course, lesson) != REDUCE_NOTHING
                              ? course_choose_reduction(course, lesson, &exercise->held, &step)
                              : course_choose_step(course, &exercise->rest, &step));
    if (!exercise->is_done) {
        exercise->step = step;
    }
}

void exercise_go_on_from(course_exercise *exercise, const cube_state *cube) {
    come_to_rest(exercise, upright(cube, bottom_of(exercise)), cube);
}

course_exercise exercise_start(const cube_course *course, int lesson, int task,
                               const cube_state *cube, int bottom) {
    const course_lesson *written = &course->lessons[lesson];
    course_exercise exercise = {.course = course, .lesson = lesson, .task = task};
    if (written->kind == COURSE_TURNS) {
        exercise.held = exercise.rest = held_from(cube);
        exercise.step =
            (course_step){.lesson = lesson,
                          .found = &written->cases[task],
                          .start = exercise.held,
                          .moves = beginner_moves_of(written->cases[task].moves, course->size)};
        return exercise;
    }
    const held_cube rest = upright(cube, bottom);
    exercise.goal = exercise_is_one_piece(&exercise) ? course_progress_of(course, &rest) + 1
                                                     : course_progress_after(course, lesson);
    come_to_rest(&exercise, rest, cube);
    return exercise;
}

/* ---- Along a step ---- */

/* A place among a step's moves. Half turns have a stop on each side. */
typedef struct {
    int made, part_made;
} step_position;

static held_cube cube_at(const course_step *step, step_position at) {
    held_cube held = step->start;
    for (int i = 0; i < at.made; i++) {
        held_apply(&held, step->moves.moves[i]);
    }
    if (at.part_made != 0) {
        held_apply(&held, move_with_turns(step->moves.moves[at.made], at.part_made));
    }
    return held;
}

/* Goes to that place of the step if the cube is there. */
static bool try_position(course_exercise *exercise, const course_step *step, step_position at,
                         const cube_state *cube) {
    if (at.part_made != 0 &&
        (at.made == step->moves.length || step->moves.moves[at.made].turns != 2)) {
        return false;
    }
    const bool is_script = kind_of(exercise) == COURSE_TURNS;
    held_cube held = cube_at(step, at);
    /* A step must be begun as its picture is held, or a stray turn would often pass for one. */
    const bool may_be_rotated = !is_script && exercise_is_mid_step(exercise) &&
                                step->found == exercise->step.found &&
                                cube_equal(&step->start.cube, &exercise->step.start.cube);
    if (!(may_be_rotated ? turn_to_match(&held, cube) : cube_equal(&held.cube, cube))) {
        return false;
    }
    exercise->step = *step;
    exercise->held = held;
    exercise->made = at.made;
    exercise->part_made = at.part_made;
    if (at.made == step->moves.length) {
        exercise->steps_made++;
        exercise->is_done = is_script;
        if (!is_script) {
            come_to_rest(exercise, course_step_end(step), cube);
        }
    }
    return true;
}

/* Tries the places from the middle of move `made` to its end. */
static bool try_move(course_exercise *exercise, const course_step *step, int made,
                     const cube_state *cube) {
    return made < step->moves.length &&
           (try_position(exercise, step, (step_position){made + 1, 0}, cube) ||
            try_position(exercise, step, (step_position){made, 1}, cube) ||
            try_position(exercise, step, (step_position){made, 3}, cube));
}

static bool try_step(course_exercise *exercise, const course_step *step, const cube_state *cube) {
    for (int made = 0; made < step->moves.length; made++) {
        if (try_move(exercise, step, made, cube)) {
            return true;
        }
    }
    return false;
}

static bool try_lesson(course_exercise *exercise, int lesson, const cube_state *cube) {
    const held_cube rest = course_reduces(exercise->course, lesson) == REDUCE_NOTHING
                               ? exercise->rest
                           : exercise_is_mid_step(exercise) ? exercise->step.start
                                                            : exercise->held;
    course_step step;
    for (course_cursor cursor = {0};
         course_next_step(exercise->course, lesson, &rest, &cursor, &step);) {
        if (try_step(exercise, &step, cube)) {
            return true;
        }
    }
    return false;
}

/* Turning the top or the whole cube between steps is always allowed. */
static bool try_set_up(course_exercise *exercise, const cube_state *cube) {
    held_cube rest = exercise->rest;
    for (int turns = 0; turns < 4; turns++) {
        held_cube held = rest;
        if (turn_to_match(&held, cube)) {
            come_to_rest(exercise, rest, cube);
            return true;
        }
        held_apply(&rest, move_face(cube->size, FACE_U, 1));
    }
    return false;
}

/* Until the edges are paired, so is any outer turn. The flip starts with such turns, so they are
 * not taken for its start until it is well begun. */
static bool try_outer_turn(course_exercise *exercise, const cube_state *cube) {
    enum { WELL_BEGUN = 3 };
    const course_step *step = &exercise->step;
    if (!is_reducing(exercise) ||
        course_reduces(exercise->course, step->lesson) >= REDUCE_FLIP_PARITY ||
        (exercise_is_mid_step(exercise) &&
         (move_kind_of(step->moves.moves[0]) != MOVE_FACE || exercise->made >= WELL_BEGUN))) {
        return false;
    }
    for (int i = 0; i < 3 * FACE_COUNT; i++) {
        cube_state turned = exercise->held.cube;
        cube_apply(&turned, move_face(cube->size, (cube_face)(i / 3), 1 + i % 3));
        if (cube_equal(&turned, cube)) {
            exercise_go_on_from(exercise, cube);
            return true;
        }
    }
    return false;
}

/* Whoever makes the reduction's set-up keeps its piece, though a better one may come into view. */
static bool try_advised_set_up(course_exercise *exercise, const cube_state *cube) {
    course_step step = exercise->step;
    reduction_set_up *set_up = &step.set_up;
    for (int turns = 1; turns < 4 && set_up->count > 0 && !exercise_is_mid_step(exercise);
         turns++) {
        cube_move *first = &set_up->moves[0];
        cube_state turned = exercise->held.cube;
        cube_apply(&turned, move_with_turns(*first, turns));
        if (cube_equal(&turned, cube)) {
            *first = move_with_turns(*first, first->turns - turns);
            if (first->turns == 0) {
                memmove(first, first + 1, (size_t)--set_up->count * sizeof *first);
            }
            exercise_go_on_from(exercise, cube);
            exercise->step = step;
            return true;
        }
    }
    return false;
}

static bool try_short_cut(course_exercise *exercise, const cube_state *cube) {
    const held_cube rest = upright(cube, bottom_of(exercise));
    const int gain = course_progress_of(exercise->course, &rest) -
                     course_progress_of(exercise->course, &exercise->rest);
    if (gain < (kind_of(exercise) == COURSE_ALONE ? 0 : 1)) {
        return false;
    }
    exercise->steps_made += gain > 0;
    come_to_rest(exercise, rest, cube);
    return true;
}

/* With the last corners in order but not lined up, the edges' pictures hold as well. */
static bool try_next_lesson(course_exercise *exercise, const cube_state *cube) {
    const bool lines_up = exercise->step.moves.length == 0;
    const int next = exercise->step.lesson + 1;
    return lines_up &&
           try_lesson(exercise, next + (course_reduces(exercise->course, next) != REDUCE_NOTHING),
                      cube);
}

bool exercise_take(course_exercise *exercise, const cube_state *cube) {
    if (exercise->is_done) {
        return true;
    }
    const course_step step = exercise->step;
    const bool is_under_way =
        exercise_is_mid_step(exercise) || exercise_next(exercise).phase == PHASE_MOVES;
    if (is_under_way && try_move(exercise, &step, exercise->made, cube)) {
        return true;
    }
    if (kind_of(exercise) == COURSE_TURNS) {
        return exercise->part_made != 0 &&
               try_position(exercise, &step, (step_position){exercise->made, 0}, cube);
    }
    const step_position here = {exercise->made, exercise->part_made};
    return (exercise_is_mid_step(exercise) && try_position(exercise, &step, here, cube)) ||
           try_advised_set_up(exercise, cube) || try_set_up(exercise, cube) ||
           try_step(exercise, &step, cube) || try_lesson(exercise, step.lesson, cube) ||
           try_next_lesson(exercise, cube) || try_outer_turn(exercise, cube) ||
           try_short_cut(exercise, cube);
}

/* ---- The next move ---- */

exercise_advice exercise_next(const course_exercise *exercise) {
    const course_step *step = &exercise->step;
    const held_cube *held = &exercise->held;
    const int size = held->cube.size;
    if (exercise->is_done) {
        return (exercise_advice){PHASE_DONE, {0}};
    }
    const bool is_mid_step = exercise_is_mid_step(exercise);
    if (!is_mid_step && step->set_up.count > 0) {
        const cube_move first = step->set_up.moves[0];
        return (exercise_advice){move_kind_of(first) == MOVE_ROTATION ? PHASE_HOLD : PHASE_TOP,
                                 first};
    }
    if (kind_of(exercise) != COURSE_TURNS && (is_mid_step || !is_reducing(exercise))) {
        const cube_move tilt = rotation_bringing(held, step->start.wanted[FACE_D], FACE_D);
        const cube_move spin = is_mid_step
                                   ? rotation_bringing(held, step->start.wanted[FACE_F], FACE_F)
                                   : move_rotation(size, FACE_U, step->spin);
        if (tilt.turns != 0 || spin.turns != 0) {
            return (exercise_advice){is_mid_step       ? PHASE_HOLD_AGAIN
                                     : tilt.turns != 0 ? PHASE_TILT
                                                       : PHASE_HOLD,
                                     tilt.turns != 0 ? tilt : spin};
        }
        if (!is_mid_step && step->top_turns != 0) {
            return (exercise_advice){PHASE_TOP, move_face(size, FACE_U, step->top_turns)};
        }
    }
    const cube_move move = step->moves.moves[exercise->made];
    return (exercise_advice){PHASE_MOVES, move_with_turns(move, move.turns - exercise->part_made)};
}
