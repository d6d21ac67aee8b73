/* How the timer looks: its two views, and the parts that they share. */
#ifndef VIEWER_UI_MODES_TIMER_TIMER_VIEWS_H
#define VIEWER_UI_MODES_TIMER_TIMER_VIEWS_H

#include "viewer/ui/modes/views.h"

extern const mode_view screen_timer_view, real_timer_view;

/* clock_face.c: the count of the inspection, the running time, or the chosen solve's. */
void clock_face(ui_state *ui, draw_rect rect, float size);

typedef struct {
    char text[96];
} timer_words;

/* What a late start is costing, or which record was just set. Empty if there is no such news. */
timer_words clock_news(const ui_state *ui, draw_colour *ink);

/* "52 moves · 4.21 turns/s". */
timer_words pace_words(size_t moves, uint32_t ms);
/* "Solver: 18 moves", or nothing while that is not known. */
timer_words solver_words(const timer_review *review);

/* One line in the middle of `row`, with a key between its two parts. */
void key_prompt(ui_state *ui, draw_rect row, const char *before, const char *key,
                const char *after);

/* timer_cards.c: the choices, the session and its solves, side by side where there is room. */
ui_content timer_cards;
button_spec timer_button(const ui_state *ui, const char *label, timer_action action, int value);

ui_content session_card, solves_card;
void trend_chart(ui_state *ui, draw_rect rect, const timer_sheet *sheet);

#endif
