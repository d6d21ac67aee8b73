/* The arrow that points out a move. It lies on each layer that turns, and bends round the edge
 * between the two sides of it that are seen best. Dragging along it makes the move. For a rotation
 * there is one thinner arrow, which orbits the cube. */
#ifndef VIEWER_SCENE_ARROW_H
#define VIEWER_SCENE_ARROW_H

#include "viewer/scene/view.h"

enum { ARROW_MOST_POINTS = 24 };

/* Its path is in perspective but its width is not, so it is as clear on a side seen at a slant. */
typedef struct {
    draw_point shaft[ARROW_MOST_POINTS]; /* from the tail to the last head */
    int shaft_count;
    float width;
    draw_point heads[2][3]; /* triangles, tip first; a half turn has a second one behind */
    int head_count;
} scene_arrow;

/* Gives the arrows for look.arrow, and how many they are. There are none while layers are out of
 * line. */
int arrows_of(const cube_scene *scene, const scene_view *view, scene_arrow arrows[CUBE_MAX_SIZE]);

#endif
