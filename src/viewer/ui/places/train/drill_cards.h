/* What a drill shows both on screen and for a real cube. */
#ifndef VIEWER_UI_PLACES_TRAIN_DRILL_CARDS_H
#define VIEWER_UI_PLACES_TRAIN_DRILL_CARDS_H

#include "viewer/ui/places/train/parts.h"

static inline const train_drill *drill_of(const ui_state *ui) {
    return &train_of(ui->view)->drill;
}

/* The way back, the topic, and on a phone the clock if `has_clock`. */
float drill_head(ui_state *ui, draw_rect area, bool has_clock);

void drill_clock(ui_state *ui, draw_rect rect, float size, draw_colour colour);

/* The case's name and algorithm, every shortest cross, or our pairs. Each line plays when it is
 * clicked. */
void drill_answers(ui_state *ui, ui_card *card);

/* "green-red". */
short_text drill_pair_name(const ui_state *ui, const f2l_step *step);

/* How the drill has gone so far. */
void drill_tally_rows(ui_state *ui, ui_card *card);

/* Differs for each cube and each phase of a try, so that words scroll back to their start. */
int drill_page(const ui_state *ui);

#endif
