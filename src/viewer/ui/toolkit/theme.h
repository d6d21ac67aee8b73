/* The colours of the window. */
#ifndef VIEWER_UI_TOOLKIT_THEME_H
#define VIEWER_UI_TOOLKIT_THEME_H

#include "core/base/graphics.h"

typedef struct {
    draw_colour background, glow;
    draw_colour card, inset, line, scrim; /* `inset` lies in a card; `scrim` dims the window */
    draw_colour button, hovered, pressed, chosen;
    draw_colour text, muted, faint;
    draw_colour accent, accent_hovered, accent_pressed, on_accent;
    draw_colour accent_text; /* reads well on the background */
    draw_colour good, good_fill, bad, bad_fill;
    draw_colour blank; /* of something that has no colour yet */
} ui_theme;

ui_theme theme_of(bool dark);

draw_colour colour_of(uint32_t rgb); /* 0xRRGGBB */
draw_colour colour_faded(draw_colour colour, float opacity);

/* Black or white, whichever reads better on it. */
draw_colour colour_readable_on(draw_colour fill);

#endif
