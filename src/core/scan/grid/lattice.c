#include "core/scan/grid/lattice.h"

#include "core/base/array.h"
#include "core/scan/grid/shape.h"

#include <stdlib.h>

enum { MIN_STICKERS = 3 };

static const float STICKER_SCORE = 0.3F;

/* A cell is looked at again if its sticker is this far from the middle, and this pure. */
static const float OFF_MIDDLE = 0.05F;
static const float WORTH_A_LOOK = 0.5F;

/* Weights in the fit, where a sticker has 1. */
static const float SEED_WEIGHT = 0.1F;
static const float STIFFNESS = 1.5F;

/* How far a seed may be from a cell, in cells, and be its sticker. */
static const float SAME_PLACE = 0.2F;
static const float SAME_WIDTH = 0.5F;

typedef struct {
    int column, row;
} lattice_place;

/* The four sides come first. */
static const lattice_place NEIGHBOURS[] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                           {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

static lattice_node *node_at(lattice *self, int column, int row) {
    return &self->nodes[row + LATTICE_REACH][column + LATTICE_REACH];
}

static bool in_reach(int column, int row) {
    return abs(column) <= LATTICE_REACH && abs(row) <= LATTICE_REACH;
}

static bool is_reshaped(const lattice *self) {
    return self->face.right > self->face.left;
}

/* What the map is given, for a place that is counted in cells. */
static draw_point on_plane(const lattice *self, float column, float row) {
    const draw_point place = {column, row};
    if (!is_reshaped(self)) {
        return place;
    }
    const draw_point origin = {(float)self->face.left - 0.5F, (float)self->face.top - 0.5F};
    const int size = self->face.right - self->face.left + 1;
    return point_plus(origin, 1, shape_apply(self->shape, size, point_minus(place, origin)));
}

static draw_point in_picture(const lattice *self, float column, float row) {
    const draw_point at = on_plane(self, column, row);
    return homography_apply(&self->map, at.x, at.y);
}

static parallelogram cell_place(const lattice *self, int column, int row) {
    const float u = (float)column;
    const float v = (float)row;
    return (parallelogram){
        in_picture(self, u, v),
        point_minus(in_picture(self, u + 0.5F, v), in_picture(self, u - 0.5F, v)),
        point_minus(in_picture(self, u, v + 0.5F), in_picture(self, u, v - 0.5F))};
}

/* Until there are stickers in two directions, only the seed's shape tells the other. */
static void add_seed(homography_fit *fit, const parallelogram *seed) {
    for (edge_side side = 0; side < EDGE_COUNT; side++) {
        const draw_point end = {(float)NEIGHBOURS[side].column / 2,
                                (float)NEIGHBOURS[side].row / 2};
        homography_fit_add(fit, end, parallelogram_at(seed, end.x, end.y), SEED_WEIGHT);
    }
}

static void fit_map(lattice *self) {
    homography_fit fit = {0};
    if (!is_reshaped(self)) {
        add_seed(&fit, &self->seed);
    }
    float radii = 0;
    int count = 0;
    for (int row = self->range.top; row <= self->range.bottom; row++) {
        for (int column = self->range.left; column <= self->range.right; column++) {
            const lattice_node *node = node_at(self, column, row);
            if (node->is_sticker) {
                homography_fit_add(&fit, on_plane(self, (float)column, (float)row), node->middle,
                                   1);
                radii += cell_radius(&node->cell, self->radius);
                count++;
            }
        }
    }
    const float area = point_cross(self->seed.across, self->seed.down);
    if (count > 0 && homography_fit_solve(fit, STIFFNESS * area, &self->map)) {
        self->radius = radii / (float)count;
    }
}

/* Returns how far the sticker is from the middle of `place`. */
static float measure(lattice *self, const parallelogram *place, lattice_node *node) {
    self->measurements++;
    node->measured = true;
    node->cell = cell_measure(self->scales, place);
    node->score = cell_score(&node->cell, self->radius);
    node->is_sticker = node->score > STICKER_SCORE;
    const draw_point offset = cell_offset(&node->cell, self->radius);
    node->middle = parallelogram_at(place, offset.x, offset.y);
    return point_length(offset);
}

/* Looks where the map points, and again where the edges that were found there point. */
static bool find_sticker(lattice *self, lattice_place at) {
    lattice_node *node = node_at(self, at.column, at.row);
    parallelogram place = cell_place(self, at.column, at.row);
    if (measure(self, &place, node) > OFF_MIDDLE && node->cell.purity > WORTH_A_LOOK) {
        place.middle = node->middle;
        measure(self, &place, node);
    }
    return node->is_sticker;
}

static cell_range range_with(cell_range range, lattice_place at) {
    range.left = at.column < range.left ? at.column : range.left;
    range.right = at.column > range.right ? at.column : range.right;
    range.top = at.row < range.top ? at.row : range.top;
    range.bottom = at.row > range.bottom ? at.row : range.bottom;
    return range;
}

/* A tiled floor need not be followed far, to see that it is larger than any face. */
static bool may_grow_to(lattice *self, lattice_place at) {
    const cell_range range = range_with(self->range, at);
    return range.right - range.left <= LATTICE_REACH && range.bottom - range.top <= LATTICE_REACH &&
           !node_at(self, at.column, at.row)->measured;
}

static void add_sticker(lattice *self, lattice_place at) {
    self->range = range_with(self->range, at);
    self->sticker_count++;
    fit_map(self);
}

/* Breadth first, so that the map is only ever asked about cells next to those that it knows. */
static void spread(lattice *self) {
    lattice_place found[LATTICE_SIDE * LATTICE_SIDE] = {{0, 0}};
    for (int next = 0; next < self->sticker_count; next++) {
        /* Most seeds have no sticker at any side, and are not worth the corners. */
        for (size_t i = 0; i < (self->sticker_count > 1 ? COUNT_OF(NEIGHBOURS) : EDGE_COUNT); i++) {
            const lattice_place at = {found[next].column + NEIGHBOURS[i].column,
                                      found[next].row + NEIGHBOURS[i].row};
            if (may_grow_to(self, at) && find_sticker(self, at)) {
                found[self->sticker_count] = at;
                add_sticker(self, at);
            }
        }
    }
}

bool lattice_grow(lattice *self, const pyramid *scales, const parallelogram *sticker, float fill) {
    const parallelogram seed = {sticker->middle, point_times(sticker->across, 1 / fill),
                                point_times(sticker->down, 1 / fill)};
    *self = (lattice){.scales = scales,
                      .seed = seed,
                      .map = {{seed.across.x, seed.down.x, seed.middle.x},
                              {seed.across.y, seed.down.y, seed.middle.y},
                              {0, 0, 1}},
                      .radius = fill / 2};
    const lattice_place origin = {0, 0};
    if (!find_sticker(self, origin)) {
        return false;
    }
    add_sticker(self, origin);
    spread(self);
    if (self->sticker_count < MIN_STICKERS) {
        return false;
    }
    lattice_refit(self, self->range);
    return true;
}

void lattice_refit(lattice *self, cell_range range) {
    self->range = range;
    fit_map(self);
    for (int row = 0; row < LATTICE_SIDE; row++) {
        for (int column = 0; column < LATTICE_SIDE; column++) {
            self->nodes[row][column].measured = false;
        }
    }
}

void lattice_search(lattice *self, cell_range range) {
    for (int row = range.top; row <= range.bottom; row++) {
        for (int column = range.left; column <= range.right; column++) {
            find_sticker(self, (lattice_place){column, row});
        }
    }
}

float lattice_error(const lattice *self) {
    float sum = 0;
    for (int row = self->range.top; row <= self->range.bottom; row++) {
        for (int column = self->range.left; column <= self->range.right; column++) {
            const lattice_node *node = &self->nodes[row + LATTICE_REACH][column + LATTICE_REACH];
            if (node->is_sticker) {
                const draw_point off =
                    point_minus(node->middle, in_picture(self, (float)column, (float)row));
                sum += point_dot(off, off);
            }
        }
    }
    return sum;
}

const lattice_node *lattice_at(lattice *self, int column, int row) {
    static const lattice_node UNSEEN = {.score = -1};
    if (!in_reach(column, row)) {
        return &UNSEEN;
    }
    lattice_node *node = node_at(self, column, row);
    if (!node->measured) {
        const parallelogram place = cell_place(self, column, row);
        measure(self, &place, node);
    }
    return node;
}

bool lattice_has(const lattice *self, const parallelogram *sticker) {
    const float width = parallelogram_width(&self->seed);
    if (fabsf(parallelogram_width(sticker) - width) > SAME_WIDTH * width) {
        return false;
    }
    for (int row = 0; row < LATTICE_SIDE; row++) {
        for (int column = 0; column < LATTICE_SIDE; column++) {
            const lattice_node *node = &self->nodes[row][column];
            if (node->is_sticker &&
                point_length(point_minus(node->middle, sticker->middle)) < SAME_PLACE * width) {
                return true;
            }
        }
    }
    return false;
}
