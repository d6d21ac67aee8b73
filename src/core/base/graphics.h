/* Colours, pictures, points and rectangles, for all that lays out or draws. y goes down. */
#ifndef CORE_BASE_GRAPHICS_H
#define CORE_BASE_GRAPHICS_H

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* sRGB, not premultiplied. */
typedef struct {
    uint8_t red, green, blue, alpha;
} draw_colour;

enum { PICTURE_CHANNELS = 3 };

/* Red, green and blue bytes, row by row from the top. All zeros is an empty one. */
typedef struct {
    int width, height;
    uint8_t *pixels;
} picture;

static inline uint8_t *picture_pixel(const picture *image, int x, int y) {
    return image->pixels + ((size_t)y * (size_t)image->width + (size_t)x) * PICTURE_CHANNELS;
}

typedef struct {
    float x, y;
} draw_point;

typedef struct {
    float x, y, width, height;
} draw_rect;

static inline float rect_right(draw_rect rect) {
    return rect.x + rect.width;
}

static inline float rect_bottom(draw_rect rect) {
    return rect.y + rect.height;
}

static inline draw_point rect_middle(draw_rect rect) {
    return (draw_point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static inline draw_rect rect_inset(draw_rect rect, float by) {
    return (draw_rect){rect.x + by, rect.y + by, fmaxf(rect.width - 2 * by, 0),
                       fmaxf(rect.height - 2 * by, 0)};
}

static inline draw_rect rect_overlap(draw_rect a, draw_rect b) {
    const float x = fmaxf(a.x, b.x);
    const float y = fmaxf(a.y, b.y);
    return (draw_rect){x, y, fmaxf(fminf(rect_right(a), rect_right(b)) - x, 0),
                       fmaxf(fminf(rect_bottom(a), rect_bottom(b)) - y, 0)};
}

/* A rectangle of this size in the middle of `around`. */
static inline draw_rect rect_centred(draw_rect around, float width, float height) {
    const draw_point middle = rect_middle(around);
    return (draw_rect){middle.x - width / 2, middle.y - height / 2, width, height};
}

/* Level with `rect`, and as tall. */
static inline draw_rect rect_column(draw_rect rect, float x, float width) {
    return (draw_rect){x, rect.y, width, rect.height};
}

/* In line with `rect`, and as wide. */
static inline draw_rect rect_row(draw_rect rect, float y, float height) {
    return (draw_rect){rect.x, y, rect.width, height};
}

static inline bool rect_holds(draw_rect rect, draw_point point) {
    return point.x >= rect.x && point.x < rect_right(rect) && point.y >= rect.y &&
           point.y < rect_bottom(rect);
}

#endif
