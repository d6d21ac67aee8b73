/* What comes and goes over the stage: messages, and confetti for a solved cube. */
#ifndef VIEWER_UI_PANELS_NOTICES_H
#define VIEWER_UI_PANELS_NOTICES_H

#include "viewer/ui/state.h"

void notices_draw(ui_state *ui, draw_rect stage);
void notices_draw_confetti(ui_state *ui, draw_rect stage);

#endif
