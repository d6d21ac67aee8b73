/* The pages on which sessions are chosen, made, renamed, merged, deleted and brought back. */
#ifndef VIEWER_UI_PLACES_TIMER_SESSIONS_CARD_H
#define VIEWER_UI_PLACES_TIMER_SESSIONS_CARD_H

#include "viewer/ui/places/timer/parts.h"

ui_content timer_sessions_card;

#endif
