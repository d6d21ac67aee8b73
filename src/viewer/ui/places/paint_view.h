/* Enter My Cube: the net beside the 3D cube, the colours in the bar, and cards that say how to hold
 * the real cube and whether it can be solved. */
#ifndef VIEWER_UI_PLACES_PAINT_VIEW_H
#define VIEWER_UI_PLACES_PAINT_VIEW_H

#include "viewer/ui/places/place_view.h"

extern const place_view paint_view;

#endif
