/* Finding a face: grow a lattice from each seed in turn, and keep the best face that any holds. */
#include "core/scan/grid.h"

#include "core/base/array.h"
#include "core/scan/grid/merit.h"
#include "core/scan/grid/patches.h"
#include "core/scan/grid/spots.h"

#include <stdlib.h>

/* The finest levels cost the most, and only a cube that is too small to read has seeds there. */
enum { MAX_FULL_SIZE_PIXELS = 128 * 1024, MAX_LEVEL_PIXELS = 400 * 1024 };

/* How much of a cell's width a sticker may be. A lattice finds its way from either of these. */
static const float FILLS[] = {0.9F, 0.72F};

/* A count of cells measured, and not a time, so that a picture always gives the same grid. */
static const int MAX_MEASUREMENTS = 1200;

/* Another start may mend a lattice that went astray, but more would only find it again. */
static const int MAX_USES = 3;

/* The share of its width by which two seeds' places and widths differ, if they are one patch. */
static const float SAME_PATCH = 0.1F;

typedef struct {
    const pyramid *scales;
    seed_list seeds;
    lattice *cells;
    int size; /* expected, or 0 */
    int measurements;
    scan_grid best;
    float best_merit;
} face_search;

static bool find_seeds(const pyramid *scales, seed_list *seeds) {
    for (int level = 0; level < scales->count; level++) {
        const picture *image = &scales->levels[level];
        const int64_t pixels = (int64_t)image->width * image->height;
        seeds->scale = (float)(1 << level);
        if (pixels <= (level == 0 ? MAX_FULL_SIZE_PIXELS : MAX_LEVEL_PIXELS) &&
            !(patches_add_seeds(image, seeds) && spots_add_seeds(image, seeds))) {
            return false;
        }
    }
    seeds_sort(seeds);
    return true;
}

static bool same_patch(const parallelogram *a, const parallelogram *b) {
    const float width = parallelogram_width(a);
    return point_length(point_minus(a->middle, b->middle)) < SAME_PATCH * width &&
           fabsf(parallelogram_width(b) - width) < SAME_PATCH * width;
}

static void judge_lattice(face_search *search) {
    const face_outline outline = outline_find(search->cells, search->size);
    const float merit = outline.size > 0 ? outline_merit(search->cells, outline) : 0;
    if (merit > search->best_merit) {
        search->best_merit = merit;
        search->best = outline_to_grid(search->cells, outline);
    }
}

static void try_seed(face_search *search, size_t index) {
    grid_seed *seeds = search->seeds.items;
    const parallelogram *shape = &seeds[index].shape;
    bool grown = false;
    for (size_t i = 0; i < COUNT_OF(FILLS) && !grown; i++) {
        grown = lattice_grow(search->cells, search->scales, shape, FILLS[i]);
        if (grown) {
            judge_lattice(search);
        }
        search->measurements += search->cells->measurements;
    }
    for (size_t later = index + 1; later < search->seeds.count; later++) {
        if (same_patch(shape, &seeds[later].shape)) {
            seeds[later].uses = MAX_USES;
        } else if (grown && lattice_has(search->cells, &seeds[later].shape)) {
            seeds[later].uses++;
        }
    }
}

static grid_result search_seeds(face_search *search, scan_grid *grid) {
    for (size_t i = 0; i < search->seeds.count && search->measurements < MAX_MEASUREMENTS; i++) {
        if (search->seeds.items[i].uses < MAX_USES) {
            try_seed(search, i);
        }
    }
    /* Part of a larger face is not a smaller one, so every size is looked for. */
    if (search->best.size == 0 || (search->size != 0 && search->best.size != search->size)) {
        return GRID_NOT_FOUND;
    }
    *grid = search->best;
    return GRID_FOUND;
}

grid_result grid_find(const picture *image, int size, scan_grid *grid) {
    if (image->width < PYRAMID_MIN_SIDE || image->height < PYRAMID_MIN_SIDE) {
        return GRID_NOT_FOUND;
    }
    pyramid scales;
    face_search search = {.scales = &scales, .cells = malloc(sizeof *search.cells), .size = size};
    grid_result result = GRID_NO_MEMORY;
    if (pyramid_create(image, &scales) && search.cells != NULL &&
        find_seeds(&scales, &search.seeds)) {
        result = search_seeds(&search, grid);
    }
    free(search.cells);
    free(search.seeds.items);
    pyramid_destroy(&scales);
    return result;
}
