/* The pages on which sessions are chosen, made, renamed, merged, deleted and brought back. */
#ifndef VIEWER_UI_PLACES_TIMER_SESSIONS_CARD_H
#define VIEWER_UI_PLACES_TIMER_SESSIONS_CARD_H

#include "viewer/ui/places/timer/parts.h"

/* The list, which on the other two pages is all. */
ui_content timer_sessions_card;
/* What can be done to the session on show. */
ui_content timer_session_actions_card;
ui_content timer_transfer_card;

#endif
