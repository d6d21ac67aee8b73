/* The session on show, and the solve of it that is chosen. Its figures are kept until it changes,
 * so that a frame costs the same however many solves there are. */
#ifndef VIEWER_GAME_PLACES_TIMER_SESSION_H
#define VIEWER_GAME_PLACES_TIMER_SESSION_H

#include "records/times/phases.h"
#include "records/times/statistics.h"
#include "viewer/game/places/timer/session_list.h"

enum { TREND_SOLVES = 50, TREND_AVERAGE = 5, SESSION_PAGE = 12, MOST_UNDELETES = 32 };

/* The name of the choice in the log that lists the averages. An empty one stands for the usual. */
#define AVERAGES_CHOICE "averages"

typedef struct {
    const char *key, *name, *puzzle; /* as in a session_ref */
    const times_session *stored;
    size_t count;
    size_t skipped; /* of the newest solves, by the page of the list */

    average_list wanted;
    times_statistics statistics; /* as the last job gave them */
    bool has_changed;            /* since that job was asked for */
    size_t trend_count;
    times_result singles[TREND_SOLVES], averages[TREND_SOLVES]; /* of the latest, oldest first */

    solve_phases usual_phases; /* of the latest solves */

    solve_record chosen; /* its id is 0 if none is */
    int record_of;       /* it has just set the best single (1) or an average of so many, or 0 */

    solve_record deleted[MOST_UNDELETES]; /* the latest last, without their texts */
    int deleted_count;
} timer_session;

session_ref session_shown(const timer_session *session);

/* Starts afresh, unless that one is on show already. */
void session_show(timer_session *session, const times_database *database, session_ref shown);
void session_turn_page(timer_session *session, int step);

/* Follows a database that has changed or been replaced. False if the session is gone. */
bool session_refresh(timer_session *session, const times_database *database);

/* The chief record that the chosen solve has just set: "single, by 0.21" or "Ao12, by 0.05". */
short_text session_records_text(const timer_session *session);

/* The solve with this `order`, or NULL. */
const solve_record *session_solve(const timer_session *session, uint32_t order);

/* The one that Undo would bring back, or NULL. */
const solve_record *session_last_deleted(const timer_session *session);

/* An id of 0 chooses none. */
void session_choose(timer_session *session, uint64_t id);

/* Also turns to its page. Solves are in the order of their dates, so a new one may be on any. */
void session_reveal(timer_session *session, uint64_t id);

/* The same for the first that had the best time. */
void session_reveal_best(timer_session *session);

/* Chooses a newer or an older one, or if none is chosen the newest. */
void session_step(timer_session *session, int step);

/* Its place among the solves, or their count if it is not there. */
size_t session_index_of(const timer_session *session, uint64_t id);

#endif
