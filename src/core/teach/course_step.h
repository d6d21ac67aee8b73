/* Reading a cube by the course's pictures: which lesson it is at, and which steps those allow. */
#ifndef CORE_TEACH_COURSE_STEP_H
#define CORE_TEACH_COURSE_STEP_H

#include "core/teach/beginner_moves.h"
#include "core/teach/course.h"
#include "core/teach/lesson.h"
#include "core/teach/reduction/steps.h"

/* Pieces by their colours, which no move changes: a bit for each set of sticker values. */
typedef uint64_t piece_set;

/* One case, found on a cube that is held with its first colour down. */
typedef struct {
    int lesson;
    const course_case *found;
    int spin, top_turns;     /* the set-up: quarter turns of the whole cube, and then of its top */
    held_cube start;         /* after the set-up */
    reduction_set_up set_up; /* in place of those two, in a lesson of the reduction */
    beginner_plan moves;
    piece_set pieces; /* to look at */
} course_step;

/* The first lesson whose goal is not met. For a solved cube that is the last. */
int course_lesson_at(const cube_course *course, const held_cube *held);

enum { PROGRESS_IN_A_LESSON = 256 };

/* It rises with each piece that is placed and each lesson that is done. */
int course_progress_of(const cube_course *course, const held_cube *held);
int course_progress_after(const cube_course *course, int lesson);

bool course_places_pieces(const cube_course *course, int lesson);

/* All zeros is the start. */
typedef struct {
    int index;
    const course_case *found;
} course_cursor;

/* Goes through every step that a lesson's pictures allow, case by case. In a lesson of the
 * reduction that is only those that need no set-up. */
bool course_next_step(const cube_course *course, int lesson, const held_cube *held,
                      course_cursor *cursor, course_step *step);

/* The step to advise. It stays the same while its set-up is made. False for a solved cube. */
bool course_choose_step(const cube_course *course, const held_cube *held, course_step *step);

/* The same for a cube that is at this lesson of the reduction, and is held in any way. */
bool course_choose_reduction(const cube_course *course, int lesson, const held_cube *held,
                             course_step *step);

/* Whether some set-up makes the cube look like this picture of the lesson's. */
bool course_has_case(const cube_course *course, int lesson, const held_cube *held,
                     const course_case *wanted);

/* The picture for a step of the tutor's, whose set-up has made `cube`. False if it has none: the
 * step only holds the cube, or the method is another. */
bool course_step_of_tutor(const cube_lesson *lesson, const lesson_step *planned,
                          const cube_state *cube, course_step *step);

/* The cube after the whole step, with its first colour down. */
held_cube course_step_end(const course_step *step);

/* ---- Marks. These need only the colours of `held`, and hold for `cube` in any position ---- */

/* The stickers that belong to the goal of this lesson or an earlier one. */
sticker_set course_stickers_that_matter(const cube_course *course, int lesson,
                                        const held_cube *held, const cube_state *cube);
sticker_set course_stickers_of(piece_set pieces, const cube_state *cube);

#endif
