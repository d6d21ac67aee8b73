#include "core/scan/grid/patches.h"

#include "core/base/array.h"

#include <stdlib.h>

enum {
    MIN_AREA = 20,
    MAX_AREA = 1200, /* a larger patch is found at the next level */

    BLOCKED = UINT8_MAX,
    DARK_OFFSET = 48, /* keeps noise in the dark from counting as great contrast */
};

/* No one limit both closes a faint seam and lets noise pass, so each is tried. */
static const uint8_t CONTRAST_LIMITS[] = {4, 8, 16, 36};

static const float MIN_FILL = 0.8F, MIN_SQUARENESS = 0.25F, MIN_ASPECT = 0.45F;

/* What a patch loses to the contrast at its edges, in pixels of its width. */
static const float EROSION = 1.5F;

typedef struct {
    const picture *level;
    uint8_t *contrast; /* for each pixel */
    uint8_t *open;     /* the same, but BLOCKED once a patch has it */
    int32_t *patch;    /* the indices of the pixels of the latest patch */
    int area;
} patch_finder;

static int larger(int a, int b) {
    return a > b ? a : b;
}

/* The greatest step to the right or down in any channel, for the pixel's brightness. The rim is
 * blocked, so that filling needs no other bounds. */
static void measure_contrast(const picture *level, uint8_t *contrast) {
    const size_t row = (size_t)level->width * PICTURE_CHANNELS;
    memset(contrast, BLOCKED, (size_t)level->width * (size_t)level->height);
    for (int y = 1; y < level->height - 1; y++) {
        const uint8_t *channel = picture_pixel(level, 1, y);
        uint8_t *result = contrast + (size_t)y * (size_t)level->width;
        for (int x = level->width - 2; x > 0; x--) {
            int step = 0;
            int value = 0;
            for (int i = 0; i < PICTURE_CHANNELS; i++, channel++) {
                step = larger(step, abs(channel[PICTURE_CHANNELS] - *channel));
                step = larger(step, abs(channel[row] - *channel));
                value = larger(value, *channel);
            }
            const int relative = step * UINT8_MAX / (value + DARK_OFFSET);
            *++result = (uint8_t)(relative < BLOCKED ? relative : BLOCKED);
        }
    }
}

static void flood_fill(patch_finder *finder, int32_t start, uint8_t limit) {
    const int32_t steps[] = {-1, 1, -finder->level->width, finder->level->width};
    uint8_t *open = finder->open;
    int32_t *patch = finder->patch;
    int area = 0;
    patch[area++] = start;
    open[start] = BLOCKED;
    for (int next = 0; next < area; next++) {
        for (size_t i = 0; i < COUNT_OF(steps); i++) {
            const int32_t neighbour = patch[next] + steps[i];
            if (open[neighbour] < limit) {
                open[neighbour] = BLOCKED;
                patch[area++] = neighbour;
            }
        }
    }
    finder->area = area;
}

/* The parallelogram with the same mean and covariance as the points, and an upright `down`. */
static parallelogram match_moments(const draw_point *points, int count) {
    enum { INVERSE_VARIANCE = 12 }; /* of a uniform spread that is 1 wide */
    const float share = 1 / (float)count;
    draw_point mean = {0};
    for (int i = 0; i < count; i++) {
        mean = point_plus(mean, share, points[i]);
    }
    float xx = 1; /* a pixel's own width */
    float xy = 0;
    float yy = 1;
    for (int i = 0; i < count; i++) {
        const draw_point off = point_minus(points[i], mean);
        xx += INVERSE_VARIANCE * share * off.x * off.x;
        xy += INVERSE_VARIANCE * share * off.x * off.y;
        yy += INVERSE_VARIANCE * share * off.y * off.y;
    }
    const float width = sqrtf(xx);
    return (parallelogram){mean, {width, xy / width}, {0, sqrtf(yy - xy * xy / xx)}};
}

static draw_point complex_square(draw_point z) {
    return (draw_point){z.x * z.x - z.y * z.y, 2 * z.x * z.y};
}

