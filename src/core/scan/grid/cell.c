#include "core/scan/grid/cell.h"

#include "core/scan/grid/holes.h"

#include <stdlib.h>

enum {
    REACH = 2, /* samples on each side of the middle one */
    MIN_SAMPLES = 2 * REACH + 1,
    MAX_SAMPLES = MIN_SAMPLES * MIN_SAMPLES,
};

static const float MIDDLE_STEP = 0.12F;
static const float RIM_STEP = 0.16F;

/* How far a sample may be from a sticker's colour: so much, and a share of its brightness. */
static const float TOLERANCE = 12;
static const float TOLERANCE_SHARE = 0.18F;

/* The noise is a share of the usual step between two samples, but never nothing. */
static const float GRAIN_SHARE = 0.7F;
static const float LEAST_NOISE = 1.2F;
static const float NOISE_SHARE = 0.005F;

/* Purities. */
static const float CLEAN = 0.9F;
static const float CLEAN_RIM = 0.7F;
static const float BLEMISHED = 0.78F;
static const float MOTTLED = 0.4F;

/* How far an edge is from its place, to count wholly and not at all. */
static const float IN_PLACE = 0.07F;
static const float ASTRAY = 0.18F;

/* A sticker that is the colour of its plastic seems larger than the others. */
static const float OVERREACH = 0.04F;

/* What they add to a score, where an edge in its place adds 1. */
static const float MISSING_EDGE = -1.3F;
static const float UNSEEN_EDGE = 0.2F;
static const float FORGIVEN_EDGE = 0.8F;
static const float MOTTLING = -4.8F;

/* Counting is quicker than sorting so few, because it has no branches. */
static float median(const float *values, int count) {
    float least_above_half = INFINITY;
    for (int i = 0; i < count; i++) {
        int not_greater = 0;
        for (int j = 0; j < count; j++) {
            not_greater += values[j] <= values[i];
        }
        least_above_half = lesser(least_above_half, 2 * not_greater > count ? values[i] : INFINITY);
    }
    return least_above_half;
}

static tint median_colour(const tint *colours, int count) {
    float reds[MAX_SAMPLES] = {0};
    float greens[MAX_SAMPLES] = {0};
    float blues[MAX_SAMPLES] = {0};
    for (int i = 0; i < count; i++) {
        reds[i] = colours[i].red;
        greens[i] = colours[i].green;
        blues[i] = colours[i].blue;
    }
    return (tint){median(reds, count), median(greens, count), median(blues, count)};
}

/* What some samples of a cell have in common. */
typedef struct {
    int count;
    tint colour;
    float purity, noise;
} cell_surface;

static float purity_of(const tint *colours, int count, tint usual) {
    const float tolerance = TOLERANCE + TOLERANCE_SHARE * tint_value(usual);
    float sum = 0;
    for (int i = 0; i < count; i++) {
        sum += ramp(tint_distance(colours[i], usual), 2 * tolerance, tolerance / 2);
    }
    return sum / (float)count;
}

static float noise_of(const tint *colours, int count, tint usual) {
    float steps[MAX_SAMPLES] = {0};
    for (int i = 1; i < count; i++) {
        steps[i - 1] = tint_distance(colours[i - 1], colours[i]);
    }
    return LEAST_NOISE + NOISE_SHARE * tint_value(usual) + GRAIN_SHARE * median(steps, count - 1);
}

/* A square of samples that are `step` apart, or only its outermost. */
static cell_surface sample_square(const pyramid_view *view, float step, bool hollow) {
    tint colours[MAX_SAMPLES];
    cell_surface surface = {0};
    for (int row = -REACH; row <= REACH; row++) {
        for (int column = -REACH; column <= REACH; column++) {
            const draw_point at = {(float)column * step, (float)row * step};
            if ((!hollow || abs(row) == REACH || abs(column) == REACH) && view_holds(view, at)) {
                colours[surface.count++] = view_colour(view, at);
            }
        }
    }
    if (surface.count >= MIN_SAMPLES) {
        surface.colour = median_colour(colours, surface.count);
        surface.purity = purity_of(colours, surface.count, surface.colour);
        surface.noise = noise_of(colours, surface.count, surface.colour);
    }
    return surface;
}

/* Whether a logo or a highlight is in the middle, with a clean rim around it. Then that stands for
 * the surface, though never as a perfect one. */
static bool has_blemish(const pyramid_view *view, cell_surface *surface) {
    if (surface->purity >= CLEAN) {
        return false;
    }
    const cell_surface rim = sample_square(view, RIM_STEP, true);
    if (rim.purity < CLEAN_RIM) {
        return false;
    }
    *surface =
        (cell_surface){rim.count, rim.colour, greater(surface->purity, BLEMISHED), rim.noise};
    return true;
}

grid_cell cell_measure(const pyramid *scales, const parallelogram *place) {
    const pyramid_view view = pyramid_view_of(scales, place);
    cell_surface surface = sample_square(&view, MIDDLE_STEP, false);
    if (surface.count < MIN_SAMPLES) {
        return (grid_cell){0};
    }
    const bool blemished = has_blemish(&view, &surface);
    grid_cell cell = {
        .seen = true, .colour = surface.colour, .purity = surface.purity, .blemished = blemished};
    if (cell.purity > MOTTLED) {
        edges_measure(&view, surface.noise, blemished ? REACH * RIM_STEP : 0, cell.edges);
        holes_infer_edges(&view, surface.noise, cell.edges);
    }
    return cell;
}

float cell_radius(const grid_cell *cell, float otherwise) {
    float sum = 0;
    float weight = 0;
    for (edge_side side = 0; side < EDGE_COUNT; side++) {
        sum += cell->edges[side].clarity * cell->edges[side].distance;
        weight += cell->edges[side].clarity;
    }
    return weight > 0 ? sum / weight : otherwise;
}

/* Faint edges move it only part of the way. */
static float offset_between(cell_edge ahead, cell_edge behind, float radius) {
    const float sum =
        ahead.clarity * (ahead.distance - radius) - behind.clarity * (behind.distance - radius);
    return sum / greater(ahead.clarity + behind.clarity, 1);
}

draw_point cell_offset(const grid_cell *cell, float radius) {
    return (draw_point){offset_between(cell->edges[EDGE_RIGHT], cell->edges[EDGE_LEFT], radius),
                        offset_between(cell->edges[EDGE_BOTTOM], cell->edges[EDGE_TOP], radius)};
}

static float edge_score(cell_edge edge, float radius) {
    if (!edge.seen) {
        return UNSEEN_EDGE;
    }
    const float error = greater(radius - edge.distance, edge.distance - radius - OVERREACH);
    const float fit = edge.clarity * ramp(error, ASTRAY, IN_PLACE);
    return fit + MISSING_EDGE * (1 - fit);
}

float cell_score(const grid_cell *cell, float radius) {
    if (!cell->seen) {
        return -1;
    }
    float sum = MOTTLING * ramp(cell->purity, CLEAN, MOTTLED);
    for (edge_side side = 0; side < EDGE_COUNT; side++) {
        sum += edge_score(cell->edges[side], radius);
    }
    return greater(sum / EDGE_COUNT, -1);
}

float cell_allowance(const grid_cell *cell, float radius, edge_side side) {
    return cell->purity > MOTTLED
               ? greater(FORGIVEN_EDGE - edge_score(cell->edges[side], radius), 0) / EDGE_COUNT
               : 0;
}
