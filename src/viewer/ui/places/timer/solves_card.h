/* A page of the session's solves, newest first, each with its +2, DNF and delete. */
#ifndef VIEWER_UI_PLACES_TIMER_SOLVES_CARD_H
#define VIEWER_UI_PLACES_TIMER_SOLVES_CARD_H

#include "viewer/ui/places/timer/parts.h"

ui_content timer_solves_card;

#endif
