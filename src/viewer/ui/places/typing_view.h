/* Type Moves: the text field, and the card that explains it or why its text was refused. */
#ifndef VIEWER_UI_PLACES_TYPING_VIEW_H
#define VIEWER_UI_PLACES_TYPING_VIEW_H

#include "viewer/ui/places/place_view.h"

extern const place_view typing_view;

#endif
