/* The pointer, in pixels, and the focus, over the frame that was drawn last. A call that returns an
 * action returns the one that it sets off, or all zeros. */
#ifndef VIEWER_UI_TOOLKIT_POINTER_H
#define VIEWER_UI_TOOLKIT_POINTER_H

#include "viewer/ui/toolkit/canvas.h"

const ui_hit *canvas_hit_at(const ui_canvas *canvas, draw_point at); /* the topmost, or NULL */
ui_action canvas_point(ui_canvas *canvas, draw_point at);
ui_action canvas_press(ui_canvas *canvas, draw_point at);
ui_action canvas_release(ui_canvas *canvas, draw_point at);
void canvas_wheel(ui_canvas *canvas, float notches);
/* Ends any press without using its control. A pad is told so. */
ui_action canvas_lose_pointer(ui_canvas *canvas);

/* The region that a drag from here would scroll, or 0. */
int canvas_region_at(const ui_canvas *canvas, draw_point at);
/* Takes a region's contents along with a finger that has gone this far. */
void canvas_drag_region(ui_canvas *canvas, int region, draw_point by);

/* Scrolls it into sight. NULL takes the focus away. */
void canvas_focus(ui_canvas *canvas, const ui_element *element);

#endif
