/* Finding a face in a picture, and reading its stickers. */
#ifndef CORE_SCAN_GRID_H
#define CORE_SCAN_GRID_H

#include "core/scan/face.h"

typedef enum { GRID_FOUND, GRID_NOT_FOUND, GRID_NO_MEMORY } grid_result;

/* Looks for a face of this size, or of any if `size` is 0. The grid's first corner is the one
 * nearest the picture's top left. A face of another size is not found, nor any part of it. */
grid_result grid_find(const picture *image, int size, scan_grid *grid);

/* The grid may be any four points, also ones that a person has dragged off the picture. */
scan_face grid_sample(const picture *image, const scan_grid *grid);

#endif
