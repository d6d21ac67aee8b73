#include "core/scan/grid/holes.h"

#include "core/base/array.h"

static const draw_point AROUND[] = {{1, 0},  {0.7F, 0.7F},   {0, 1},  {-0.7F, 0.7F},
                                    {-1, 0}, {-0.7F, -0.7F}, {0, -1}, {0.7F, -0.7F}};

/* In cells. */
static const float SEARCH_RADIUS = 0.07F;
static const float RIM_RADIUS = 0.22F;
static const float HALF_SEAM = 0.03F;

/* How much darker a hole is than the darkest point of its rim, as a share of that. */
static const float FAINT_HOLE = 0.05F;
static const float PLAIN_HOLE = 0.15F;

/* A rim is of one colour if no point differs from the cell's by this share of its brightness. */
static const float EVEN_RIM = 0.25F;

/* The clarity of an edge that has only one hole. */
static const float LONE_HOLE = 0.85F;

typedef struct {
    float clarity;
    draw_point at;
    bool even_rim;
} cell_hole;

static float light_at(const pyramid_view *cell, draw_point at) {
    return tint_sum(view_colour(cell, at));
}

/* A dark spot near the corner, with light all round it. */
static cell_hole find_hole(const pyramid_view *cell, draw_point corner, float noise) {
    cell_hole hole = {.at = corner};
    float bottom = light_at(cell, corner);
    for (size_t i = 0; i < COUNT_OF(AROUND); i++) {
        const draw_point at = point_plus(corner, SEARCH_RADIUS, AROUND[i]);
        const float light = light_at(cell, at);
        if (light < bottom) {
            bottom = light;
            hole.at = at;
        }
    }
    float darkest = INFINITY;
    const tint own = view_colour(cell, point_times(corner, 0.5F));
    hole.even_rim = true;
    for (size_t i = 0; i < COUNT_OF(AROUND) && darkest > bottom; i++) {
        const tint colour = view_colour(cell, point_plus(hole.at, RIM_RADIUS, AROUND[i]));
        darkest = lesser(darkest, tint_sum(colour));
        hole.even_rim &= tint_distance(colour, own) < EVEN_RIM * tint_value(own);
    }
    hole.clarity = ramp((darkest - bottom - noise) / (darkest + 1), FAINT_HOLE, PLAIN_HOLE);
    return hole;
}

/* A seam runs from a hole to another, or else to the outside of the face. Without that, the notches
 * along the outside would pass for holes, and the table beyond them for another row. */
static float seam_from(cell_hole hole, cell_hole far_hole, cell_edge far_edge) {
    const float outside = far_edge.seen ? far_edge.clarity : (float)hole.even_rim;
    return hole.clarity * greater(far_hole.clarity, LONE_HOLE * outside);
}

static cell_edge inferred_edge(const cell_hole holes[EDGE_COUNT], const cell_edge edges[EDGE_COUNT],
                               edge_side side) {
    const edge_side before = edge_after(side, EDGE_COUNT - 1);
    const cell_hole first = holes[before];
    const cell_hole last = holes[side];
    const float clarity = greater(seam_from(first, last, edges[edge_after(side, 1)]),
                                  seam_from(last, first, edges[before]));
    if (!edges[side].seen || clarity <= edges[side].clarity) {
        return edges[side];
    }
    const draw_point sum = point_plus(point_times(first.at, first.clarity), last.clarity, last.at);
    const float distance = point_dot(sum, edge_outward(side)) / (first.clarity + last.clarity);
    return (cell_edge){.seen = true, .clarity = clarity, .distance = distance - HALF_SEAM};
}

void holes_infer_edges(const pyramid_view *cell, float noise, cell_edge edges[EDGE_COUNT]) {
    cell_hole holes[EDGE_COUNT] = {0}; /* each at the clockwise end of its side */
    for (edge_side side = 0; side < EDGE_COUNT; side++) {
        const edge_side next = edge_after(side, 1);
        const draw_point corner =
            point_times(point_plus(edge_outward(side), 1, edge_outward(next)), 0.5F);
        if (lesser(edges[side].clarity, edges[next].clarity) < 1 && view_holds(cell, corner)) {
            holes[side] = find_hole(cell, corner, noise);
        }
    }
    cell_edge shown[EDGE_COUNT];
    memcpy(shown, edges, sizeof shown);
    for (edge_side side = 0; side < EDGE_COUNT; side++) {
        edges[side] = inferred_edge(holes, shown, side);
    }
}
