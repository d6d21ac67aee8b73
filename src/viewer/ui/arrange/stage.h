/* The stage: where the cube is, or what a place shows instead. */
#ifndef VIEWER_UI_ARRANGE_STAGE_H
#define VIEWER_UI_ARRANGE_STAGE_H

#include "viewer/ui/places/place_view.h"

/* What is left of `stage` under the notices, which have `spare` above it for nothing. */
draw_rect stage_under_notices(ui_state *ui, const place_view *place, draw_rect stage, float spare);

/* Leaves the 3D cube's part of it in the layout. */
void stage_draw(ui_state *ui, const place_view *place, draw_rect stage);

#endif
