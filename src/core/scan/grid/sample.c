/* Reading each sticker's colour, once the grid is known. */
#include "core/scan/grid.h"

#include "core/scan/grid/homography.h"
#include "core/scan/grid/shape.h"

enum { REACH = 5, SIDE = 2 * REACH + 1, SAMPLES = SIDE * SIDE, CLIMBS = 3 };

/* In cells, from the middle. Further out there may be a gap, or a neighbour. */
static const float RADIUS = 0.31F;

/* Print is in the middle of a sticker, so a sample there has less weight than one at the rim. */
static const float MIDDLE_WEIGHT = 0.3F;

/* Glare washes colour out, so a saturated sample has up to this much more weight. That does not
 * hold for the centre of a face, which may be white with a coloured logo. */
static const float SATURATION_BONUS = 1;

/* Two samples are of one colour within this distance, and this share of their brightness. */
static const float NEAR = 10;
static const float NEAR_SHARE = 0.12F;

typedef struct {
    tint colours[SAMPLES];
    float weights[SAMPLES];
    int count;
} sample_set;

static tint nearest_pixel(const picture *image, draw_point point) {
    const int x = (int)clamped(point.x, 0, (float)image->width);
    const int y = (int)clamped(point.y, 0, (float)image->height);
    return tint_of(picture_pixel(image, x < image->width ? x : image->width - 1,
                                 y < image->height ? y : image->height - 1));
}

/* Takes those that are in the picture, or if none is, the nearest pixel to the middle. */
static void take_samples(const picture *image, const homography *map, draw_point middle,
                         bool is_centre, sample_set *samples) {
    const draw_rect whole = {0, 0, (float)image->width, (float)image->height};
    samples->count = 0;
    for (int row = -REACH; row <= REACH; row++) {
        for (int column = -REACH; column <= REACH; column++) {
            const draw_point off = {(float)column / REACH, (float)row / REACH};
            const draw_point at = point_plus(middle, RADIUS, off);
            const draw_point point = homography_apply(map, at.x, at.y);
            if (rect_holds(whole, point)) {
                const tint colour = nearest_pixel(image, point);
                const float bonus = is_centre ? 0 : SATURATION_BONUS * tint_saturation(colour);
                samples->colours[samples->count] = colour;
                samples->weights[samples->count++] =
                    clamped(point_length(off), MIDDLE_WEIGHT, 1) * (1 + bonus);
            }
        }
    }
    if (samples->count == 0) {
        samples->colours[0] = nearest_pixel(image, homography_apply(map, middle.x, middle.y));
        samples->weights[samples->count++] = 1;
    }
}

/* Moves the colour to the mean of the samples near it, and returns their weight. */
static float shift_to_mean(const sample_set *samples, tint *colour) {
    const float reach = NEAR + NEAR_SHARE * tint_value(*colour);
    tint sum = {0};
    float total = 0;
    for (int i = 0; i < samples->count; i++) {
        const tint off = tint_minus(samples->colours[i], *colour);
        const float nearness = greater(1 - tint_dot(off, off) / (reach * reach), 0);
        sum = tint_plus(sum, nearness * samples->weights[i], off);
        total += nearness * samples->weights[i];
    }
    *colour = total > 0 ? tint_plus(*colour, 1 / total, sum) : *colour;
    return total;
}

/* The mode, by mean shift. Glare and print are spread over many colours, so this finds the
 * sticker's own even where they cover half of it. */
static scan_rgb commonest_colour(const sample_set *samples) {
    enum { STRIDE = 3 }; /* any large cluster has some of the samples that this leaves */
    tint mode = {0};
    float most = 0;
    for (int i = 0; i < samples->count; i += STRIDE) {
        tint colour = samples->colours[i];
        const float weight = shift_to_mean(samples, &colour);
        if (weight > most) {
            most = weight;
            mode = colour;
        }
    }
    for (int climb = 0; climb < CLIMBS; climb++) {
        shift_to_mean(samples, &mode);
    }
    return (scan_rgb){(uint8_t)lroundf(mode.red), (uint8_t)lroundf(mode.green),
                      (uint8_t)lroundf(mode.blue)};
}

scan_face grid_sample(const picture *image, const scan_grid *grid) {
    scan_face face = {.size = grid->size};
    if (image->width <= 0 || image->height <= 0) {
        return face;
    }
    const homography map = homography_of_grid(grid);
    const int count = grid->size * grid->size;
    for (int sticker = 0; sticker < count; sticker++) {
        const int row = sticker / grid->size;
        const int column = sticker % grid->size;
        const draw_point middle = {(float)column + 0.5F, (float)row + 0.5F};
        sample_set samples;
        take_samples(image, &map, shape_apply(grid->shape, grid->size, middle),
                     2 * sticker + 1 == count, &samples);
        face.stickers[sticker] = commonest_colour(&samples);
    }
    return face;
}
