/* One task of the course, on one cube: it follows a learner's moves, knows the next one, and
 * refuses a wrong one. It goes by the cube and not by the moves, so any piece may be taken first,
 * and a half turn may be made a quarter at a time, either way. */
#ifndef CORE_TEACH_EXERCISE_H
#define CORE_TEACH_EXERCISE_H

#include "core/teach/course_step.h"

typedef struct {
    const cube_course *course;
    int lesson, task;
    int goal; /* as course_progress_of counts */
    bool is_done;

    held_cube held;   /* as the learner holds it */
    held_cube rest;   /* as it was before the step's own moves, with its first colour down */
    course_step step; /* the one under way or advised; the last one once it is done */
    int made;         /* of the step's own moves */
    int part_made;    /* quarter turns of the next, if that is a half turn */
    int steps_made;
} course_exercise;

/* The cube must be legal. `bottom` is the sticker value that it is built on. */
course_exercise exercise_start(const cube_course *course, int lesson, int task,
                               const cube_state *cube, int bottom);

/* The learner's move has made `cube`. False, with nothing changed, if that was wrong: neither part
 * of a step that the pictures allow, nor a short cut. In a solve alone, only a move that loses
 * finished work can be wrong. */
bool exercise_take(course_exercise *exercise, const cube_state *cube);

/* Goes on from this cube, whatever has been lost. */
void exercise_go_on_from(course_exercise *exercise, const cube_state *cube);

typedef enum {
    PHASE_TILT, /* the first colour has to come down again */
    PHASE_HOLD,
    PHASE_TOP,
    PHASE_MOVES,
    PHASE_HOLD_AGAIN, /* the cube was rotated in the middle of the moves */
    PHASE_DONE
} exercise_phase;

typedef struct {
    exercise_phase phase;
    cube_move move; /* has 0 turns when it is done */
} exercise_advice;

exercise_advice exercise_next(const course_exercise *exercise);

/* Whether that picture of the step's lesson is on the cube, for any piece and any hold. */
bool exercise_has_case(const course_exercise *exercise, const course_case *guess);

/* Whether the task ends when one piece is home, and not at the lesson's goal. */
bool exercise_is_one_piece(const course_exercise *exercise);

/* Whether some of the step's own moves are made. */
bool exercise_is_mid_step(const course_exercise *exercise);

#endif
