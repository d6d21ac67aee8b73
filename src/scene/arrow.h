/* The arrow that points out a move. It lies on each layer that turns, and bends round the edge
 * between the two sides of it that are seen best. Dragging along it makes the move. */
#ifndef SCENE_ARROW_H
#define SCENE_ARROW_H

#include "scene/view.h"

enum { ARROW_BEND_POINTS = 7 };

/* Its path is in perspective but its width is not, so it is as clear on a side seen at a slant. */
typedef struct {
    scene_point shaft[ARROW_BEND_POINTS + 2]; /* from the tail to the last head */
    int shaft_count;
    float width;
    scene_point heads[2][3]; /* triangles, tip first; a half turn has a second one behind */
    int head_count;
} scene_arrow;

/* Gives one arrow for each layer of look.arrow, and how many they are. There are none while layers
 * are out of line. */
int arrows_of(const cube_scene *scene, const scene_view *view, scene_arrow arrows[CUBE_MAX_SIZE]);

#endif
