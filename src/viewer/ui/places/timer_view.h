/* The timer. With the cube on screen, the clock is under the cube. With a real cube, the scramble,
 * the clock and a net take the place of the 3D cube. */
#ifndef VIEWER_UI_PLACES_TIMER_VIEW_H
#define VIEWER_UI_PLACES_TIMER_VIEW_H

#include "viewer/ui/places/place_view.h"

extern const place_view timer_screen_view, timer_real_view;

#endif
