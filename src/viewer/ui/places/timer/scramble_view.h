/* The real cube's scramble, in large type. */
#ifndef VIEWER_UI_PLACES_TIMER_SCRAMBLE_VIEW_H
#define VIEWER_UI_PLACES_TIMER_SCRAMBLE_VIEW_H

#include "viewer/ui/places/timer/parts.h"

/* With how to hold the cube for it. */
void scramble_view_draw(ui_state *ui, draw_rect area);
/* The height that it needs on a phone. */
float scramble_view_height(const ui_state *ui, float width);

/* The cube that it makes. Beside that, where there is room, the chosen solve's crosses. */
void scramble_view_net(ui_state *ui, draw_rect area);

#endif
