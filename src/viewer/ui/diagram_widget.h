/* A small picture of a cube, as of a goal or a case, in the window's colours. */
#ifndef VIEWER_UI_DIAGRAM_WIDGET_H
#define VIEWER_UI_DIAGRAM_WIDGET_H

#include "core/text/diagram.h"
#include "viewer/ui/state.h"

/* As large as fits, in the middle of `area`. The `marked` stickers get a ring. It says nothing to
 * a screen reader, and costs nothing where it is scrolled out of sight. */
void diagram_draw(ui_state *ui, draw_rect area, const cube_state *cube, const diagram_style *style,
                  sticker_set marked);

#endif
