/* A session's trend, and its histogram. */
#ifndef VIEWER_UI_PLACES_TIMER_CHART_H
#define VIEWER_UI_PLACES_TIMER_CHART_H

#include "viewer/game/places/timer/timer.h"
#include "viewer/ui/controls.h"

/* The latest singles as a thin line, and their averages of five as a thick one. */
void chart_draw_trend(ui_state *ui, draw_rect rect, const timer_session *session);
void chart_draw_histogram(ui_state *ui, draw_rect rect, const timer_session *session);

#endif
