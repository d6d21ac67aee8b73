/* The pictures that a lesson is made of: its goal, its cases, and its moves. The course and the
 * tutor draw them alike. */
#ifndef VIEWER_UI_PANELS_LESSON_PICTURES_H
#define VIEWER_UI_PANELS_LESSON_PICTURES_H

#include "core/teach/course.h"
#include "viewer/ui/controls.h"

/* A lesson, and the colours that it is drawn and worded in. */
typedef struct {
    const cube_course *course;
    int lesson;
    held_cube colours;
} pictured_lesson;

static inline const course_lesson *pictured_written(const pictured_lesson *shown) {
    return &shown->course->lessons[shown->lesson];
}

short_text lesson_pictures_words(const ui_state *ui, const pictured_lesson *shown,
                                 const char *words);

/* A heading in capitals, with a space above it. */
void lesson_pictures_heading(ui_state *ui, ui_card *card, const char *text);

/* Each takes a box from the card, with the picture `size` high at its left, and returns it. */
draw_rect lesson_pictures_goal(ui_state *ui, ui_card *card, const pictured_lesson *shown,
                               float size);
/* With its title and its rule. */
draw_rect lesson_pictures_case(ui_state *ui, ui_card *card, const pictured_lesson *shown,
                               const course_case *found, float size, bool shows_moves);

/* Takes a square from `cell`, and puts the words under it. Returns the y under those. */
float lesson_pictures_thumbnail(ui_state *ui, draw_rect cell, const course_picture *drawn,
                                const char *words);

typedef struct {
    const course_case *cases;
    int count;
    int chosen;       /* it is outlined; or none, if that is no case's number */
    ui_action action; /* with the case's number as its value */
    bool shows_moves;
    unsigned learnt, owed; /* a bit for each case */
} case_grid;

/* The cases side by side. One that has no picture is drawn as its first move. */
void lesson_pictures_grid(ui_state *ui, ui_card *card, const pictured_lesson *shown,
                          const case_grid *grid);

/* The same one under another, each with its rule. */
void lesson_pictures_list(ui_state *ui, ui_card *card, const pictured_lesson *shown,
                          const case_grid *grid);

void lesson_pictures_turn(ui_state *ui, draw_rect rect, cube_move move, bool is_faint);

/* Each move as its picture over its letter. Those before `current` are faint, and that one is
 * marked, unless it is negative. They are grouped in the parts of `algorithm`, which may be NULL.
 * Returns the marked one's box, if any. */
draw_rect lesson_pictures_moves(ui_state *ui, ui_card *card, const cube_move *moves, int count,
                                int current, const teach_algorithm *algorithm);

#endif
