/* A convex shape, in the one form that the shaders draw: four sides and rounded corners. */
#ifndef VIEWER_RENDER_SHAPE_H
#define VIEWER_RENDER_SHAPE_H

#include "core/base/graphics.h"

enum { SHAPE_SIDES = 4, SHAPE_SYMBOLS = 6 };

/* A point is x * along_x[i] + y * along_y[i] + at_origin[i] outside side i. */
typedef struct {
    float along_x[SHAPE_SIDES], along_y[SHAPE_SIDES], at_origin[SHAPE_SIDES];
    float radius;
    float outline;    /* the width of a border, if it is not filled */
    draw_rect bounds; /* with its smooth edge; empty if there is nothing to draw */
} convex_shape;

/* An `outline` of 0 fills it. */
convex_shape shape_box(draw_rect rect, float radius, float outline);
convex_shape shape_line(draw_point from, draw_point to, float width);

/* Three or four corners, either way round. Each side is moved out by `growth`. */
convex_shape shape_polygon(const draw_point *corners, int count, float growth);

/* The shape that tells a colour apart, for a sticker that fills `rect`. */
convex_shape shape_symbol(draw_rect rect, int index);

#endif
