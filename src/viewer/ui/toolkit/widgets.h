/* The few widgets that the panels are made of. */
#ifndef VIEWER_UI_TOOLKIT_WIDGETS_H
#define VIEWER_UI_TOOLKIT_WIDGETS_H

#include "viewer/ui/toolkit/canvas.h"

enum { CARD_RADIUS = 12, BUTTON_RADIUS = 8, KEYCAP_HEIGHT = 20 };

game_command command_of(command_id id);
game_command command_with(command_id id, int subject, int value);

/* ---- Keys and buttons ---- */

float keycap_width(const ui_state *ui, const char *key);
/* `at` is the middle of its left edge. Returns the x of its right edge. */
float keycap(ui_state *ui, draw_point at, const char *key, bool on_accent);

typedef enum { BUTTON_PLAIN, BUTTON_ON_CARD, BUTTON_PRIMARY, BUTTON_MENU } button_look;

typedef struct {
    game_command command;
    const char *label;
    chord_name key; /* may be empty */
    button_look look;
    bool disabled;
} button_spec;

/* With the label, key and availability that the command has now. */
button_spec button_for(const ui_state *ui, command_id id, button_look look);
float button_width(const ui_state *ui, const button_spec *spec);
float button_height(const ui_state *ui);
void button(ui_state *ui, draw_rect rect, const button_spec *spec);

/* Fills a row from the top of `area`, or one row each if they do not fit. Returns the y under. */
float button_row(ui_state *ui, draw_rect area, const button_spec *specs, int count);

typedef enum { ICON_BACK, ICON_PLAY, ICON_PAUSE, ICON_FORWARD, ICON_CLOSE, ICON_TICK } icon_kind;

void icon(ui_state *ui, draw_point middle, icon_kind kind, draw_colour colour);
/* Hovering shows the command's label and key. */
void icon_button(ui_state *ui, draw_rect rect, icon_kind kind, game_command command);
/* Draws that tip, over everything else. */
void tip_draw(ui_state *ui);

/* ---- Choices ---- */

/* One of a few labels. A click gives `command` with that label's number as its value. */
void segmented(ui_state *ui, draw_rect rect, const char *const *labels, int count, int chosen,
               game_command command);

void setting_segments(ui_state *ui, draw_rect rect, setting_id setting);
void setting_slider(ui_state *ui, draw_rect rect, setting_id setting);
/* Its label, and a switch at the right. */
void setting_switch(ui_state *ui, draw_rect rect, setting_id setting);

/* ---- Things to read ---- */

float pill_width(const ui_state *ui, const char *text);
float pill(ui_state *ui, draw_point at, const char *text, draw_colour ink, draw_colour ground);
void progress_bar(ui_state *ui, draw_rect rect, float fraction);

#endif
