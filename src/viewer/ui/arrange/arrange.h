/* The two ways in which a place's view fills the window. Each draws all but the notices and the
 * panels, and returns where the notices go. */
#ifndef VIEWER_UI_ARRANGE_ARRANGE_H
#define VIEWER_UI_ARRANGE_ARRANGE_H

#include "viewer/ui/places/place_view.h"

draw_rect arrange_desktop(ui_state *ui, const place_view *place);
draw_rect arrange_phone(ui_state *ui, const place_view *place);

#endif
