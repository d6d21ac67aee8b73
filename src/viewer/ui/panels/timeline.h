/* The moves made, and ahead of them the plan or those that were undone. Only the moves in sight
 * are looked at, so its cost does not grow with the history. */
#ifndef VIEWER_UI_PANELS_TIMELINE_H
#define VIEWER_UI_PANELS_TIMELINE_H

#include "viewer/ui/state.h"

void timeline_draw(ui_state *ui, draw_rect rect);

#endif
