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

/* Counts of cells measured, and not times, so that a picture always gives the same grid. */
static const int MAX_MEASUREMENTS = 1200;
static const int MAX_ONCE_FOUND = 600;

/* Another start may mend a lattice that went astray, but more would only find it again. */
static const int MAX_USES = 3;

/* A large lattice is both surer and dearer, so it counts as several. */
static const int STICKERS_A_USE = 12;

/* The share of its width by which two seeds' places and widths differ, if they are one patch. */
static const float SAME_PATCH = 0.1F;

typedef struct {
    scan_grid grid;
    float merit; /* 0 until one is found */
} found_face;

typedef struct {
    const pyramid *scales;
    seed_list seeds;
    lattice *cells;
    int size; /* expected, or 0 */
    int measurements;
    found_face best;  /* of that size */
    found_face rival; /* of any other */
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

static draw_point middle_of(const scan_grid *grid) {
    const draw_point *corners = grid->corners;
    return point_plus(corners[0], 0.5F, point_minus(corners[2], corners[0]));
}

/* False for every point, if the corners cross or are not numbers. */
static bool encloses(const scan_grid *grid, draw_point point) {
    bool inside = true;
    for (int i = 0; i < GRID_CORNERS; i++) {
        const draw_point from = grid->corners[i];
        const draw_point side = point_minus(grid->corners[(i + 1) % GRID_CORNERS], from);
        inside &= point_cross(side, point_minus(point, from)) > 0;
    }
    return inside;
}

static void judge_outline(face_search *search, face_outline outline) {
    if (outline.size == 0) {
        return;
    }
    const found_face face = {outline_to_grid(search->cells, outline),
                             outline_merit(search->cells, outline)};
    found_face *best =
        search->size == 0 || search->size == outline.size ? &search->best : &search->rival;
    if (face.merit > best->merit && encloses(&face.grid, middle_of(&face.grid))) {
        *best = face;
    }
}

static void judge_lattice(face_search *search) {
    face_outline wide = outline_find_wide(search->cells, search->size);
    judge_outline(search, outline_find(search->cells, search->size));
    /* The shape of a part of a pillowed face may bring the rest of it into reach. */
    for (int size = 0; wide.size > size; wide = outline_find_wide(search->cells, search->size)) {
        size = wide.size;
        judge_outline(search, outline_reshape(search->cells, wide, search->size));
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
            seeds[later].uses += 1 + search->cells->sticker_count / STICKERS_A_USE;
        }
    }
}

static bool has_time(const face_search *search) {
    return search->measurements < (search->best.merit > 0 ? MAX_ONCE_FOUND : MAX_MEASUREMENTS);
}

static grid_result search_seeds(face_search *search, scan_grid *grid) {
    for (size_t i = 0; i < search->seeds.count && has_time(search); i++) {
        if (search->seeds.items[i].uses < MAX_USES) {
            try_seed(search, i);
        }
    }
    /* Part of a larger face is not a smaller one. */
    const bool outdone = search->rival.merit > search->best.merit &&
                         encloses(&search->rival.grid, middle_of(&search->best.grid));
    if (search->best.merit == 0 || outdone) {
        return GRID_NOT_FOUND;
    }
    *grid = search->best.grid;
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
