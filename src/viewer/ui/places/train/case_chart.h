/* A topic's cases as diagrams, group by group. A diagram shows its case, and the box under it
 * chooses it for the drill. */
#ifndef VIEWER_UI_PLACES_TRAIN_CASE_CHART_H
#define VIEWER_UI_PLACES_TRAIN_CASE_CHART_H

#include "viewer/ui/places/train/parts.h"

ui_content case_chart_draw;

/* Where the case that is being looked at is, from the top of a chart so wide. */
draw_rect case_chart_find(const ui_state *ui, float width);

#endif
