/* Arithmetic on points and colours. */
#ifndef CORE_SCAN_GRID_VECTOR_H
#define CORE_SCAN_GRID_VECTOR_H

#include "core/base/graphics.h"

/* Unlike fminf and fmaxf, these compile to one instruction. Given a NaN as `a`, they return `b`. */
static inline float lesser(float a, float b) {
    return a < b ? a : b;
}

static inline float greater(float a, float b) {
    return a > b ? a : b;
}

static inline float clamped(float value, float least, float most) {
    return lesser(greater(value, least), most);
}

/* 0 at `from`, 1 at `to`, and level beyond them. */
static inline float ramp(float value, float from, float to) {
    return clamped((value - from) / (to - from), 0, 1);
}

static inline draw_point point_plus(draw_point point, float times, draw_point step) {
    return (draw_point){point.x + times * step.x, point.y + times * step.y};
}

static inline draw_point point_minus(draw_point a, draw_point b) {
    return (draw_point){a.x - b.x, a.y - b.y};
}

static inline draw_point point_times(draw_point point, float times) {
    return (draw_point){point.x * times, point.y * times};
}

static inline float point_dot(draw_point a, draw_point b) {
    return a.x * b.x + a.y * b.y;
}

static inline float point_cross(draw_point a, draw_point b) {
    return a.x * b.y - a.y * b.x;
}

static inline float point_length(draw_point point) {
    return sqrtf(point_dot(point, point));
}

/* A square as a camera sees it, if it is small. `down` is clockwise from `across`. */
typedef struct {
    draw_point middle, across, down;
} parallelogram;

static inline draw_point parallelogram_at(const parallelogram *shape, float u, float v) {
    return point_plus(point_plus(shape->middle, u, shape->across), v, shape->down);
}

/* As it is in a picture that is so many times larger. */
static inline parallelogram parallelogram_times(const parallelogram *shape, float times) {
    return (parallelogram){point_times(shape->middle, times), point_times(shape->across, times),
                           point_times(shape->down, times)};
}

/* The side of a square of the same area, or 0 if the shape is inside out. */
static inline float parallelogram_width(const parallelogram *shape) {
    return sqrtf(greater(point_cross(shape->across, shape->down), 0));
}

/* 1 for a square, falling to 0 as it is squashed: about the cosine of the angle of view. */
static inline float parallelogram_aspect(const parallelogram *shape) {
    const float sum = point_dot(shape->across, shape->across) + point_dot(shape->down, shape->down);
    const float area = 2 * point_cross(shape->across, shape->down);
    return area > 0 ? area / (sum + sqrtf(greater(sum * sum - area * area, 0))) : 0;
}

/* From 0 to 255, or the difference of two such. */
typedef struct {
    float red, green, blue;
} tint;

static inline tint tint_of(const uint8_t pixel[PICTURE_CHANNELS]) {
    return (tint){pixel[0], pixel[1], pixel[2]};
}

static inline tint tint_plus(tint colour, float times, tint step) {
    return (tint){colour.red + times * step.red, colour.green + times * step.green,
                  colour.blue + times * step.blue};
}

static inline tint tint_minus(tint a, tint b) {
    return (tint){a.red - b.red, a.green - b.green, a.blue - b.blue};
}

static inline float tint_dot(tint a, tint b) {
    return a.red * b.red + a.green * b.green + a.blue * b.blue;
}

static inline float tint_distance(tint a, tint b) {
    const tint step = tint_minus(a, b);
    return sqrtf(tint_dot(step, step));
}

static inline float tint_value(tint colour) {
    return greater(greater(colour.red, colour.green), colour.blue);
}

static inline float tint_chroma(tint colour) {
    return tint_value(colour) - lesser(lesser(colour.red, colour.green), colour.blue);
}

/* From 0 to nearly 1. Noise in the dark does not count as colour. */
static inline float tint_saturation(tint colour) {
    enum { DARK = 16 };
    return tint_chroma(colour) / (tint_value(colour) + DARK);
}

static inline float tint_sum(tint colour) {
    return colour.red + colour.green + colour.blue;
}

#endif
