/* What both timers have on a phone, where the times are a page of their own. */
#ifndef VIEWER_UI_PLACES_TIMER_PHONE_H
#define VIEWER_UI_PLACES_TIMER_PHONE_H

#include "viewer/ui/places/timer/cards.h"

/* Which cube is timed, and the way to the times. */
ui_content timer_phone_head;
/* The session in a line. */
ui_content timer_phone_summary;

/* The plan for the times while they are shown, and else `usual`. */
phone_plan timer_phone_plan(const ui_state *ui, phone_plan usual);

/* A replay or another scramble is to be seen, so it puts the times away. */
ui_action timer_phone_translate(ui_state *ui, ui_action action);

#endif
