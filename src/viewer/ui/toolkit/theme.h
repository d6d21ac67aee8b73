/* The colours of the window. */
#ifndef VIEWER_UI_TOOLKIT_THEME_H
#define VIEWER_UI_TOOLKIT_THEME_H

#include "viewer/game/options/settings.h"
#include "viewer/ui/toolkit/draw_list.h"

typedef struct {
    draw_colour background, glow;
    draw_colour card, well, line, scrim; /* a well is sunk into a card */
    draw_colour button, hovered, pressed, chosen;
    draw_colour text, muted, faint;
    draw_colour accent, accent_hovered, accent_pressed, on_accent;
    draw_colour good, good_ground, bad, bad_ground;
    draw_colour blank; /* a sticker with no colour yet */
} ui_theme;

ui_theme theme_of(theme_choice choice);

draw_colour colour_of(rgb_colour rgb);
draw_colour colour_faded(draw_colour colour, float opacity);

/* Black or white, whichever reads better on it. */
draw_colour colour_ink_on(draw_colour ground);

#endif
