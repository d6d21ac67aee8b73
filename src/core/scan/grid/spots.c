#include "core/scan/grid/spots.h"

#include "core/base/array.h"

enum {
    RIM = 3,        /* pixels from a spot */
    MAX_SPOTS = 64, /* a picture with more has a texture, in which squares mean nothing */
};

static const int8_t AROUND[][2] = {{RIM, 0}, {-RIM, 0}, {0, RIM}, {0, -RIM},
                                   {2, 2},   {-2, 2},   {-2, -2}, {2, -2}};

/* Shares of the light of the rim's darkest point. */
static const float SPOT_LIGHT = 0.9F;
static const float RIM_LIGHT = 1.25F;

/* In pixels, from one spot to the next. Other sizes are found at other levels. */
static const float MIN_SIDE = 9;
static const float MAX_SIDE = 36;

/* How far a corner may be from that of a true square, as a share of the side. */
static const float MAX_ERROR = 0.22F;

static const float CLEAR_RADIUS = 0.4F;
static const float STICKER_FILL = 0.9F;

typedef struct {
    draw_point items[MAX_SPOTS];
    int count;
} spot_list;

static int light_at(const picture *level, int x, int y) {
    const uint8_t *pixel = picture_pixel(level, x, y);
    return pixel[0] + pixel[1] + pixel[2];
}

static bool is_spot(const picture *level, int x, int y) {
    const int light = light_at(level, x, y);
    float darkest = INFINITY;
    float lightest = 0;
    for (size_t i = 0; i < COUNT_OF(AROUND); i++) {
        const float rim = (float)light_at(level, x + AROUND[i][0], y + AROUND[i][1]);
        if ((float)light >= SPOT_LIGHT * rim) {
            return false;
        }
        darkest = lesser(darkest, rim);
        lightest = greater(lightest, rim);
    }
    return lightest <= RIM_LIGHT * darkest && light < light_at(level, x - 1, y) &&
           light < light_at(level, x, y - 1) && light <= light_at(level, x + 1, y) &&
           light <= light_at(level, x, y + 1);
}

/* False if there are too many. */
static bool find_spots(const picture *level, spot_list *spots) {
    for (int y = RIM; y < level->height - RIM; y++) {
        for (int x = RIM; x < level->width - RIM; x++) {
            if (!is_spot(level, x, y)) {
                continue;
            }
            if (spots->count == MAX_SPOTS) {
                return false;
            }
            spots->items[spots->count++] = (draw_point){(float)x + 0.5F, (float)y + 0.5F};
        }
    }
    return true;
}

/* Moves the point to a spot that is near it, if there is one. */
static bool snap(const spot_list *spots, float reach, draw_point *point) {
    for (int i = 0; i < spots->count; i++) {
        if (point_length(point_minus(spots->items[i], *point)) < reach) {
            *point = spots->items[i];
            return true;
        }
    }
    return false;
}

/* The sticker whose top side runs between these two spots, if its other corners have spots too. */
static bool square_below(const spot_list *spots, draw_point left, draw_point right,
                         parallelogram *shape) {
    const draw_point top = point_minus(right, left);
    const float side = point_length(top);
    /* Of a square's four sides, one is enough: that which runs most nearly to the right. */
    if (side < MIN_SIDE || side > MAX_SIDE || 2 * top.x < side) {
        return false;
    }
    const draw_point down = {-top.y, top.x};
    draw_point bottom_left = point_plus(left, 1, down);
    draw_point bottom_right = point_plus(right, 1, down);
    if (!snap(spots, MAX_ERROR * side, &bottom_left) ||
        !snap(spots, MAX_ERROR * side, &bottom_right)) {
        return false;
    }
    const draw_point falling = point_times(point_minus(bottom_right, left), 0.5F);
    const draw_point rising = point_times(point_minus(right, bottom_left), 0.5F);
    *shape = (parallelogram){point_plus(left, 1, falling),
                             point_times(point_plus(falling, 1, rising), STICKER_FILL),
                             point_times(point_minus(falling, rising), STICKER_FILL)};
    /* With a spot inside, it would be several stickers. */
    draw_point inside = shape->middle;
    return !snap(spots, CLEAR_RADIUS * side, &inside);
}

bool spots_add_seeds(const picture *level, seed_list *seeds) {
    spot_list spots = {0};
    if (!find_spots(level, &spots)) {
        return true;
    }
    for (int i = 0; i < spots.count * spots.count; i++) {
        parallelogram shape;
        if (square_below(&spots, spots.items[i / spots.count], spots.items[i % spots.count],
                         &shape) &&
            !seeds_add(seeds, shape, parallelogram_aspect(&shape),
                       tint_of(picture_pixel(level, (int)shape.middle.x, (int)shape.middle.y)))) {
            return false;
        }
    }
    return true;
}
