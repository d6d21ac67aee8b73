/* The Commands panel, which lists every key in force, and the Settings panel. */
#ifndef VIEWER_UI_PANELS_DIALOGS_H
#define VIEWER_UI_PANELS_DIALOGS_H

#include "viewer/ui/state.h"

void dialog_draw_commands(ui_state *ui);
void dialog_draw_settings(ui_state *ui);

#endif
