/* A lesson: the steps by which a method solves one cube, as a plain value. */
#ifndef CORE_TEACH_LESSON_H
#define CORE_TEACH_LESSON_H

#include "core/base/random.h"
#include "core/cube/state.h"
#include "core/teach/cfop/own_algorithms.h"
#include "core/teach/method.h"

typedef struct {
    sticker_set piece;  /* the piece, or the pattern, to look at */
    sticker_set home;   /* where it is going; empty for a pattern */
    sticker_set matter; /* all that matters so far, with `piece`; the rest can be dimmed */
} lesson_marks;

/* One piece or one case. Its moves are a rotation if one is needed, then a turn of the top if one
 * is needed, and then either a few plain turns or one run of an algorithm. In the reduction
 * of a larger cube, the set-up may have two rotations, and turn other faces than the top. */
typedef struct {
    int stage;
    const teach_case *found; /* NULL for a step that only brings the bottom colour down */
    bool mirrored;           /* the case is found with left and right exchanged */
    int first, end;          /* its moves are the lesson's from `first` up to, but without, `end` */
    int set_up_end;          /* the rotation and the turn of the top end here */
    const teach_algorithm *algorithm; /* a named one, run from `set_up_end` to `end`, or NULL */
    lesson_marks marks;               /* on the cube as it is before move `first` */
    uint8_t colours[3];               /* the piece's sticker values, in the pattern's order */
    int colour_count;                 /* 0 if the step is not about a piece */
    const cfop_case *known; /* the case of CFOP that it solves, or NULL. `algorithm` then gives only
                             * the name, as the moves may be somebody's own. */
} lesson_step;

enum { LESSON_MAX_MOVES = 1024, LESSON_MAX_STEPS = 144, LESSON_ANY_BOTTOM = -1 };

/* A solved cube's lesson has no steps. Every step has at least one move. */
typedef struct {
    const teach_method *method;
    int size;
    int bottom, top;  /* sticker values */
    uint8_t sides[4]; /* likewise, as held_sides gives them */
    cube_move moves[LESSON_MAX_MOVES];
    int move_count;
    lesson_step steps[LESSON_MAX_STEPS];
    int step_count;
} cube_lesson;

/* Makes the lesson for a cube. False if the cube is not legal, the method has no case for it, or
 * there is no memory. `white` and `bottom` are sticker values. With LESSON_ANY_BOTTOM it builds on
 * the colour that has the most stages finished, or on white if none has any.
 *
 * To plan again during a lesson, pass that lesson's `bottom`. Between steps, and after a step's
 * set-up, the new lesson is then the rest of the old one. Only a pair's set-up may
 * bring a cheaper pair into view. */
bool lesson_plan(const teach_method *method, const cube_state *cube, int white, int bottom,
                 cube_lesson *lesson);

/* The same with somebody's own algorithms in place of CFOP's defaults. `own` may be NULL. */
bool lesson_plan_with(const teach_method *method, const own_algorithms *own, const cube_state *cube,
                      int white, int bottom, cube_lesson *lesson);

/* How many stages in a row a legal cube has finished on the sticker value `bottom`, however it is
 * held: all of them only if it is solved. Turning the top layer undoes none but the last. */
int lesson_stages_finished(const teach_method *method, const cube_state *cube, int bottom);

/* The step that is under way once `made` moves have been made, or NULL at the end. */
const lesson_step *lesson_step_at(const cube_lesson *lesson, int made);

/* Whether `made` moves leave an algorithm begun and not finished. */
bool lesson_is_mid_algorithm(const cube_lesson *lesson, int made);

/* The marks of the step under way, after `made` moves. At the end every sticker matters. */
lesson_marks lesson_marks_at(const cube_lesson *lesson, int made);

#endif
