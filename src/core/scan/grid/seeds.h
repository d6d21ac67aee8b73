/* Where to start looking: shapes that may be stickers. Most are not, and most stickers may be
 * missed, since one of a face's is enough. */
#ifndef CORE_SCAN_GRID_SEEDS_H
#define CORE_SCAN_GRID_SEEDS_H

#include "core/scan/grid/vector.h"

typedef struct {
    parallelogram shape; /* in the whole picture */
    float promise;
    int uses; /* how many lattices have had it */
} grid_seed;

/* All zeros is an empty one. The owner frees the items. */
typedef struct {
    grid_seed *items;
    size_t count, capacity;
    float scale; /* from the level whose shapes are being added, to the whole picture */
} seed_list;

/* `fit` is how like a sticker's its shape is, from 0 to 1. False if there is no memory. */
bool seeds_add(seed_list *seeds, parallelogram shape, float fit, tint colour);

/* The most promising first. */
void seeds_sort(seed_list *seeds);

#endif
