/* The parts of the overlay that every place has, or can use. Each is a file beside this one. */
#ifndef VIEWER_UI_PANELS_PANELS_H
#define VIEWER_UI_PANELS_PANELS_H

#include "viewer/ui/state.h"
#include "viewer/ui/toolkit/cards.h"

/* Draw the toolbar after the cube's buttons and the cutout, as it takes what they had no room for.
 */
void toolbar_draw_cube_buttons(ui_state *ui, draw_rect row);
void toolbar_draw(ui_state *ui, bool has_cube_buttons);

void depths_draw(ui_state *ui, draw_rect stage);

void timeline_draw(ui_state *ui, draw_rect rect);
/* Adds it to a phone's foot. */
void timeline_row(ui_state *ui, ui_card *card);
ui_content notices_draw;
void notices_draw_confetti(ui_state *ui, draw_rect stage);
/* Draws the one that is open, if any. A phone's More menu starts with `places_own`, or NULL. */
void dialogs_draw(ui_state *ui, ui_content *places_own);

/* It names the goal, and opens the Goal panel. */
void goals_draw_button(ui_state *ui, draw_rect rect);
/* Under the cube, if there is a goal. Returns what it leaves of `stage`. */
draw_rect goals_draw_bar(ui_state *ui, draw_rect stage);

/* The next move, how many are left, and whether that is proven to be the fewest. */
ui_content help_hint_card;

/* What to do now and why. The stages follow, unless help_draw_stages has found room for them. */
ui_content help_lesson_cards;

/* The step's moves, with the one to make marked, and the algorithm's name. */
void help_step_moves(ui_state *ui, ui_card *card, const lesson_step *step);

/* The stage's goal and the step's case, if the method is the course's. */
void help_step_pictures(ui_state *ui, ui_card *card, const lesson_step *step);

/* A lesson's stages beside the cube, if there is room. Returns what it leaves of `stage`. */
draw_rect help_draw_stages(ui_state *ui, draw_rect stage);

/* False where a lesson's step and a readable cutout do not both fit. */
bool help_leaves_room_for_cutout(const ui_state *ui);

#endif
