/* The session on show, and the solve of it that is chosen. Its figures are worked out when it
 * changes, so that a frame costs the same however many solves there are. */
#ifndef VIEWER_GAME_MODES_TIMER_SHEET_H
#define VIEWER_GAME_MODES_TIMER_SHEET_H

#include "records/times/statistics.h"
#include "viewer/game/command.h"

enum { TREND_SOLVES = 50, TREND_AVERAGE = 5, SHEET_PAGE = 12, MOST_UNDELETES = 32 };

typedef struct {
    const char *name;
    const times_session *session; /* NULL if it has never had a solve */
    bool imported;
    size_t skipped; /* of the newest solves, by the page of the list */

    times_statistics statistics;
    size_t trend_count;
    times_result singles[TREND_SOLVES], averages[TREND_SOLVES]; /* of the latest, oldest first */

    solve_record chosen; /* its id is 0 if none is */
    int record_of;       /* it has just set the best single (1) or average (5, 12, 100), or 0 */

    solve_record deleted[MOST_UNDELETES]; /* the latest last */
    int deleted_count;
    uint64_t deleted_at; /* the history's revision then, which tells whose turn it is for undo */
} timer_sheet;

/* `name` is static, or the book's. */
void sheet_show(game_state *game, const char *name);
/* Steps round the four own sessions and the imported ones. */
void sheet_show_next(game_state *game, int step);
void sheet_turn_page(timer_sheet *sheet, int step);

/* Takes in what other windows have timed. */
void sheet_catch_up(game_state *game);

/* Dates the solve, keeps it in its own session, and shows it there. */
void sheet_add(game_state *game, int size, bool on_screen, solve_record solve);

/* These three name a solve by its `order`, which no change to the book alters. */
void sheet_choose(game_state *game, uint32_t order);
void sheet_penalise(game_state *game, uint32_t order, solve_penalty penalty);
void sheet_delete(game_state *game, uint32_t order);

void sheet_choose_none(game_state *game);
void sheet_undelete(game_state *game);

#endif
