/* The buttons along the top, and the More menu, which holds every command that has no button. */
#ifndef VIEWER_UI_PANELS_TOOLBAR_H
#define VIEWER_UI_PANELS_TOOLBAR_H

#include "viewer/ui/state.h"

void toolbar_draw(ui_state *ui);
void toolbar_draw_menu(ui_state *ui);

#endif
