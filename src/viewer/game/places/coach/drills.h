/* The trainers' drills that the coach leads to. */
#ifndef VIEWER_GAME_PLACES_COACH_DRILLS_H
#define VIEWER_GAME_PLACES_COACH_DRILLS_H

#include "core/teach/review/focus.h"
#include "viewer/game/places/coach/coached_solve.h"
#include "viewer/game/places/place.h"

void coach_drill_advice(const session_focus *focus, place_context *context);

/* Nothing happens for a step that has no algorithm. */
void coach_drill_case(const coached_solve *solve, int step, place_context *context);

#endif
