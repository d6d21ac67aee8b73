#include "core/scan/grid/pyramid.h"

#include <stdlib.h>

/* In pixels. Any wider, and a thin seam could pass between the samples that look for it. */
static const float MAX_VIEW_WIDTH = 36;

static void halve(const picture *whole, const picture *half) {
    for (int y = 0; y < half->height; y++) {
        const uint8_t *upper = picture_pixel(whole, 0, 2 * y);
        const uint8_t *lower = picture_pixel(whole, 0, 2 * y + 1);
        uint8_t *mean = picture_pixel(half, 0, y);
        for (int x = half->width; x > 0; x--) {
            for (int i = 0; i < PICTURE_CHANNELS; i++, upper++, lower++) {
                const int sum = *upper + upper[PICTURE_CHANNELS] + *lower + lower[PICTURE_CHANNELS];
                *mean++ = (uint8_t)((sum + 2) / 4);
            }
            upper += PICTURE_CHANNELS;
            lower += PICTURE_CHANNELS;
        }
    }
}

bool pyramid_create(const picture *image, pyramid *scales) {
    *scales = (pyramid){.levels = {*image}, .count = 1};
    while (scales->count < PYRAMID_MAX_LEVELS) {
        const picture *last = &scales->levels[scales->count - 1];
        picture half = {last->width / 2, last->height / 2, NULL};
        if (half.width < PYRAMID_MIN_SIDE || half.height < PYRAMID_MIN_SIDE) {
            break;
        }
        half.pixels = malloc((size_t)half.width * (size_t)half.height * PICTURE_CHANNELS);
        if (half.pixels == NULL) {
            return false;
        }
        halve(last, &half);
        scales->levels[scales->count++] = half;
    }
    return true;
}

void pyramid_destroy(pyramid *scales) {
    for (int level = 1; level < scales->count; level++) {
        free(scales->levels[level].pixels);
    }
    *scales = (pyramid){0};
}

pyramid_view pyramid_view_of(const pyramid *scales, const parallelogram *place) {
    const float width = parallelogram_width(place);
    int level = 0;
    float scale = 1;
    while (width * scale >= MAX_VIEW_WIDTH && level + 1 < scales->count) {
        level++;
        scale /= 2;
    }
    return (pyramid_view){&scales->levels[level], parallelogram_times(place, scale)};
}
