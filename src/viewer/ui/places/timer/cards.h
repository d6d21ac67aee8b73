/* The timer's cards between solves: its choices, the session's figures, and the list of solves. */
#ifndef VIEWER_UI_PLACES_TIMER_CARDS_H
#define VIEWER_UI_PLACES_TIMER_CARDS_H

#include "viewer/ui/places/timer/parts.h"

/* Those of the page that is open, side by side where there is room. */
ui_content timer_cards;

/* On screen, or a real one. */
void timer_cube_choice(ui_state *ui, draw_rect rect);

/* The session's figures, with nothing to click on. */
ui_content timer_figures_card;

#endif
