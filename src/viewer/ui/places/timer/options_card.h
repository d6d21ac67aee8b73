/* What is not needed for every solve: other scrambles, typed times, splits and the averages. */
#ifndef VIEWER_UI_PLACES_TIMER_OPTIONS_CARD_H
#define VIEWER_UI_PLACES_TIMER_OPTIONS_CARD_H

#include "viewer/ui/places/timer/parts.h"

ui_content timer_options_card;

/* Its buttons for the scramble, which a phone has in its More menu too. */
ui_content timer_scramble_buttons;

#endif
