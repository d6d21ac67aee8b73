/* The course for a first solve: a table of lessons for each size, and the pictures that it holds.
 *
 * The cube is held with its first colour at the bottom. Stickers are named as in method_table.h.
 * Words may hold {bottom} and {top}, which stand for those colours, and {order}, a sentence on the
 * order of the sides. */
#ifndef CORE_TEACH_COURSE_H
#define CORE_TEACH_COURSE_H

#include "core/base/text_buffer.h"
#include "core/cube/colours.h"
#include "core/teach/course_case.h"
#include "core/teach/held_cube.h"
#include "core/text/diagram.h"

enum { COURSE_MOST_LESSONS = 14, COURSE_MOST_CASES = 4, COURSE_MAX_SIZE = 5 };

typedef enum { COURSE_TURNS, COURSE_STAGE, COURSE_ALONE } course_lesson_kind;

typedef struct {
    const char *key;
    const char *title;
    course_lesson_kind kind;
    int stage; /* of the beginner's method */
    const char *goal;
    const char *hold; /* how to hold the cube and to go about it */
    const char *look; /* a heading for the pictures */
    const char *counted;
    bool is_underneath; /* its goal is seen from below */
    rubik_view goal_view, view;
    const teach_algorithm *algorithm; /* the one to learn by heart, or NULL */
    const char *tip;                  /* for remembering it */
    /* The first whose picture fits is the one to use. */
    const course_case *cases;
    int case_count;
} course_lesson;

typedef struct {
    int size;
    const course_lesson *lessons; /* the turns, then a lesson for each stage, and a solve alone */
    int lesson_count;
    const course_case *piece_kinds; /* pictures for the first lesson, with no moves */
    int piece_kind_count;
} cube_course;

/* A cube that is larger than COURSE_MAX_SIZE has none of its own, and gets that size's. */
const cube_course *course_of(int size);

/* The beginner's, which the course teaches. */
const teach_method *course_method(void);

static inline int course_lesson_of_stage(int stage) {
    return stage + 1;
}

/* What a lesson does to make a larger cube into a 3x3, if anything. */
teach_reduction course_reduces(const cube_course *course, int lesson);

/* A larger cube's course has the 3x3's lessons for the stages that they share, but they are taught
 * and practised in the 3x3's. This gives the lesson's number there, or 0 if it is not borrowed. */
int course_borrowed_lesson(const cube_course *course, int lesson);

/* The first borrowed lesson stands for them all. This is that one, or any other lesson itself. */
int course_listed_lesson(const cube_course *course, int lesson);

/* Its title in a list, where the borrowed ones have one between them. */
const char *course_listed_title(const cube_course *course, int lesson);

/* The listed lesson after this one, or before it if `way` is -1. It may be past either end. */
int course_lesson_beside(const cube_course *course, int lesson, int way);

/* A lesson's tasks are its cases and then, for a stage or a solve, the whole of it. */
int course_task_count(const course_lesson *lesson);

/* The stickers that are right once the lessons before this one are done. */
sticker_set course_done_before(const cube_course *course, int lesson);

/* Those that are right after this one. A parity is judged by the goal of the lesson after it. */
sticker_set course_done_after(const cube_course *course, int lesson);

/* A solved cube with the sticker value `bottom` at the bottom. */
held_cube course_solved_cube(int size, int bottom);

/* ---- Pictures ---- */

typedef struct {
    cube_state cube;
    diagram_style style;
    sticker_set examples; /* coloured, but another cube of the same case may differ there */
    bool is_of_front;     /* the cube is tipped, so that the view of its top shows the front */
} course_picture;

/* `colours` says which sticker value each face wants. */
course_picture course_goal_picture(const cube_course *course, int lesson, const held_cube *colours);
course_picture course_case_picture(const cube_course *course, int lesson, const course_case *shown,
                                   const held_cube *colours);

/* The same for drawing small. An edge's case is seen from the front, where its rows are plain. */
course_picture course_case_thumbnail(const cube_course *course, int lesson,
                                     const course_case *shown, const held_cube *colours);

/* The words with their colours' names filled in, and a capital first letter. */
short_text course_words(const char *words, const held_cube *colours, const colour_names *names);

#endif
