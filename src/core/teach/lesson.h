/* A lesson in the layer-by-layer method for one cube, as a plain value, and the stages and
 * algorithms that it is made of. solver/beginner makes it; text/lesson_words.h words it. */
#ifndef CORE_TEACH_LESSON_H
#define CORE_TEACH_LESSON_H

#include "core/cube/state.h"

/* ---- Stages ---- */

/* In order. A 2x2 has only the first layer, the top face and the top corners. */
typedef enum {
    STAGE_CROSS,
    STAGE_FIRST_LAYER,
    STAGE_MIDDLE_LAYER,
    STAGE_TOP_CROSS,
    STAGE_TOP_FACE,
    STAGE_TOP_CORNERS,
    STAGE_TOP_EDGES,
    STAGE_COUNT
} lesson_stage;

/* A size's stages are numbered from 0. stage_number() is -1 for one that it does not have. */
int stage_count(int size);
lesson_stage stage_at(int size, int number);
int stage_number(int size, lesson_stage stage);

/* "cross", "first layer" and so on. */
const char *stage_name(lesson_stage stage);

/* How many stages in a row a legal cube has finished on the sticker value `bottom`, however it is
 * held: stage_count() only if it is solved. Turning the top layer undoes none but the last. */
int stages_finished(const cube_state *cube, int bottom);

/* ---- Algorithms ---- */

typedef enum {
    ALGORITHM_NONE,
    ALGORITHM_RIGHT_TRIGGER,
    ALGORITHM_LEFT_TRIGGER,
    ALGORITHM_RIGHT_INSERT,
    ALGORITHM_LEFT_INSERT,
    ALGORITHM_EDGE_FLIP,
    ALGORITHM_SUNE,
    ALGORITHM_CORNER_CYCLE,
    ALGORITHM_EDGE_CYCLE,
    ALGORITHM_COUNT
} lesson_algorithm;

/* "right trigger" and "R U R'". Both are empty for ALGORITHM_NONE. */
const char *algorithm_name(lesson_algorithm algorithm);
const char *algorithm_notation(lesson_algorithm algorithm);

/* ---- Lessons ---- */

/* What a step finds. */
typedef enum {
    CASE_HOLD, /* the bottom colour is not at the bottom; in any stage */

    CASE_CROSS_TURN_BOTTOM,
    CASE_CROSS_FACING_UP,
    CASE_CROSS_FACING_OUT,
    CASE_CROSS_FACING_OUT_PAST_EDGE,
    CASE_CROSS_BESIDE_HOME,
    CASE_CROSS_IN_MIDDLE,
    CASE_CROSS_IN_MIDDLE_OVER_EDGE,
    CASE_CROSS_WRONG_PLACE,
    CASE_CROSS_FLIPPED,

    CASE_CORNER_FACING_OUT,
    CASE_CORNER_FACING_UP,
    CASE_CORNER_TWISTED,
    CASE_CORNER_WRONG_PLACE,

    CASE_MIDDLE_ON_TOP,
    CASE_MIDDLE_FLIPPED,
    CASE_MIDDLE_WRONG_PLACE,

    CASE_TOP_LINE,
    CASE_TOP_ELL,
    CASE_TOP_DOT,

    CASE_FACE_FISH,
    CASE_FACE_OTHER_FISH,
    CASE_FACE_TWO_CORNERS,
    CASE_FACE_NO_CORNERS,

    CASE_CORNERS_ONE_PAIR,
    CASE_CORNERS_NO_PAIR,
    CASE_LINE_UP_TOP,

    CASE_EDGES_CLOCKWISE,
    CASE_EDGES_ANTICLOCKWISE,
    CASE_EDGES_ALL_WRONG,
    CASE_COUNT
} lesson_case;

typedef struct {
    sticker_set piece;  /* the piece, or the pattern, to look at */
    sticker_set home;   /* where it is going; empty for most patterns */
    sticker_set matter; /* all that matters so far, with `piece`; the rest can be dimmed */
} lesson_marks;

/* One piece or one case. Its moves are a rotation if one is needed, then a turn of the top if one
 * is needed, and then either a few plain turns or one run of an algorithm. */
typedef struct {
    lesson_stage stage;
    lesson_case found;
    int first, end; /* its moves are the lesson's from `first` up to, but without, `end` */
    int set_up_end; /* the rotation and the turn of the top end here */
    lesson_algorithm algorithm; /* if there is one, its run is from `set_up_end` to `end` */
    lesson_marks marks;         /* on the cube as it is before move `first` */

    /* For the words. */
    uint8_t colours[3]; /* the piece's sticker values, the bottom colour first if it has that */
    int colour_count;   /* 0 for a pattern */
    bool on_left;       /* the work is done on the left, not the right */
} lesson_step;

enum { LESSON_MAX_MOVES = 320, LESSON_MAX_STEPS = 64, LESSON_ANY_BOTTOM = -1 };

/* A solved cube's lesson has no steps. Every step has at least one move. */
typedef struct {
    int size;
    int bottom, top;                   /* sticker values */
    cube_move moves[LESSON_MAX_MOVES]; /* face turns and rotations */
    int move_count;
    lesson_step steps[LESSON_MAX_STEPS];
    int step_count;
} cube_lesson;

/* In these three, `made` moves of the lesson have been made. */

/* The step that the next move belongs to, or NULL at the end. */
const lesson_step *lesson_step_at(const cube_lesson *lesson, int made);
/* Whether an algorithm has been begun and not finished. */
bool lesson_is_mid_algorithm(const cube_lesson *lesson, int made);
/* That step's marks, carried along to the cube as it is now. At the end everything matters. */
lesson_marks lesson_marks_at(const cube_lesson *lesson, int made);

#endif
