/* A comb of rays runs out from the middle across each edge. */
#include "core/scan/grid/edges.h"

enum { RAYS = 4, RAY_SAMPLES = 9 };

static const float RAY_GAP = 0.13F;
static const float RAY_START = 0.18F;
static const float RAY_STEP = 0.06F;

/* An edge lies between these distances, if the picture has it. */
static const float NEAR_RIM = 0.45F;
static const float FAR_RIM = 0.58F;

/* The weight of the ray that changes least, beside the mean of them all. */
static const float WEAKEST_WEIGHT = 0.6F;

/* The share of the largest change that an earlier one needs, to be the edge. */
static const float FIRST_SHARE = 0.25F;

/* Changes, as multiples of the noise. */
static const float FAINT_CHANGE = 1;
static const float PLAIN_CHANGE = 3;

/* How much the colour changes on all of the rays alike. An edge that is crooked or short shows on
 * only some, and so counts for little. */
static float shared_change(const tint before[RAYS], const tint after[RAYS]) {
    tint mean = {0};
    for (int ray = 0; ray < RAYS; ray++) {
        mean = tint_plus(mean, 1.0F / RAYS, tint_minus(after[ray], before[ray]));
    }
    const float length = sqrtf(tint_dot(mean, mean));
    if (length == 0) {
        return 0;
    }
    float weakest = INFINITY;
    for (int ray = 0; ray < RAYS; ray++) {
        weakest = lesser(weakest, tint_dot(mean, tint_minus(after[ray], before[ray])));
    }
    return greater(WEAKEST_WEIGHT * weakest / length + (1 - WEAKEST_WEIGHT) * length, 0);
}

/* The sticker ends at the first large change. A larger one may follow, where the next begins. */
static cell_edge first_edge(const float changes[RAY_SAMPLES], float noise) {
    float largest = 0;
    for (int at = 0; at < RAY_SAMPLES; at++) {
        largest = greater(largest, changes[at]);
    }
    int at = 1;
    while (at < RAY_SAMPLES - 2 &&
           (changes[at] < FIRST_SHARE * largest || changes[at] < changes[at + 1])) {
        at++;
    }
    const float around = changes[at - 1] + changes[at] + changes[at + 1];
    const float shift = around > 0 ? (changes[at + 1] - changes[at - 1]) / around : 0;
    return (cell_edge){.seen = true,
                       .clarity = ramp(changes[at] / noise, FAINT_CHANGE, PLAIN_CHANGE),
                       .distance = RAY_START + ((float)at + shift) * RAY_STEP};
}

/* The rays start from `first`, `gap` apart. */
static cell_edge comb(const pyramid_view *cell, draw_point first, draw_point gap, draw_point out,
                      float noise, float nearest) {
    tint colours[RAY_SAMPLES][RAYS];
    for (int at = 0; at < RAY_SAMPLES; at++) {
        const draw_point reached = point_plus(first, RAY_START + (float)at * RAY_STEP, out);
        for (int ray = 0; ray < RAYS; ray++) {
            colours[at][ray] = view_colour(cell, point_plus(reached, (float)ray, gap));
        }
    }
    float changes[RAY_SAMPLES] = {0};
    for (int at = 1; at < RAY_SAMPLES - 1; at++) {
        if (RAY_START + (float)at * RAY_STEP > nearest) {
            changes[at] = shared_change(colours[at - 1], colours[at + 1]);
        }
    }
    return first_edge(changes, noise);
}

static cell_edge measure_edge(const pyramid_view *cell, edge_side side, float noise,
                              float nearest) {
    const draw_point out = edge_outward(side);
    const draw_point along = edge_outward(edge_after(side, 1));
    /* Of an edge that the picture cuts, use the half that is left. */
    const float half = RAY_GAP * (RAYS - 1) / 2;
    const draw_point rim = point_times(out, NEAR_RIM);
    const float from = view_holds(cell, point_plus(rim, -half, along)) ? -half : 0;
    const float to = view_holds(cell, point_plus(rim, half, along)) ? half : 0;
    if (from == to) {
        return (cell_edge){0};
    }
    const cell_edge edge = comb(cell, point_times(along, from),
                                point_times(along, (to - from) / (RAYS - 1)), out, noise, nearest);
    const bool all_in =
        view_holds(cell, point_plus(point_times(out, FAR_RIM), (from + to) / 2, along));
    return all_in || edge.clarity == 1 ? edge : (cell_edge){0};
}

void edges_measure(const pyramid_view *cell, float noise, float nearest,
                   cell_edge edges[EDGE_COUNT]) {
    for (edge_side side = 0; side < EDGE_COUNT; side++) {
        edges[side] = measure_edge(cell, side, noise, nearest);
    }
}
