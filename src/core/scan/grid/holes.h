/* On a cube with no stickers, the seam between pieces of one colour may not show at all. But their
 * corners are rounded, so there is a dark hole wherever four meet. */
#ifndef CORE_SCAN_GRID_HOLES_H
#define CORE_SCAN_GRID_HOLES_H

#include "core/scan/grid/edges.h"

/* Makes faint edges clearer, where there are holes at their ends. */
void holes_infer_edges(const pyramid_view *cell, float noise, cell_edge edges[EDGE_COUNT]);

#endif
