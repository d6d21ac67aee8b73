/* Looks for one sticker about where a lattice expects it. A sticker is a patch of one colour with
 * a straight edge on each side. Lengths are in cells. */
#ifndef CORE_SCAN_GRID_CELL_H
#define CORE_SCAN_GRID_CELL_H

#include "core/scan/grid/edges.h"

typedef struct {
    bool seen; /* enough of it is in the picture to give a colour */
    tint colour;
    float purity;   /* the share of its middle that has that colour */
    bool blemished; /* there is something in its middle, so it was judged by its rim */
    cell_edge edges[EDGE_COUNT];
} grid_cell;

grid_cell cell_measure(const pyramid *scales, const parallelogram *place);

/* Half of the sticker's width, or `otherwise` if no edge shows. */
float cell_radius(const grid_cell *cell, float otherwise);

/* Where the sticker's middle is from the cell's, if stickers have this radius. */
draw_point cell_offset(const grid_cell *cell, float radius);

/* From 1 for a sticker with every edge in its place, through 0 for doubt, to -1. */
float cell_score(const grid_cell *cell, float radius);

/* What the score would gain, if this edge need not be in its place. */
float cell_allowance(const grid_cell *cell, float radius, edge_side side);

#endif
