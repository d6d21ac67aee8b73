/* The solves that make up an average. */
#ifndef VIEWER_UI_PLACES_TIMER_AVERAGE_CARD_H
#define VIEWER_UI_PLACES_TIMER_AVERAGE_CARD_H

#include "viewer/ui/places/timer/parts.h"

float timer_average_card(ui_state *ui, draw_rect area);

#endif
