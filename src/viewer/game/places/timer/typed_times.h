/* Times as people type or paste them: one, several between commas, or a numbered list. */
#ifndef VIEWER_GAME_PLACES_TIMER_TYPED_TIMES_H
#define VIEWER_GAME_PLACES_TIMER_TYPED_TIMES_H

#include "records/times/written_time.h"

typedef struct {
    written_time time;
    text_cursor comment, scramble; /* in the text; either may be empty */
    bool had_date;
} typed_time;

/* Where the times start: after the heading of a numbered list, or an "Ao5: 12.68 =". */
text_cursor typed_times_start(const char *text);

/* Takes the next, and what parts it from the one after. A refusal has its place. */
rubik_status typed_times_take(text_cursor *rest, typed_time *typed, rubik_error *error);

#endif
