/* The panels that open over the window: Commands, which lists every key in force, Settings, and
 * the More menu, which holds every command that has no button. */
#ifndef VIEWER_UI_PANELS_DIALOGS_H
#define VIEWER_UI_PANELS_DIALOGS_H

#include "viewer/ui/state.h"

/* Draws the one that is open, if any. */
void dialogs_draw(ui_state *ui);

#endif
