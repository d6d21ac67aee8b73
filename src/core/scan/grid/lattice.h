/* A lattice of stickers in perspective, grown outwards from one of them. */
#ifndef CORE_SCAN_GRID_LATTICE_H
#define CORE_SCAN_GRID_LATTICE_H

#include "core/scan/grid/cell.h"
#include "core/scan/grid/homography.h"

/* From the seed, far enough for the largest face and the ring of cells around it. */
enum { LATTICE_REACH = CUBE_MAX_SIZE, LATTICE_SIDE = 2 * LATTICE_REACH + 1 };

/* Columns `left` to `right` and rows `top` to `bottom`, all included. The seed is at (0, 0). */
typedef struct {
    int left, top, right, bottom;
} cell_range;

typedef struct {
    bool measured; /* since the last refit */
    grid_cell cell;
    float score;       /* cell_score's */
    bool is_sticker;   /* then the map is fitted to it */
    draw_point middle; /* of the sticker, in the picture */
} lattice_node;

typedef struct {
    const pyramid *scales;
    parallelogram seed; /* its cell, as first guessed */
    homography map;     /* from (column, row) to the middle of that cell */
    float radius;       /* of a sticker, in cells */
    cell_range range;   /* what the map is fitted to */
    cell_range face;    /* once it has been reshaped: the square that has */
    face_shape shape;   /* this shape, which comes before the map */
    int sticker_count;  /* that growing found */
    int measurements;   /* the work done */
    lattice_node nodes[LATTICE_SIDE][LATTICE_SIDE];
} lattice;

/* Takes the shape to be a sticker that fills `fill` of its cell's width, and adds the stickers
 * beside it, and beside those. False if there are too few to be part of a face. */
bool lattice_grow(lattice *self, const pyramid *scales, const parallelogram *sticker, float fill);

/* Fits the map to the stickers in this range alone. */
void lattice_refit(lattice *self, cell_range range);

/* Looks for each sticker in this range afresh. */
void lattice_search(lattice *self, cell_range range);

/* The sum of the squared distances, in pixels, from the stickers that the map is fitted to. */
float lattice_error(const lattice *self);

/* The cell where the map now puts it. Beyond the reach, there is one that is not seen. */
const lattice_node *lattice_at(lattice *self, int column, int row);

/* Whether the shape is one of the stickers found. */
bool lattice_has(const lattice *self, const parallelogram *sticker);

#endif