/* In the shape's own coordinates the points fill a square at some angle. As complex numbers, the
 * fourth powers of its corners all point one way, which gives that angle. Turns the shape to it,
 * and returns 1 for a true square and 0 for a disc. */
static float turn_to_corners(const draw_point *points, int count, parallelogram *shape) {
    static const float SUM_FOR_A_SQUARE = 1.0F / 60;
    draw_point sum = {0};
    for (int i = 0; i < count; i++) {
        const draw_point off = point_minus(points[i], shape->middle);
        const float u = off.x / shape->across.x;
        const draw_point z = {u, (off.y - u * shape->across.y) / shape->down.y};
        sum = point_minus(sum, complex_square(complex_square(z)));
    }
    const float angle = atan2f(sum.y, sum.x) / 4;
    const parallelogram axes = {.across = shape->across, .down = shape->down};
    shape->across = parallelogram_at(&axes, cosf(angle), sinf(angle));
    shape->down = parallelogram_at(&axes, -sinf(angle), cosf(angle));
    return point_length(sum) / (float)count / SUM_FOR_A_SQUARE;
}

static draw_point widened(draw_point axis) {
    return point_times(axis, 1 + EROSION / point_length(axis));
}

/* From 0 to 1: how well the patch fills the shape that it is given. */
static float fit_shape(const patch_finder *finder, parallelogram *shape) {
    draw_point points[MAX_AREA];
    for (int i = 0; i < finder->area; i++) {
        /* A pixel's contrast is that of its bottom right corner. */
        const int row = finder->patch[i] / finder->level->width;
        const int column = finder->patch[i] % finder->level->width;
        points[i] = (draw_point){(float)column + 1, (float)row + 1};
    }
    *shape = match_moments(points, finder->area);
    const float fill = (float)finder->area / point_cross(shape->across, shape->down);
    const float aspect = parallelogram_aspect(shape);
    if (fill < MIN_FILL || aspect < MIN_ASPECT) {
        return 0;
    }
    const float squareness = turn_to_corners(points, finder->area, shape);
    shape->across = widened(shape->across);
    shape->down = widened(shape->down);
    return squareness < MIN_SQUARENESS ? 0
                                       : ramp(fill, MIN_FILL, 1) * lesser(squareness, 1) * aspect;
}

static bool add_patch(const patch_finder *finder, seed_list *seeds) {
    if (finder->area < MIN_AREA || finder->area > MAX_AREA) {
        return true;
    }
    parallelogram shape;
    const float fit = fit_shape(finder, &shape);
    const size_t inside = (size_t)finder->patch[finder->area / 2];
    const tint colour = tint_of(finder->level->pixels + inside * PICTURE_CHANNELS);
    return fit == 0 || seeds_add(seeds, shape, fit, colour);
}

static bool add_patches(patch_finder *finder, uint8_t limit, seed_list *seeds) {
    const int32_t pixels = finder->level->width * finder->level->height;
    memcpy(finder->open, finder->contrast, (size_t)pixels);
    for (int32_t start = 0; start < pixels; start++) {
        if (finder->open[start] >= limit) {
            continue;
        }
        flood_fill(finder, start, limit);
        if (!add_patch(finder, seeds)) {
            return false;
        }
    }
    return true;
}

bool patches_add_seeds(const picture *level, seed_list *seeds) {
    const size_t pixels = (size_t)level->width * (size_t)level->height;
    patch_finder finder = {.level = level,
                           .contrast = malloc(pixels),
                           .open = malloc(pixels),
                           .patch = malloc(pixels * sizeof *finder.patch)};
    bool enough_memory = finder.contrast != NULL && finder.open != NULL && finder.patch != NULL;
    if (enough_memory) {
        measure_contrast(level, finder.contrast);
    }
    for (size_t i = 0; enough_memory && i < COUNT_OF(CONTRAST_LIMITS); i++) {
        enough_memory = add_patches(&finder, CONTRAST_LIMITS[i], seeds);
    }
    free(finder.contrast);
    free(finder.open);
    free(finder.patch);
    return enough_memory;
}
