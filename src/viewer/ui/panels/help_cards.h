/* The cards that help with a solve: the hint, and the step and stages of a lesson. */
#ifndef VIEWER_UI_PANELS_HELP_CARDS_H
#define VIEWER_UI_PANELS_HELP_CARDS_H

#include "viewer/ui/state.h"

/* The next move, how many are left, and whether that is proven to be the fewest. */
ui_content help_hint_card;

/* What to do now and why. The stages follow, unless help_draw_stages has found room for them. */
ui_content help_lesson_cards;

/* A lesson's stages beside the cube, if there is room. Returns what it leaves of `stage`. */
draw_rect help_draw_stages(ui_state *ui, draw_rect stage);

/* False where a lesson's step and a readable cutout do not both fit. */
bool help_leaves_room_for_cutout(const ui_state *ui);

#endif
