/* Seeds from patches of one colour that have the shape of a sticker. */
#ifndef CORE_SCAN_GRID_PATCHES_H
#define CORE_SCAN_GRID_PATCHES_H

#include "core/scan/grid/seeds.h"

/* False if there is no memory. */
bool patches_add_seeds(const picture *level, seed_list *seeds);

#endif
