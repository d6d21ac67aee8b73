/* Ordinary play: the hint or the lesson, the method, the timeline, and the pager of an open file.
 */
#ifndef VIEWER_UI_PLACES_PLAY_VIEW_H
#define VIEWER_UI_PLACES_PLAY_VIEW_H

#include "viewer/ui/places/place_view.h"

extern const place_view play_view;

#endif
