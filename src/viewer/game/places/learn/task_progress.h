/* What a learner has solved without help, and what is to come back. It is kept in the stored file
 * of progress, a line for each task: "course 3x3 cross/up = passed 2 owed 0". */
#ifndef VIEWER_GAME_PLACES_LEARN_TASK_PROGRESS_H
#define VIEWER_GAME_PLACES_LEARN_TASK_PROGRESS_H

#include "core/teach/course.h"
#include "viewer/game/services.h"

typedef struct {
    int lesson, task;
} course_task;

enum { TASK_NONE = -1 };

typedef struct {
    int passed; /* times that it was solved without help or a wrong move */
    int owed;   /* times that it must be again */
} task_record;

task_record task_progress_of(const dictionary *stored, const cube_course *course, course_task task);
bool task_progress_is_learnt(task_record record);

typedef enum { OUTCOME_PASSED, OUTCOME_HELPED, OUTCOME_WRONG } task_outcome;

void task_progress_note(game_services *services, const cube_course *course, course_task task,
                        task_outcome outcome);

/* How many of a lesson's tasks have been passed, which nothing takes back, and are owed. */
typedef struct {
    int passed, owed;
} lesson_tally;

lesson_tally task_progress_tally(const dictionary *stored, const cube_course *course, int lesson);

/* The first lesson with a task that was never passed, or else the last. None is borrowed. */
int task_progress_next_lesson(const dictionary *stored, const cube_course *course);

/* The next task that is not learnt, going round the lesson from the one after `last.task`. So what
 * went wrong comes back after the others. TASK_NONE if all are learnt. */
int task_progress_next_task(const dictionary *stored, const cube_course *course, course_task last);

/* Likewise round the whole course, for the cases that are owed. Returns how many there are. */
int task_progress_next_owed(const dictionary *stored, const cube_course *course, course_task last,
                            course_task *next);

/* A solve alone as it was after its last step: "course 3x3 alone/cube = UUF… bottom U helped". */
typedef struct {
    cube_state cube;
    int bottom;
    bool was_helped;
} kept_solve;

/* NULL forgets it. */
void task_progress_keep_solve(game_services *services, const cube_course *course,
                              const kept_solve *solve);
/* False if there is none that can be gone on with. */
bool task_progress_kept_solve(const dictionary *stored, const cube_course *course,
                              kept_solve *solve);

#endif
