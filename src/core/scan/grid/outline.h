/* Which square of a lattice's cells is the face. That settles the cube's size. */
#ifndef CORE_SCAN_GRID_OUTLINE_H
#define CORE_SCAN_GRID_OUTLINE_H

#include "core/scan/grid/lattice.h"

typedef struct {
    int left, top, size;
    float evidence; /* about the number of plain stickers, less what speaks against */
    bool lenient;   /* the stickers of its rim may end anywhere on the outside */
} face_outline;

/* The size is 0 if no square has any evidence. `expected_size`, unless it is 0, wins a close call.
 * The lattice is left fitted to the face. */
face_outline outline_find(lattice *cells, int expected_size);

/* The square that may be a big cube's face with wide outer layers. The size is 0 if such layers
 * would explain no more than even ones do. */
face_outline outline_find_wide(lattice *cells, int expected_size);

/* Fits the lattice's shape to that square, and weighs its evidence again. */
face_outline outline_reshape(lattice *cells, face_outline wide, int expected_size);

/* Its corners in the picture, from the one nearest the top left. */
scan_grid outline_to_grid(const lattice *cells, face_outline outline);

#endif
