/* The word FRONT between two rules. It lies in the plane of the front face, just outside it. */
#ifndef VIEWER_SCENE_FRONT_MARK_H
#define VIEWER_SCENE_FRONT_MARK_H

#include "viewer/scene/view.h"

enum { FRONT_MARK_MAX_STROKES = 40 };

typedef struct {
    draw_point strokes[FRONT_MARK_MAX_STROKES][2];
    int stroke_count;
    float width;    /* of a stroke, in pixels */
    float strength; /* from 1 down to 0, as the front turns out of sight */
} front_mark;

front_mark front_mark_of(const scene_view *view, int size);

#endif
