/* How the window is shared out, at any size and shape. It is arithmetic alone. */
#ifndef VIEWER_UI_LAYOUT_H
#define VIEWER_UI_LAYOUT_H

#include "core/base/graphics.h"

typedef struct {
    float width, height; /* in pixels */
    float pixel_ratio;   /* so many of them make one of the window */
    bool is_touch;       /* the main pointer is a finger */
} ui_surface;

/* Rectangles are in units, each of which is `scale` pixels. */
typedef struct {
    float scale;
    bool touch;   /* there may be no keyboard and no mouse */
    bool phone;   /* for fingers, or for a narrow window: arrange/phone.c shares `content` out */
    bool compact; /* little room: tighter spacing, and fewer words */
    bool tall;    /* the side is below the stage, and not at its right */
    float gap, padding;
    draw_rect window, toolbar, bar;
    draw_rect stage, side; /* for the cube, and for the cutout and the cards */
    draw_rect menu; /* a column at the left, if it is wished for and there is room; else no width */
    draw_rect content, tabs; /* all within the margins; on a phone, but for the tabs */
} ui_layout;

/* How a place wants the window shared out. */
typedef struct {
    bool wide_side; /* for large words and buttons */
    bool has_menu;
    bool large_stage;                                 /* for which the rest turns compact sooner */
    enum { BAR_ALWAYS, BAR_IF_ROOMY, BAR_NEVER } bar; /* without one, `bar` has no height */
} layout_wishes;

/* `zoom` is the scale that the settings ask for, which holds as far as the window has room. */
ui_layout layout_window(ui_surface surface, float zoom, bool overlay_hidden, layout_wishes wishes);

typedef struct {
    draw_rect cutout, cards;
} side_layout;

/* The width of the cards, on which their height depends. */
float layout_cards_width(const ui_layout *layout, bool has_cutout);

/* The cutout takes what the cards leave. If that is too little to read it, they must scroll. */
side_layout layout_side(const ui_layout *layout, bool has_cutout, float cards_height);

#endif
