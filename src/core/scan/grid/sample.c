/* Reading each sticker's colour, once the grid is known. */
#include "core/scan/grid.h"

#include "core/scan/grid/homography.h"

#include <stddef.h>
#include <stdlib.h>

enum { SIDE = 9, SAMPLES = SIDE * SIDE };

/* How much of a sticker's width is sampled. The rest may be gap, or a neighbour. */
static const float SPAN = 0.62F;

typedef struct {
    int channels[PICTURE_CHANNELS];
} sample;

static int nearest_index(float position, int count) {
    /* In this order, so that what is not a number becomes 0. */
    return (int)fminf(fmaxf(position, 0), (float)(count - 1));
}

static sample sample_at(const picture *image, draw_point point) {
    const size_t at = (size_t)nearest_index(point.y, image->height) * (size_t)image->width +
                      (size_t)nearest_index(point.x, image->width);
    const uint8_t *pixel = image->pixels + at * PICTURE_CHANNELS;
    return (sample){{pixel[0], pixel[1], pixel[2]}};
}

static int distance(sample a, sample b) {
    return abs(a.channels[0] - b.channels[0]) + abs(a.channels[1] - b.channels[1]) +
           abs(a.channels[2] - b.channels[2]);
}

/* The mean of the densest cluster. Glare and print are spread over many colours, so this finds the
 * sticker's own even where they cover half of it. */
static scan_rgb commonest_colour(const sample samples[SAMPLES]) {
    enum { NEAR = 48 };
    int mode = 0;
    int most = -1;
    for (int i = 0; i < SAMPLES; i++) {
        int density = 0;
        for (int j = 0; j < SAMPLES; j++) {
            const int apart = distance(samples[i], samples[j]);
            density += apart < NEAR ? NEAR - apart : 0;
        }
        if (density > most) {
            most = density;
            mode = i;
        }
    }
    int sums[PICTURE_CHANNELS] = {0};
    int count = 0;
    for (int i = 0; i < SAMPLES; i++) {
        if (i == mode || distance(samples[i], samples[mode]) < NEAR) {
            for (int channel = 0; channel < PICTURE_CHANNELS; channel++) {
                sums[channel] += samples[i].channels[channel];
            }
            count++;
        }
    }
    return (scan_rgb){(uint8_t)((sums[0] + count / 2) / count),
                      (uint8_t)((sums[1] + count / 2) / count),
                      (uint8_t)((sums[2] + count / 2) / count)};
}

scan_face grid_sample(const picture *image, const scan_grid *grid) {
    scan_face face = {.size = grid->size};
    if (image->width <= 0 || image->height <= 0) {
        return face;
    }
    const homography map = homography_of_grid(grid);
    for (int sticker = 0; sticker < grid->size * grid->size; sticker++) {
        const int row = sticker / grid->size;
        const int column = sticker % grid->size;
        sample samples[SAMPLES];
        for (int i = 0; i < SAMPLES; i++) {
            const int across = i % SIDE;
            const int down = i / SIDE;
            const float u = (float)column + 0.5F + SPAN * ((float)across / (SIDE - 1) - 0.5F);
            const float v = (float)row + 0.5F + SPAN * ((float)down / (SIDE - 1) - 0.5F);
            samples[i] = sample_at(image, homography_apply(&map, u, v));
        }
        face.stickers[sticker] = commonest_colour(samples);
    }
    return face;
}
