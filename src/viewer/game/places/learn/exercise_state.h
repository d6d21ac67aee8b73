/* Show me and Now you try: one task of the course, on a scratch cube that is made for it. */
#ifndef VIEWER_GAME_PLACES_LEARN_EXERCISE_STATE_H
#define VIEWER_GAME_PLACES_LEARN_EXERCISE_STATE_H

#include "viewer/game/places/learn/exercise_marks.h"
#include "viewer/game/places/learn/learn_actions.h"
#include "viewer/game/places/learn/task_progress.h"

typedef enum { MODE_SHOW, MODE_TRY, MODE_REVIEW } exercise_mode;

/* The subjects of COMMAND_IN_PLACE. Any lower one is Learn's, and is passed on. */
typedef enum {
    EXERCISE_GO_ON = LEARN_ACTION_COUNT, /* as exercise_sequel says */
    EXERCISE_TRY,                        /* the task that is being shown */
    EXERCISE_LOOK_UNDER,
    EXERCISE_GUESS, /* value: the case that the person takes the cube for */
    EXERCISE_TAKE_BACK,
    EXERCISE_STEP, /* makes the next move. value: 1 if Show me goes on playing */
    EXERCISE_PLAY, /* or pause */
    EXERCISE_DEAL
} exercise_action;

typedef struct {
    exercise_mode mode;
    game_setup setup;
    int bottom;
    course_exercise now;
    course_exercise shown; /* as it was before the moves that are still turning */
    uint64_t revision;     /* of the scratch cube's history, when it was last followed */
    size_t good_moves;     /* those up to the last that was not wrong */
    move_list put_aside;   /* the moves made, while another place may use the scratch cube */
    bool is_dealt;

    help_degree help;
    int help_step;            /* which step it is for, as course_exercise.steps_made */
    short_text remark;        /* on the last wrong move, until a right one */
    const course_case *guess; /* for this step, or NULL */
    bool was_helped, was_wrong, is_noted;
    bool view_flipped; /* from the side that the work is on */

    bool is_playing;
    game_time due, wait; /* of Show me's next move, and the whole pause before it */
} game_exercise;

typedef struct {
    game_exercise current; /* first, so that the place's state is that too */
    /* By size: a solve alone that another exercise has interrupted. */
    game_exercise waiting[COURSE_MAX_SIZE + 1];
} exercise_state;

static inline const course_lesson *exercise_lesson(const game_exercise *exercise) {
    return &exercise->now.course->lessons[exercise->now.lesson];
}

static inline course_task exercise_task(const game_exercise *exercise) {
    return (course_task){exercise->now.lesson, exercise->now.task};
}

const game_exercise *exercise_of(const game_view *view);
bool exercise_is_under_way(const game_view *view);

/* Both go to the place. The second is a solve alone, on a copy of that board's cube. */
void exercise_open(place_context *context, const cube_course *course, course_task task,
                   exercise_mode mode);
void exercise_open_on(place_context *context, const game_board *board, int bottom);

/* A solve alone waits while its person goes back to a lesson, or away. The second goes on with it,
 * and is false if there is none for the course's size. */
bool exercise_has_solve_waiting(const game_view *view);
bool exercise_resume_solve(place_context *context);

/* Whether wrong moves are on the cube. Only a solve alone lets them stay. */
bool exercise_is_astray(const game_view *view);

typedef struct {
    enum { SEQUEL_SHOW, SEQUEL_TRY, SEQUEL_REVIEW, SEQUEL_LESSON } kind;
    course_task task;
} exercise_sequel;

/* Whether every task of its lesson is learnt. A solve alone is never over. */
bool exercise_ends_lesson(const game_view *view);

/* What comes once this one is done. */
exercise_sequel exercise_sequel_of(const game_view *view);

exercise_marking exercise_marking_of(const game_view *view);

#endif
