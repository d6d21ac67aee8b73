/* The stage while a cube is painted or checked: the net beside the 3D cube. */
#ifndef VIEWER_UI_PLACES_MY_CUBE_PAINT_STAGE_H
#define VIEWER_UI_PLACES_MY_CUBE_PAINT_STAGE_H

#include "viewer/ui/state.h"

/* The net stays still while the 3D cube turns, and is large enough to click. A phone shows one face
 * of it at a time, and so does any window that is too small for a big cube's. Returns the room that
 * is left for the cube. */
draw_rect paint_stage_draw(ui_state *ui, draw_rect rect);

/* For a phone_plan's `least_stage`. */
float paint_stage_least_height(const ui_state *ui);

/* The painting's tools that a phone has in its More menu. */
ui_content paint_stage_more;

#endif
