/* The pointer, in pixels, over the frame that was drawn last. A call that returns an action returns
 * the one that it sets off, or all zeros. */
#ifndef VIEWER_UI_TOOLKIT_POINTER_H
#define VIEWER_UI_TOOLKIT_POINTER_H

#include "viewer/ui/toolkit/canvas.h"

/* The topmost, or NULL. */
const ui_hit *pointer_hit_at(const ui_canvas *canvas, draw_point at);

ui_action pointer_move(ui_canvas *canvas, draw_point at);
ui_action pointer_press(ui_canvas *canvas, draw_point at);
ui_action pointer_release(ui_canvas *canvas, draw_point at);
void pointer_wheel(ui_canvas *canvas, float notches);
/* Ends any press without using its control. */
void pointer_leave(ui_canvas *canvas);

#endif
