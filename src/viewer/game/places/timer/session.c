#include "viewer/game/places/timer/session.h"

#include "core/base/array.h"

#include <string.h>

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

void session_reveal_best(timer_session *session) {
    for (size_t i = 0; i < session->count; i++) {
        if (times_solve_result(&session->stored->solves[i]) == session->statistics.best) {
            session_reveal(session, session->stored->solves[i].id);
            return;
        }
    }
}

void session_step(timer_session *session, int step) {
    const size_t index =
        session->chosen.id != 0 ? session_index_of(session, session->chosen.id) : session->count;
    const size_t next = step > 0 && index < session->count ? index + 1 : index - 1;
    if (next < session->count) {
        session_reveal(session, session->stored->solves[next].id);
    }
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

session_ref session_shown(const timer_session *session) {
    return (session_ref){session->key, session->name, session->puzzle, session->stored};
}

static average_list wanted_averages(const times_database *database) {
    const char *chosen = times_choice(database, AVERAGES_CHOICE);
    average_list averages = {0};
    if (chosen == NULL || averages_read(chosen, &averages, NULL) != RUBIK_OK ||
        averages.count == 0) {
        return averages_usual();
    }
    averages_sort(&averages);
    return averages;
}

static void follow(timer_session *session, const times_database *database, session_ref shown) {
    session->key = shown.key;
    session->name = shown.name;
    session->puzzle = shown.puzzle;
    session->stored = shown.stored;
    session->count = shown.stored != NULL ? shown.stored->count : 0;
    session->wanted = wanted_averages(database);
    session->has_changed = true;
    plot_trend(session);
    session->usual_phases =
        phases_usual(shown.stored != NULL ? shown.stored->solves : NULL, session->count);
    session->skipped = session->skipped < session->count ? session->skipped : 0;
    session_choose(session, session->chosen.id);
}

void session_show(timer_session *session, const times_database *database, session_ref shown) {
    if (!session_ref_equal(session_shown(session), shown) || session->stored != shown.stored) {
        const average_list wanted = wanted_averages(database);
        *session = (timer_session){.statistics = times_statistics_for(NULL, 0, &wanted)};
        follow(session, database, shown);
    }
}

bool session_refresh(timer_session *session, const times_database *database) {
    const session_ref shown = session_ref_keyed(database, session->key);
    if (session_ref_equal(session_shown(session), shown)) {
        follow(session, database, shown);
    } else if (shown.key != NULL) { /* it has been merged into that one */
        session_show(session, database, shown);
    }
    return shown.key != NULL;
}

/* A solve that others follow, by a clock that was wrong, can only be the best single. */
short_text session_records_text(const timer_session *session) {
    const times_statistics *all = &session->statistics;
    if (session_index_of(session, session->chosen.id) + 1 != session->count) {
        return short_text_of("%s", times_solve_text(&session->chosen).text);
    }
    short_text name = {"single"};
    times_result gain = session->record_of == 1 ? all->earlier_best - all->best : 0;
    for (int i = 0; i < all->average_count && session->record_of != 1; i++) {
        const times_average *average = &all->averages[i];
        if (times_result_beats(average->best, average->earlier_best)) {
            name = short_text_capital(averages_name(average->kind).text);
            gain = average->earlier_best - average->best;
        }
    }
    return short_text_of("%s, by %s", name.text, times_result_text(gain).text);
}

void session_turn_page(timer_session *session, int step) {
    if (step > 0 && session->skipped + SESSION_PAGE < session->count) {
        session->skipped += SESSION_PAGE;
    } else if (step < 0 && session->skipped >= SESSION_PAGE) {
        session->skipped -= SESSION_PAGE;
    }
}
