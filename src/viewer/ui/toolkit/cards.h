/* The cards and the scrolling regions that hold widgets. */
#ifndef VIEWER_UI_TOOLKIT_CARDS_H
#define VIEWER_UI_TOOLKIT_CARDS_H

#include "viewer/ui/toolkit/widgets.h"

/* ---- Scrolling ---- */

/* Clips to `rect` until widget_scroll_end, and scrolls if the contents' `height` does not fit.
 * Returns where the contents start. Regions do not nest. */
draw_rect widget_scroll_begin(ui_canvas *canvas, draw_rect rect, int region, float height);
void widget_scroll_end(ui_canvas *canvas);

/* ---- Cards ---- */

/* A card is as tall as its contents. Until card_end, `next` is where the next thing goes. */
typedef struct {
    ui_canvas *canvas;
    draw_rect next, outer;
    canvas_mark start;
} ui_card;

/* `title` is in capitals, or NULL. */
ui_card card_begin(ui_canvas *canvas, draw_rect area, const char *title);
/* It only stacks things up, and needs no card_end. */
ui_card card_without_edges(ui_canvas *canvas, draw_rect area);
/* Takes a row of the card's full width. */
draw_rect card_row(ui_card *card, float height);
void card_space(ui_card *card);
void card_paragraph(ui_card *card, text_style style, const char *text);
void card_text(ui_card *card, const char *text); /* a paragraph in the usual style */
void card_note(ui_card *card, const char *text); /* a smaller and muted paragraph */
/* Leaves a space above them. */
void card_buttons(ui_card *card, const button_spec *specs, int count);
void card_buttons_of_height(ui_card *card, const button_spec *specs, int count, float height);
/* Returns the y under the card. */
float card_end(ui_card *card);

/* For a card whose size is given. */
void card_background(ui_canvas *canvas, draw_rect rect);
/* With an edge, for a card that lies over others. */
void card_floating_background(ui_canvas *canvas, draw_rect rect, draw_colour colour);

#endif
