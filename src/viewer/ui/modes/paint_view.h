/* How Enter My Cube looks: the net beside the 3D cube, the colours in the bar, and cards. */
#ifndef VIEWER_UI_MODES_PAINT_VIEW_H
#define VIEWER_UI_MODES_PAINT_VIEW_H

#include "viewer/ui/modes/views.h"

ui_content paint_cards;

/* The offer under the pointer, or else the one picked with the keys, or NO_OFFER. */
int paint_previewed_offer(const ui_state *ui);

#endif
