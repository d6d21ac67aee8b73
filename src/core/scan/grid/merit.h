/* Tells a cube's face from the other squares in a room: tiles, keys, window panes, chessboards. */
#ifndef CORE_SCAN_GRID_MERIT_H
#define CORE_SCAN_GRID_MERIT_H

#include "core/scan/grid/outline.h"

/* 0 for what is no face. Of several that may be, the one that was meant has the most. */
float outline_merit(lattice *cells, face_outline outline);

#endif
