/* The small picture beside an exercise's cube, of what that hides. */
#ifndef VIEWER_UI_PLACES_LEARN_OTHER_SIDE_H
#define VIEWER_UI_PLACES_LEARN_OTHER_SIDE_H

#include "viewer/ui/state.h"

/* Draws it in a corner of the stage, and returns what is left for the cube. */
draw_rect other_side_draw(ui_state *ui, draw_rect stage);

#endif
