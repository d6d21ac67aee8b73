/* The few widgets that a window is made of. */
#ifndef VIEWER_UI_TOOLKIT_WIDGETS_H
#define VIEWER_UI_TOOLKIT_WIDGETS_H

#include "viewer/ui/toolkit/pointer.h"

enum { CARD_RADIUS = 12, BUTTON_RADIUS = 8, KEYCAP_HEIGHT = 20 };
enum { LARGE_BUTTON_HEIGHT = 52 }; /* from which its text is large too */
enum { FINGER_SLACK = 6 }; /* at each end of a finger's button, which a full row may take away */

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
    bool opens_list;    /* a small arrow says so, in the place of a detail */
    const char *detail; /* muted, after the label; may be NULL */
    const char *spoken; /* for a screen reader, if the label is not enough; may be NULL */
} button_spec;

float widget_button_width(const ui_canvas *canvas, const button_spec *spec);
float widget_button_height(const ui_canvas *canvas);
void widget_button(ui_canvas *canvas, draw_rect rect, const button_spec *spec);
/* Takes the button's width and `gap` from the right of `row`. */
void widget_button_at_right(ui_canvas *canvas, draw_rect *row, const button_spec *spec, float gap);

typedef enum { ICON_BACK, ICON_PLAY, ICON_PAUSE, ICON_FORWARD, ICON_CLOSE, ICON_TICK } icon_kind;

void widget_icon(ui_canvas *canvas, draw_point middle, icon_kind kind, draw_colour colour);
control_state widget_icon_button(ui_canvas *canvas, draw_rect rect, icon_kind kind,
                                 const button_spec *spec);
/* A tip shows a button's label and key for one frame. Draw it last, so that it is on top. */
void widget_set_tip(ui_canvas *canvas, draw_rect beside, const button_spec *spec);
void widget_draw_tip(ui_canvas *canvas);
/* A ring round the element that has the focus. One that is not drawn gets a tip in `fallback`. */
void widget_draw_focus(ui_canvas *canvas, draw_rect fallback);

/* ---- Choices ---- */

/* One of a few labels. A click gives the group's action with that label's number as its value. The
 * group's own value is the one that is chosen, and its label, which may be NULL, names the choice.
 */
void widget_segments(ui_canvas *canvas, draw_rect rect, const char *const *labels, int count,
                     ui_element group);
/* A drag gives its action with a value from 0 to its steps. */
void widget_slider(ui_canvas *canvas, draw_rect rect, ui_element slider);
/* A knob that is dragged anywhere in `track`, as HIT_HANDLE says. Its owner describes it. */
void widget_handle(ui_canvas *canvas, draw_point at, draw_rect track, int steps, ui_action action);
void widget_switch(ui_canvas *canvas, draw_rect rect, const char *label, bool on, ui_action action);
/* The background of an item in a list. If it is chosen, it gets an `outline` so wide. */
void widget_item(ui_canvas *canvas, draw_rect rect, ui_element item, float outline);

/* ---- Things to read ---- */

/* As canvas_label and canvas_paragraph, and a screen reader hears them too. */
void widget_text(ui_canvas *canvas, draw_rect rect, float align, text_style style,
                 const char *text);
float widget_paragraph(ui_canvas *canvas, draw_rect area, text_style style, const char *text);
void widget_heading(ui_canvas *canvas, draw_rect row, const char *text);
float widget_pill_width(const ui_canvas *canvas, const char *text);
void widget_pill(ui_canvas *canvas, draw_point at, const char *text, draw_colour colour,
                 draw_colour fill);
void widget_progress_bar(ui_canvas *canvas, draw_rect rect, float fraction);

#endif
