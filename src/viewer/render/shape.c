#include "viewer/render/shape.h"

#include <math.h>

/* As an outline, wider than any shape. */
static const float FILLED = 1e6F;

/* The distance to a side that is not there. */
static const float FAR_INSIDE = 1e4F;

static draw_rect bounds_of(const draw_point *points, int count, float margin) {
    draw_point low = points[0];
    draw_point high = points[0];
    for (int i = 1; i < count; i++) {
        low = (draw_point){fminf(low.x, points[i].x), fminf(low.y, points[i].y)};
        high = (draw_point){fmaxf(high.x, points[i].x), fmaxf(high.y, points[i].y)};
    }
    return rect_inset((draw_rect){low.x, low.y, high.x - low.x, high.y - low.y}, -margin);
}

/* The side lies `reach` beyond the point `from`. */
static void set_side(convex_shape *shape, int side, draw_point from, draw_point outward,
                     float reach) {
    shape->along_x[side] = outward.x;
    shape->along_y[side] = outward.y;
    shape->at_origin[side] = -(from.x * outward.x + from.y * outward.y) - reach;
}

/* A filled rectangle whose length runs in the direction `along`. */
static convex_shape rectangle(draw_point centre, draw_point along, float half_length,
                              float half_width) {
    const draw_point across = {-along.y, along.x};
    convex_shape shape = {.outline = FILLED};
    set_side(&shape, 0, centre, along, half_length);
    set_side(&shape, 1, centre, across, half_width);
    set_side(&shape, 2, centre, (draw_point){-along.x, -along.y}, half_length);
    set_side(&shape, 3, centre, (draw_point){-across.x, -across.y}, half_width);
    return shape;
}

convex_shape shape_box(draw_rect rect, float radius, float outline) {
    if (!(rect.width > 0 && rect.height > 0)) {
        return (convex_shape){0};
    }
    const draw_point half = {rect.width / 2, rect.height / 2};
    convex_shape shape = rectangle(rect_middle(rect), (draw_point){1, 0}, half.x, half.y);
    shape.radius = fmaxf(fminf(radius, fminf(half.x, half.y)), 0);
    shape.outline = outline > 0 ? outline : FILLED;
    shape.bounds = rect_inset(rect, -0.5F);
    return shape;
}

convex_shape shape_line(draw_point from, draw_point to, float width) {
    if (!(width > 0)) {
        return (convex_shape){0};
    }
    const float length = hypotf(to.x - from.x, to.y - from.y);
    const draw_point along = length > 0
                                 ? (draw_point){(to.x - from.x) / length, (to.y - from.y) / length}
                                 : (draw_point){1, 0};
    convex_shape shape = rectangle((draw_point){(from.x + to.x) / 2, (from.y + to.y) / 2}, along,
                                   (length + width) / 2, width / 2);
    shape.radius = width / 2;
    shape.bounds = bounds_of((draw_point[]){from, to}, 2, width / 2 + 0.5F);
    return shape;
}

static float twice_the_area(const draw_point *corners, int count) {
    float sum = 0;
    for (int i = 2; i < count; i++) {
        sum += (corners[i - 1].x - corners[0].x) * (corners[i].y - corners[0].y) -
               (corners[i - 1].y - corners[0].y) * (corners[i].x - corners[0].x);
    }
    return sum;
}

convex_shape shape_polygon(const draw_point *corners, int count, float growth) {
    const float area = twice_the_area(corners, count);
    if (!(fabsf(area) > 0)) {
        return (convex_shape){0};
    }
    /* Moving the sides out moves a sharp corner several times as far. */
    const float corner_reach = 3;
    convex_shape shape = {.outline = FILLED,
                          .bounds = bounds_of(corners, count, corner_reach * growth + 1)};
    for (int side = 0; side < SHAPE_SIDES; side++) {
        const draw_point from = corners[side % count];
        const draw_point to = corners[(side + 1) % count];
        const float length = copysignf(hypotf(to.x - from.x, to.y - from.y), area);
        if (side < count && length != 0) {
            set_side(&shape, side, from,
                     (draw_point){(to.y - from.y) / length, (from.x - to.x) / length}, growth);
        } else {
            shape.at_origin[side] = -FAR_INSIDE;
        }
    }
    return shape;
}

convex_shape shape_symbol(draw_rect rect, int index) {
    const float unit = fminf(rect.width, rect.height) / 2;
    const float x = rect.x + rect.width / 2;
    const float y = rect.y + rect.height / 2;
    switch (index) {
    case 0: /* a ring */
        return shape_box(rect_centred(rect, unit, unit), unit, 0.18F * unit);
    case 1: /* a triangle */
        return shape_polygon((draw_point[]){{x, y - 0.52F * unit},
                                            {x + 0.54F * unit, y + 0.42F * unit},
                                            {x - 0.54F * unit, y + 0.42F * unit}},
                             3, 0);
    case 2: /* a dot */
        return shape_box(rect_centred(rect, 0.72F * unit, 0.72F * unit), unit, 0);
    case 3: /* a slash */
        return shape_line((draw_point){x - 0.36F * unit, y + 0.36F * unit},
                          (draw_point){x + 0.36F * unit, y - 0.36F * unit}, 0.28F * unit);
    case 4: /* a diamond */
        return shape_polygon((draw_point[]){{x, y - 0.6F * unit},
                                            {x + 0.42F * unit, y},
                                            {x, y + 0.6F * unit},
                                            {x - 0.42F * unit, y}},
                             4, 0);
    case 5: /* a frame */
        return shape_box(rect_centred(rect, 0.92F * unit, 0.92F * unit), 0, 0.18F * unit);
    default:
        return (convex_shape){0};
    }
}
