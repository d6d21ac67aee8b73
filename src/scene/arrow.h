/* The arrow that points out a move: a ribbon over each layer that turns, bent round the edge
 * between the two sides of it that are seen best. Dragging along it makes the move. */
#ifndef SCENE_ARROW_H
#define SCENE_ARROW_H

#include "scene/view.h"

enum { ARROW_MAX_PIECES = 16 };

/* A convex shape on the screen. */
typedef struct {
    scene_point corners[4];
    int corner_count;
} arrow_piece;

typedef struct {
    arrow_piece pieces[ARROW_MAX_PIECES]; /* from the tail to the head; two heads for a half turn */
    int piece_count;
    scene_point tail, tip;
} scene_arrow;

/* Gives one arrow for each layer of look.arrow, and how many they are. There are none while layers
 * are out of line. */
int arrows_of(const cube_scene *scene, const scene_view *view, scene_arrow arrows[CUBE_MAX_SIZE]);

#endif
