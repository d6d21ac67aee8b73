/* The list of patterns. Its rows shrink to fit, so that the keys never pick one out of sight. */
#ifndef VIEWER_UI_PLACES_GALLERY_VIEW_H
#define VIEWER_UI_PLACES_GALLERY_VIEW_H

#include "viewer/ui/places/place_view.h"

extern const place_view gallery_view;

#endif
