/* The lines that go with the 3D cube, in pixels: a move's arrows, and the word FRONT. */
#ifndef VIEWER_SCENE_MARKS_H
#define VIEWER_SCENE_MARKS_H

#include "viewer/scene/view.h"

enum { ARROW_MOST_POINTS = 24, FRONT_MARK_MAX_STROKES = 40 };

/* Its path is in perspective but its width is not, so it is as clear on a side seen at a slant. */
typedef struct {
    draw_point shaft[ARROW_MOST_POINTS]; /* from the tail to the last head */
    int shaft_count;
    float width;
    draw_point heads[2][3]; /* triangles, tip first; a half turn has two */
    int head_count;
} scene_arrow;

/* Gives the arrows for look.arrow, and how many they are. They stay still while its layers turn,
 * and there are none while others do. One lies on each layer that turns, across the front or, for a
 * turn about the front, across the top. Dragging along it makes the move. A rotation has one
 * thinner arrow round the cube. */
int marks_arrows(const cube_scene *scene, const scene_view *view,
                 scene_arrow arrows[CUBE_MAX_SIZE]);

/* The word FRONT between two rules. It lies in the plane of the front face, just outside it. */
typedef struct {
    draw_point strokes[FRONT_MARK_MAX_STROKES][2];
    int stroke_count;
    float width;    /* of a stroke, in pixels */
    float strength; /* from 1 down to 0, as the front turns out of sight */
} front_mark;

front_mark marks_front(const scene_view *view, int size);

#endif
