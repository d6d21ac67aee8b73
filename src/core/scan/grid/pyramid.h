/* A picture at full size, half size, quarter size and so on. Whatever a sticker's size, some level
 * shows it about 20 pixels wide, where its edges are sharp and the noise has been averaged away. */
#ifndef CORE_SCAN_GRID_PYRAMID_H
#define CORE_SCAN_GRID_PYRAMID_H

#include "core/scan/grid/vector.h"

enum { PYRAMID_MAX_LEVELS = 12, PYRAMID_MIN_SIDE = 16 };

typedef struct {
    picture levels[PYRAMID_MAX_LEVELS]; /* the first is borrowed */
    int count;
} pyramid;

/* The picture's sides are at least PYRAMID_MIN_SIDE, and so are each level's. False if there is no
 * memory; destroy it either way. */
bool pyramid_create(const picture *image, pyramid *scales);
void pyramid_destroy(pyramid *scales);

/* A square of the picture, at the level that suits its size. Its own coordinates, (u, v), run from
 * -0.5 to 0.5. */
typedef struct {
    const picture *level;
    parallelogram place;
} pyramid_view;

pyramid_view pyramid_view_of(const pyramid *scales, const parallelogram *place);

static inline bool view_holds(const pyramid_view *view, draw_point at) {
    return rect_holds((draw_rect){0, 0, (float)view->level->width, (float)view->level->height},
                      parallelogram_at(&view->place, at.x, at.y));
}

/* Blended from the four nearest pixels, which off the picture are those at its edge. */
static inline tint view_colour(const pyramid_view *view, draw_point at) {
    static const float NEARLY =
        0.99999F; /* so that the last pixel is never the left or upper one */
    const picture *level = view->level;
    const draw_point point = parallelogram_at(&view->place, at.x, at.y);
    const float x = clamped(point.x - 0.5F, 0, NEARLY * (float)(level->width - 1));
    const float y = clamped(point.y - 0.5F, 0, NEARLY * (float)(level->height - 1));
    const float right = x - (float)(int)x;
    const float down = y - (float)(int)y;
    const uint8_t *upper = picture_pixel(level, (int)x, (int)y);
    const uint8_t *lower = picture_pixel(level, (int)x, (int)y + 1);
    tint sum = {0};
    sum = tint_plus(sum, (1 - right) * (1 - down), tint_of(upper));
    sum = tint_plus(sum, right * (1 - down), tint_of(upper + PICTURE_CHANNELS));
    sum = tint_plus(sum, (1 - right) * down, tint_of(lower));
    return tint_plus(sum, right * down, tint_of(lower + PICTURE_CHANNELS));
}

#endif
