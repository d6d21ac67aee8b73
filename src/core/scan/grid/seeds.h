/* Where to start looking: patches of one colour that have the shape of a sticker. Most are not
 * stickers, and most stickers may be missed, since one of a face's is enough. */
#ifndef CORE_SCAN_GRID_SEEDS_H
#define CORE_SCAN_GRID_SEEDS_H

#include "core/scan/grid/pyramid.h"

typedef struct {
    parallelogram shape;
    float promise;
    int uses; /* for the caller to count */
} grid_seed;

typedef struct {
    grid_seed *items;
    size_t count, capacity;
} seed_list;

/* The most promising come first. False if there is no memory; free the items either way. */
bool seeds_find(const pyramid *scales, seed_list *seeds);

#endif
