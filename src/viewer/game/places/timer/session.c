#include "viewer/game/places/timer/session.h"

#include "core/base/array.h"

#include <string.h>

enum { OWN_SESSIONS = 4 };

/* ---- Solves ---- */

/* From the newest, as those are the ones that people click on. An `id` of 0 goes by the order. */
static const solve_record *find(const timer_session *session, uint64_t id, uint32_t order) {
    for (size_t i = session->count; i > 0; i--) {
        const solve_record *solve = &session->stored->solves[i - 1];
        if (id != 0 ? solve->id == id : solve->order == order) {
            return solve;
        }
    }
    return NULL;
}

const solve_record *session_solve(const timer_session *session, uint32_t order) {
    return find(session, 0, order);
}

const solve_record *session_last_deleted(const timer_session *session) {
    return session->deleted_count > 0 ? &session->deleted[session->deleted_count - 1] : NULL;
}

void session_choose(timer_session *session, uint64_t id) {
    const solve_record *solve = id != 0 ? find(session, id, 0) : NULL;
    session->record_of = solve != NULL && id == session->chosen.id ? session->record_of : 0;
    session->chosen = solve != NULL ? *solve : (solve_record){0};
}

size_t session_index_of(const timer_session *session, uint64_t id) {
    const solve_record *solve = find(session, id, 0);
    return solve != NULL ? (size_t)(solve - session->stored->solves) : session->count;
}

void session_reveal(timer_session *session, uint64_t id) {
    const size_t index = session_index_of(session, id);
    if (index < session->count) {
        session->skipped = (session->count - 1 - index) / SESSION_PAGE * SESSION_PAGE;
    }
    session_choose(session, id);
}

static void plot_trend(timer_session *session) {
    times_result singles[TREND_SOLVES + TREND_AVERAGE];
    times_result averages[COUNT_OF(singles)];
    const size_t count = session->count < COUNT_OF(singles) ? session->count : COUNT_OF(singles);
    for (size_t i = 0; i < count; i++) {
        singles[i] = times_solve_result(&session->stored->solves[session->count - count + i]);
    }
    times_rolling_average(singles, count, TREND_AVERAGE, averages);
    const size_t shown = session->trend_count = count < TREND_SOLVES ? count : TREND_SOLVES;
    memcpy(session->singles, singles + count - shown, shown * sizeof *singles);
    memcpy(session->averages, averages + count - shown, shown * sizeof *averages);
}

/* ---- Sessions ---- */

static const char *own_name(size_t number) {
    return times_own_session(number % 2 == 0 ? 3 : 2, number < 2);
}

static bool is_own(const char *name) {
    bool own = false;
    for (size_t number = 0; number < OWN_SESSIONS; number++) {
        own |= strcmp(name, own_name(number)) == 0;
    }
    return own;
}

static timer_session session_named(const char *name) {
    return (timer_session){
        .name = name, .imported = !is_own(name), .statistics = times_statistics_of(NULL, 0)};
}

void session_refresh(timer_session *session, const times_database *database) {
    if (session->imported && times_session_named(database, session->name) == NULL) {
        *session = session_named(own_name(0)); /* somebody has replaced the log */
    }
    session->stored = times_session_named(database, session->name);
    session->name = session->imported ? session->stored->name : session->name;
    session->count = session->stored != NULL ? session->stored->count : 0;
    session->has_changed = true;
    plot_trend(session);
    session->skipped = session->skipped < session->count ? session->skipped : 0;
    session_choose(session, session->chosen.id);
}

void session_show(timer_session *session, const times_database *database, const char *name) {
    if (session->name == NULL || strcmp(session->name, name) != 0) {
        *session = session_named(name);
        session_refresh(session, database);
    }
}

/* The own sessions, and then the database's, among which those may stand again. */
static const char *name_at(const times_database *database, size_t number) {
    return number < OWN_SESSIONS ? own_name(number)
                                 : times_session_at(database, number - OWN_SESSIONS)->name;
}

static bool is_listed(const times_database *database, size_t number) {
    return number < OWN_SESSIONS || (times_session_at(database, number - OWN_SESSIONS)->count > 0 &&
                                     !is_own(name_at(database, number)));
}

void session_show_next(timer_session *session, const times_database *database, int step) {
    const size_t count = OWN_SESSIONS + times_session_count(database);
    size_t number = 0;
    while (number < count - 1 && strcmp(name_at(database, number), session->name) != 0) {
        number++;
    }
    do {
        number = (number + (step > 0 ? 1 : count - 1)) % count;
    } while (!is_listed(database, number));
    session_show(session, database, name_at(database, number));
}

void session_turn_page(timer_session *session, int step) {
    if (step > 0 && session->skipped + SESSION_PAGE < session->count) {
        session->skipped += SESSION_PAGE;
    } else if (step < 0 && session->skipped >= SESSION_PAGE) {
        session->skipped -= SESSION_PAGE;
    }
}
