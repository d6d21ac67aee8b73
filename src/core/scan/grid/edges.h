/* Where the sticker in a cell ends, on each side: at black plastic, white plastic, another colour
 * or a faint seam. Lengths are in cells, from the middle of one sticker to that of the next. */
#ifndef CORE_SCAN_GRID_EDGES_H
#define CORE_SCAN_GRID_EDGES_H

#include "core/scan/grid/pyramid.h"

typedef enum { EDGE_RIGHT, EDGE_BOTTOM, EDGE_LEFT, EDGE_TOP, EDGE_COUNT } edge_side;

/* Clockwise. */
static inline edge_side edge_after(edge_side side, unsigned steps) {
    return (edge_side)((side + steps) % EDGE_COUNT);
}

static inline draw_point edge_outward(edge_side side) {
    static const draw_point OUTWARD[EDGE_COUNT] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    return OUTWARD[side];
}

typedef struct {
    bool seen;      /* false if it is off the picture */
    float clarity;  /* 0 for no edge, to 1 for a plain one */
    float distance; /* from the cell's middle */
} cell_edge;

/* `noise` is the least change of colour that means anything in this cell. No edge is looked for
 * nearer to the middle than `nearest`. */
void edges_measure(const pyramid_view *cell, float noise, float nearest,
                   cell_edge edges[EDGE_COUNT]);

#endif
