/* The parts that the coach's view is made of. Each draws from what the game has on show. */
#ifndef VIEWER_UI_PLACES_COACH_PARTS_H
#define VIEWER_UI_PLACES_COACH_PARTS_H

#include "viewer/game/places/coach/coach.h"
#include "viewer/ui/places/place_view.h"

/* splits.c. The bar has a block for each step, fainter where the hands were still. */
void coach_splits_bar(ui_state *ui, draw_rect rect);
/* A table that `is_tight` has one line to a step, and the chosen step's note under it. */
void coach_splits_table(ui_state *ui, ui_card *card, bool is_tight);

/* "12.92", or "1:42.46". */
short_text coach_time_text(double ms);

/* lines.c. The chosen step's own moves and its better ones, each with a button that plays it. */
void coach_lines(ui_state *ui, ui_card *card);

/* Draws the line that is not on the large cube, and returns the room for that. */
draw_rect coach_stage(ui_state *ui, draw_rect stage);

/* advice.c. The one thing, what comes next, and the means; and a button that leads there. */
float coach_advice_card(ui_state *ui, draw_rect area);
float coach_advice_button(ui_state *ui, draw_rect area);

/* Why there is nothing to review, and what to bring. */
void coach_nothing_yet(ui_state *ui, ui_card *card);

#endif
