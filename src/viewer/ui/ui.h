/* The overlay. Each frame it is laid out afresh from the game, as a list of draw commands and a
 * list of the areas that can be clicked. It changes the game only by returning commands. */
#ifndef VIEWER_UI_UI_H
#define VIEWER_UI_UI_H

#include "viewer/ui/state.h"

/* `ui` starts as all zeros, and borrows the rest. */
void ui_prepare(ui_state *ui, const game_view *view, const keymap *keys, text_measurer measurer);

void ui_build(ui_state *ui, ui_surface surface);

/* Only the cutout, filling a picture of this size. */
void ui_build_net_picture(ui_state *ui, float width, float height, bool front_only);

/* Where the 3D cube goes, in pixels. */
draw_rect ui_stage(const ui_state *ui);

/* The pointer, in pixels, over the frame that was built last. A command that is returned is the
 * one to run, or COMMAND_NONE. */
bool ui_covers(const ui_state *ui, draw_point at);
bool ui_points_at_control(const ui_state *ui);
game_command ui_point(ui_state *ui, draw_point at);
game_command ui_press(ui_state *ui, draw_point at);
game_command ui_release(ui_state *ui, draw_point at);
/* As ui_point for a finger, which does not hover. */
game_command ui_slide(ui_state *ui, draw_point at);
game_command ui_lose_pointer(ui_state *ui);

/* What a screen reader does to one of the canvas's elements. Only a slider takes `value`. */
game_command ui_use_element(ui_state *ui, const ui_element *element, int32_t value);

/* True if the key has scrolled a panel or the cards, which it does only if they do not fit. */
bool ui_scroll_by_key(ui_state *ui, const game_input *input);

#endif
