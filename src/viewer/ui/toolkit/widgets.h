/* The few widgets that a window is made of, and the cards and scrolling regions that hold them. */
#ifndef VIEWER_UI_TOOLKIT_WIDGETS_H
#define VIEWER_UI_TOOLKIT_WIDGETS_H

#include "viewer/ui/toolkit/canvas.h"

enum { CARD_RADIUS = 12, BUTTON_RADIUS = 8, KEYCAP_HEIGHT = 20 };
enum { LARGE_BUTTON_HEIGHT = 52 }; /* from which its text is large too */

/* ---- Keys and buttons ---- */

float widget_keycap_width(const ui_canvas *canvas, const char *key);
/* `at` is the middle of its left edge. Returns the x of its right edge. */
float widget_keycap(ui_canvas *canvas, draw_point at, const char *key, bool on_accent);

typedef enum { BUTTON_PLAIN, BUTTON_ON_CARD, BUTTON_PRIMARY, BUTTON_MENU } button_look;

typedef struct {
    ui_action action;
    const char *label;
    char key[CANVAS_KEY_SIZE]; /* may be empty */
    button_look look;
    bool disabled;
    const char *detail; /* muted, after the label; may be NULL */
} button_spec;

float widget_button_width(const ui_canvas *canvas, const button_spec *spec);
float widget_button_height(const ui_canvas *canvas);
void widget_button(ui_canvas *canvas, draw_rect rect, const button_spec *spec);
/* Takes the button's width and `gap` from the right of `row`. */
void widget_button_at_right(ui_canvas *canvas, draw_rect *row, const button_spec *spec, float gap);

typedef enum { ICON_BACK, ICON_PLAY, ICON_PAUSE, ICON_FORWARD, ICON_CLOSE, ICON_TICK } icon_kind;

void widget_icon(ui_canvas *canvas, draw_point middle, icon_kind kind, draw_colour colour);
control_state widget_icon_button(ui_canvas *canvas, draw_rect rect, icon_kind kind,
                                 ui_action action, bool disabled);
/* A tip shows a button's label and key for one frame. Draw it last, so that it is on top. */
void widget_set_tip(ui_canvas *canvas, draw_rect beside, const button_spec *spec);
void widget_draw_tip(ui_canvas *canvas);

/* ---- Choices ---- */

/* One of a few labels. A click gives `action` with that label's number as its value. */
void widget_segments(ui_canvas *canvas, draw_rect rect, const char *const *labels, int count,
                     int chosen, ui_action action, bool disabled);
/* A drag gives `action` with a value from 0 to `steps`. */
void widget_slider(ui_canvas *canvas, draw_rect rect, int value, int steps, ui_action action);
/* A knob that is dragged anywhere in `track`, as HIT_HANDLE says. */
void widget_handle(ui_canvas *canvas, draw_point at, draw_rect track, int steps, ui_action action);
void widget_switch(ui_canvas *canvas, draw_rect rect, const char *label, bool on, ui_action action);
/* The background of an item in a list. Only the chosen item has an `outline` wider than 0. */
void widget_item(ui_canvas *canvas, draw_rect rect, ui_action action, float outline);

/* ---- Things to read ---- */

void widget_heading(ui_canvas *canvas, draw_rect row, const char *text);
float widget_pill_width(const ui_canvas *canvas, const char *text);
void widget_pill(ui_canvas *canvas, draw_point at, const char *text, draw_colour colour,
                 draw_colour fill);
void widget_progress_bar(ui_canvas *canvas, draw_rect rect, float fraction);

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
/* Takes a row of the card's full width. */
draw_rect card_row(ui_card *card, float height);
void card_space(ui_card *card);
void card_paragraph(ui_card *card, text_style style, const char *text);
void card_text(ui_card *card, const char *text); /* a paragraph in the usual style */
void card_note(ui_card *card, const char *text); /* a smaller and muted paragraph */
/* Leaves a space above them. */
void card_buttons(ui_card *card, const button_spec *specs, int count);
/* Returns the y under the card. */
float card_end(ui_card *card);

/* For a card whose size is given. */
void card_background(ui_canvas *canvas, draw_rect rect);
/* With an edge, for a card that lies over others. */
void card_floating_background(ui_canvas *canvas, draw_rect rect, draw_colour colour);

#endif
