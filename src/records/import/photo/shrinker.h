/* Reduces a picture as its rows are decoded, so that the whole of a large one is never held. */
#ifndef RECORDS_IMPORT_PHOTO_SHRINKER_H
#define RECORDS_IMPORT_PHOTO_SHRINKER_H

#include "core/base/graphics.h"

enum { SHRINKER_MAX_SIDE = 1280 };

/* Each pixel of the result is the mean of a square, `factor` wide. All zeros is an empty one. */
typedef struct {
    int width, height; /* of the source */
    int factor;
    uint32_t *sums;
    uint8_t *row; /* where the decoder puts its pixels, with room for four bytes each */
} shrinker;

/* False if there is no memory. */
bool shrinker_start(shrinker *self, int width, int height);

/* Takes `row` as the RGB pixels of row `y` at `first`, `first + step`, and so on to its end. */
void shrinker_add_row(shrinker *self, int y, int first, int step);

/* Once every pixel has been added. False if there is no memory. */
bool shrinker_finish(const shrinker *self, picture *image);

void shrinker_free(shrinker *self);

#endif
