/* The buttons along the top. */
#ifndef VIEWER_UI_PANELS_TOOLBAR_H
#define VIEWER_UI_PANELS_TOOLBAR_H

#include "viewer/ui/state.h"

void toolbar_draw(ui_state *ui);

#endif
