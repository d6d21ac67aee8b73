/* A big cube's stickers are not evenly spaced. Its outer layers are wider, or its corners would
 * have nothing to hold on by, and it may be pillowed, so that its rows bow outwards. */
#ifndef CORE_SCAN_GRID_SHAPE_H
#define CORE_SCAN_GRID_SHAPE_H

#include "core/scan/face.h"

/* From a place that is counted in stickers from the first corner, to where it is on the flat square
 * that has the same corners and is `size` wide. */
draw_point shape_apply(face_shape shape, int size, draw_point place);

#endif
