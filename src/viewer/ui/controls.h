/* The toolkit's widgets, filled in from the game's commands and settings.
 * An action's id is a command_id, and its subject and value are that command's. */
#ifndef VIEWER_UI_CONTROLS_H
#define VIEWER_UI_CONTROLS_H

#include "viewer/ui/state.h"
#include "viewer/ui/toolkit/cards.h"

/* It closes the panel. Its value keeps the panel's own close button from looking hovered. */
#define ACTION_BESIDE_PANEL action_with(COMMAND_ESCAPE, 0, 1)

/* With the label, key and availability that the command has now. */
button_spec control_button(const ui_state *ui, command_id id, button_look look);
/* Adds a command's button to a card. A NULL `label` is the command's own. */
void control_card_button(ui_state *ui, ui_card *card, command_id id, const char *label);
/* Hovering shows the command's label and key. A screen reader hears `label`, unless it is NULL. */
void control_icon_button(ui_state *ui, draw_rect rect, icon_kind kind, ui_action action,
                         const char *label);

/* "2×2" and so on. */
const char *control_size_name(int size);
/* It names the place's size and opens the list of sizes. It belongs beside Switch Cube. */
button_spec control_size_button(const ui_state *ui, button_look look);

/* How many layers a drag turns at least, and a button for a face. */
int control_depth(const ui_state *ui);
/* The keymap's command, with a face's turn as deep as is chosen under Layers. A digit that waits
 * overrules that in the game. */
game_command control_key_command(const ui_state *ui, const keymap *keys, const key_event *event);
/* The keymap's digit, or 1 for a face while more layers are chosen. */
int control_digit_to_press(const ui_state *ui, const keymap *keys, cube_move move);
/* For a button that makes just this move. */
ui_action control_turn_action(cube_move move);
/* The move of such an action. Its subject may also be a face, or FACE_COUNT more to rotate the
 * whole cube, with quarter turns as its value. */
cube_move control_turn_of(const ui_state *ui, ui_action action);

void control_segments(ui_state *ui, draw_rect rect, setting_id setting);
/* Which method Teach me uses. */
bool control_offers_taught_methods(const ui_state *ui);
void control_taught_methods(ui_state *ui, draw_rect rect);
void control_speed_slider(ui_state *ui, draw_rect rect);
void control_switch(ui_state *ui, draw_rect rect, setting_id setting);

/* Cancel and a main button, as the foot of a phone's screen has them. */
void control_confirm_row(ui_state *ui, ui_card *card, button_spec main);
/* Of the main buttons on a phone: larger than the others, if there is room. */
float control_main_height(const ui_state *ui);

/* A bar with Cancel and a main button at its right, which keeps the width of its longest label.
 * Returns the room that they leave. */
draw_rect control_confirm_bar(ui_state *ui, draw_rect rect, button_spec main,
                              const char *longest_label);

/* The content's height at this width, or 0 for NULL. Nothing is drawn. */
float control_measure(ui_state *ui, ui_content *content, float width);

#endif
