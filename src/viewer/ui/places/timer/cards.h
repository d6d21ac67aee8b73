/* The timer's cards between solves: its choices, the session's figures, and the list of solves. */
#ifndef VIEWER_UI_PLACES_TIMER_CARDS_H
#define VIEWER_UI_PLACES_TIMER_CARDS_H

#include "core/base/text_buffer.h"
#include "viewer/game/places/timer/timer.h"
#include "viewer/ui/places/place_view.h"

/* Side by side where there is room. */
ui_content timer_cards;

/* On screen, or a real one. */
void timer_cube_choice(ui_state *ui, draw_rect rect);

button_spec timer_button(const ui_state *ui, const char *label, timer_action action, int value);

/* "52 moves · 4.21 turns/s". */
short_text timer_pace_text(size_t moves, uint32_t ms);
/* "Solver: 18 moves", or nothing while that is not known. */
short_text timer_solver_text(const timer_review *review);

#endif
