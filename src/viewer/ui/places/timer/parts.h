/* Buttons, words and rows that the timer's views share. */
#ifndef VIEWER_UI_PLACES_TIMER_PARTS_H
#define VIEWER_UI_PLACES_TIMER_PARTS_H

#include "core/base/text_buffer.h"
#include "viewer/game/places/timer/timer.h"
#include "viewer/ui/places/place_view.h"

/* A small window has small text, but a phone's page of times has room. */
bool timer_is_cramped(const ui_state *ui);
float timer_row_height(const ui_state *ui);

button_spec timer_button(const ui_state *ui, const char *label, timer_action action, int value);
/* A small window does not show the key. */
button_spec timer_with_key(const ui_state *ui, button_spec spec, const char *key);
button_spec timer_previous_button(const ui_state *ui, const char *label);
button_spec timer_follow_button(const ui_state *ui);

/* A page's title, with the button that leads back to `back`. */
void timer_page_title(ui_state *ui, ui_card *card, const char *title, timer_page back);

/* What has been done, with the button that takes it back. */
void timer_undo_row(ui_state *ui, ui_card *card, const char *done, button_spec undo);

/* "52 moves · 4.21 turns/s". */
short_text timer_pace_text(size_t moves, uint32_t ms);
/* "Solver: 18 moves", or nothing while that is not known. */
short_text timer_solver_text(const timer_review *review);
/* "2.10 + 6.45 + 1.80", or nothing. */
short_text timer_phases_text(const solve_phases *phases);

/* A small table of them, numbered unless the person has said that four are CFOP's. */
void timer_phases_table(ui_state *ui, ui_card *card, const solve_phases *phases);

/* How far down a real cube's stage notices start. One over the scramble could hide a prime. */
#define TIMER_NOTICE_DEPTH 0.62F

enum { CROSSES_WIDTH = 270, CROSSES_HEIGHT = 140 };

/* The best cross in each colour for the chosen solve's scramble, once they are known. */
void timer_crosses(ui_state *ui, ui_card *card);
/* Whether they are beside the cube, and so need not be among the solve's details. */
bool timer_stage_has_crosses(const ui_state *ui);

#endif
