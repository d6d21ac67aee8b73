/* The book of times, kept in step with the log that other windows write to as well. */
#ifndef VIEWER_GAME_MODES_TIMER_LEDGER_H
#define VIEWER_GAME_MODES_TIMER_LEDGER_H

#include "records/times/book.h"
#include "viewer/game/command.h"

typedef struct {
    times_book *book; /* NULL until the timer is first opened */

    /* Changes that the log has not taken. They are offered again with each new one. */
    times_change *unsaved;
    size_t unsaved_count;
    bool complained;
} timer_ledger;

/* Makes the book if there is none, and reads what is new in the log. False if there is no memory.
 * A log that cannot be used is reported once, and the book goes on without it. */
bool ledger_catch_up(game_state *game);

/* Makes the change in the book and on the disk. False, after a notice, if there is no memory. */
bool ledger_change(game_state *game, times_change change);

void ledger_free(timer_ledger *ledger);

#endif
