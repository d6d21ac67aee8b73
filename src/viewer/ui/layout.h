/* How the window is shared out, at any size and shape. It is arithmetic alone. */
#ifndef VIEWER_UI_LAYOUT_H
#define VIEWER_UI_LAYOUT_H

#include "viewer/ui/toolkit/draw_list.h"

#include <stdbool.h>

/* Rectangles are in units, each of which is `scale` pixels. */
typedef struct {
    float scale;
    bool compact; /* little room: tighter spacing, and fewer words */
    bool tall;    /* the side lies under the stage */
    float gap, padding;
    draw_rect window, toolbar, stage, side, bar;
} ui_layout;

/* The size is in pixels, `pixel_ratio` of which make one of the window. `wish` is the person's own
 * factor, which holds as far as the window has room. */
ui_layout layout_window(float width, float height, float pixel_ratio, float wish,
                        bool overlay_hidden);

typedef struct {
    draw_rect cutout, cards;
} side_layout;

/* The width of the cards, on which their height depends. */
float layout_cards_width(const ui_layout *layout, bool has_cutout);

/* The cutout takes what the cards leave. If that is too little to read it, they must scroll. */
side_layout layout_side(const ui_layout *layout, bool has_cutout, float cards_height);

draw_rect rect_inset(draw_rect rect, float by);
draw_rect rect_overlap(draw_rect a, draw_rect b);
/* One of this size in the middle of `around`. */
draw_rect rect_centred(draw_rect around, float width, float height);
draw_point rect_middle(draw_rect rect);
float rect_right(draw_rect rect);
float rect_bottom(draw_rect rect);
bool rect_holds(draw_rect rect, draw_point point);

#endif
