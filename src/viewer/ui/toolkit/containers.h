/* What panels are put in: cards that are as tall as their contents, and regions that scroll. */
#ifndef VIEWER_UI_TOOLKIT_CONTAINERS_H
#define VIEWER_UI_TOOLKIT_CONTAINERS_H

#include "viewer/ui/toolkit/widgets.h"

/* Draws from the top of `area`, whose height is ignored, and returns the y under what it drew. */
typedef float ui_content(ui_state *ui, draw_rect area);

float content_height(ui_state *ui, ui_content *content, float width);

/* Clips the content to `rect`, and lets it be scrolled if it is taller. */
void scroll_region(ui_state *ui, draw_rect rect, scroll_id id, ui_content *content);

/* Between card_begin and card_end, `next` is where the next thing goes. */
typedef struct {
    draw_rect next;
    draw_rect outer;
    canvas_mark start;
} ui_card;

/* `title` is in capitals, or NULL. */
ui_card card_begin(ui_state *ui, draw_rect area, const char *title);
/* The full width, this tall. */
draw_rect card_row(ui_card *card, float height);
void card_space(const ui_state *ui, ui_card *card);
void card_paragraph(ui_state *ui, ui_card *card, text_style style, const char *text);
/* After a space. */
void card_buttons(ui_state *ui, ui_card *card, const button_spec *specs, int count);
/* Returns the y under it. */
float card_end(ui_state *ui, ui_card *card);

/* A card's ground alone, for one whose size is given. */
void card_ground(ui_state *ui, draw_rect rect);
/* The same with an edge, for one that lies over others. */
void floating_ground(ui_state *ui, draw_rect rect, draw_colour colour);
void heading(ui_state *ui, draw_rect row, const char *text);

/* A sheet that Esc or a click beside it closes. It lies over the middle of a dimmed window, or
 * `aside` at the right, so that what it changes can be seen. */
void dialog(ui_state *ui, const char *title, float width, bool aside, ui_content *content);

#endif
