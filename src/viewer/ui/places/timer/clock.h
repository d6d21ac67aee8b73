/* The clock that both timers show. */
#ifndef VIEWER_UI_PLACES_TIMER_CLOCK_H
#define VIEWER_UI_PLACES_TIMER_CLOCK_H

#include "viewer/ui/places/timer/parts.h"

bool clock_is_running(const game_view *view);

/* The inspection's count, the running time, or the chosen solve's time. */
void clock_face(ui_state *ui, draw_rect rect, float size);

/* For a real cube in a window: the scramble, the clock and the net, or during a solve the clock
 * alone. Returns the row under the clock. */
draw_rect clock_with_scramble(ui_state *ui, draw_rect rect);

/* Every digit gets the same room, so that a running clock does not shake. */
void clock_draw_tabular(ui_canvas *canvas, draw_rect rect, text_style style, const char *text);

/* The phases of the running solve so far, or those of the chosen one. It may be empty. */
short_text clock_splits(const game_view *view);

/* Why the solve does not count, its penalty, or the record that it set. It may be empty. */
short_text clock_status(const ui_state *ui, draw_colour *colour);

/* One line in the middle of `row`, with a key between its two parts. A screen reader is not told:
 * its Space works whichever button has the focus. */
void clock_prompt(ui_state *ui, draw_rect row, const char *before, const char *key,
                  const char *after);

#endif
