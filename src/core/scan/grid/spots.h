/* Seeds from four dark spots that make a square on one colour. That may be all that shows of the
 * pieces of a face with no stickers, when they are alike. */
#ifndef CORE_SCAN_GRID_SPOTS_H
#define CORE_SCAN_GRID_SPOTS_H

#include "core/scan/grid/seeds.h"

/* False if there is no memory. */
bool spots_add_seeds(const picture *level, seed_list *seeds);

#endif
