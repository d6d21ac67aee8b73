#include "records/import/photo/shrinker.h"

#include <stdlib.h>

enum { ROW_CHANNELS = 4 };

static int divided_up(int length, int by) {
    return (length + by - 1) / by;
}

static int smaller(int a, int b) {
    return a < b ? a : b;
}

static size_t reduced_row_size(const shrinker *self) {
    return (size_t)divided_up(self->width, self->factor) * PICTURE_CHANNELS;
}

bool shrinker_start(shrinker *self, int width, int height) {
    const int factor = divided_up(width > height ? width : height, SHRINKER_MAX_SIDE);
    *self = (shrinker){.width = width, .height = height, .factor = factor};
    self->sums =
        calloc(reduced_row_size(self) * (size_t)divided_up(height, factor), sizeof *self->sums);
    self->row = malloc((size_t)width * ROW_CHANNELS);
    return self->sums != NULL && self->row != NULL;
}

void shrinker_add_row(shrinker *self, int y, int first, int step) {
    uint32_t *sum = self->sums + (size_t)(y / self->factor) * reduced_row_size(self);
    const uint8_t *pixel = self->row;
    int x = first;
    for (int edge = self->factor; x < self->width; edge += self->factor) {
        uint32_t red = 0;
        uint32_t green = 0;
        uint32_t blue = 0;
        for (const int end = smaller(edge, self->width); x < end; x += step) {
            red += *pixel++;
            green += *pixel++;
            blue += *pixel++;
        }
        *sum++ += red;
        *sum++ += green;
        *sum++ += blue;
    }
}

bool shrinker_finish(const shrinker *self, picture *image) {
    const int factor = self->factor;
    *image = (picture){divided_up(self->width, factor), divided_up(self->height, factor), NULL};
    image->pixels = malloc(reduced_row_size(self) * (size_t)image->height);
    if (image->pixels == NULL) {
        return false;
    }
    size_t at = 0;
    for (int y = 0; y < self->height; y += factor) {
        for (int x = 0; x < self->width; x += factor) {
            /* The squares at the right and the bottom may be cut. */
            const int area = smaller(factor, self->width - x) * smaller(factor, self->height - y);
            const double share = 1.0 / area; /* dividing each sum would be slower than decoding */
            for (int channel = 0; channel < PICTURE_CHANNELS; channel++, at++) {
                image->pixels[at] = (uint8_t)(self->sums[at] * share + 0.5);
            }
        }
    }
    return true;
}

void shrinker_free(shrinker *self) {
    free(self->sums);
    free(self->row);
    *self = (shrinker){0};
}
