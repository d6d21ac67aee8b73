#include "core/scan/grid/seeds.h"

#include "core/base/array.h"

#include <stdlib.h>

static const float GREY_PROMISE = 0.5F;

/* Large and vivid is the likeliest. A shape of many pixels is also the most exact. */
bool seeds_add(seed_list *seeds, parallelogram shape, float fit, tint colour) {
    const float size = parallelogram_width(&shape) * sqrtf(seeds->scale);
    const grid_seed seed = {.shape = parallelogram_times(&shape, seeds->scale),
                            .promise = fit * size * (GREY_PROMISE + tint_saturation(colour))};
    return ARRAY_PUSH(seeds->items, seeds->count, seeds->capacity, seed);
}

static int by_promise(const void *a, const void *b) {
    const float first = ((const grid_seed *)a)->promise;
    const float second = ((const grid_seed *)b)->promise;
    return (first < second) - (first > second);
}

void seeds_sort(seed_list *seeds) {
    if (seeds->count > 0) {
        qsort(seeds->items, seeds->count, sizeof *seeds->items, by_promise);
    }
}
