/* Fitting a lattice to a big cube's face, whose stickers are not evenly spaced. */
#ifndef CORE_SCAN_GRID_RESHAPE_H
#define CORE_SCAN_GRID_RESHAPE_H

#include "core/scan/grid/lattice.h"

/* Takes this square of cells to be a face, and gives the lattice the shape that suits it best. */
void lattice_reshape(lattice *cells, cell_range square);

#endif
