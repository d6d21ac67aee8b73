/* The session on show, and the solve of it that is chosen. Its figures are kept until it changes,
 * so that a frame costs the same however many solves there are. */
#ifndef VIEWER_GAME_PLACES_TIMER_SESSION_H
#define VIEWER_GAME_PLACES_TIMER_SESSION_H

#include "records/times/statistics.h"

enum { TREND_SOLVES = 50, TREND_AVERAGE = 5, SESSION_PAGE = 12, MOST_UNDELETES = 32 };

typedef struct {
    const char *name;            /* static, or the database's */
    const times_session *stored; /* NULL if it has never had a solve */
    bool imported;
    size_t count;
    size_t skipped; /* of the newest solves, by the page of the list */

    times_statistics statistics; /* as the last job gave them */
    bool has_changed;            /* since that job was asked for */
    size_t trend_count;
    times_result singles[TREND_SOLVES], averages[TREND_SOLVES]; /* of the latest, oldest first */

    solve_record chosen; /* its id is 0 if none is */
    int record_of;       /* it has just set the best single (1) or average (5, 12, 100), or 0 */

    solve_record deleted[MOST_UNDELETES]; /* the latest last, without their texts */
    int deleted_count;
} timer_session;

void session_show(timer_session *session, const times_database *database, const char *name);

/* Steps round the four own sessions and the imported ones. */
void session_show_next(timer_session *session, const times_database *database, int step);
void session_turn_page(timer_session *session, int step);

/* Follows a database that has changed or been replaced. */
void session_refresh(timer_session *session, const times_database *database);

/* The solve with this `order`, or NULL. */
const solve_record *session_solve(const timer_session *session, uint32_t order);

/* The one that Undo would bring back, or NULL. */
const solve_record *session_last_deleted(const timer_session *session);

/* An id of 0 chooses none. */
void session_choose(timer_session *session, uint64_t id);

/* Also turns to its page. Solves are in the order of their dates, so a new one may be on any. */
void session_reveal(timer_session *session, uint64_t id);

/* Its place among the solves, or their count if it is not there. */
size_t session_index_of(const timer_session *session, uint64_t id);

#endif
