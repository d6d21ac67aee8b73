#include "viewer/game/modes/timer/sheet.h"

#include "core/base/array.h"
#include "viewer/game/game.h"

#include <string.h>

enum { OWN_SESSIONS = 4 };

/* ---- The figures ---- */

/* From the newest, as those are the ones that people click on. */
static const solve_record *find(const timer_sheet *sheet, uint32_t order) {
    for (size_t i = sheet->session != NULL ? sheet->session->count : 0; i > 0; i--) {
        if (sheet->session->solves[i - 1].order == order) {
            return &sheet->session->solves[i - 1];
        }
    }
    return NULL;
}

static void plot_trend(timer_sheet *sheet, const solve_record *solves, size_t count) {
    times_result averages[TREND_SOLVES + TREND_AVERAGE];
    const size_t averaged = count < COUNT_OF(averages) ? count : COUNT_OF(averages);
    sheet->trend_count = count < TREND_SOLVES ? count : TREND_SOLVES;
    if (count > 0) {
        times_rolling_average(solves + count - averaged, averaged, TREND_AVERAGE, averages);
    }
    for (size_t i = 0; i < sheet->trend_count; i++) {
        const size_t back = sheet->trend_count - i;
        sheet->singles[i] = solve_result(&solves[count - back]);
        sheet->averages[i] = averages[averaged - back];
    }
}

static void work_out(game_state *game) {
    timer_sheet *sheet = &game->timer.sheet;
    sheet->session = times_session_named(game->timer.ledger.book, sheet->name);
    const size_t count = sheet->session != NULL ? sheet->session->count : 0;
    const solve_record *solves = count > 0 ? sheet->session->solves : NULL;
    sheet->statistics = times_statistics_of(solves, count);
    plot_trend(sheet, solves, count);
    sheet->skipped = sheet->skipped < count ? sheet->skipped : 0;
    const solve_record *chosen = sheet->chosen.id != 0 ? find(sheet, sheet->chosen.order) : NULL;
    if (chosen != NULL) {
        sheet->chosen = *chosen;
    } else {
        sheet_choose_none(game);
    }
}

void sheet_catch_up(game_state *game) {
    ledger_catch_up(game);
    work_out(game);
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

void sheet_show(game_state *game, const char *name) {
    timer_sheet *sheet = &game->timer.sheet;
    if (sheet->name == NULL || strcmp(sheet->name, name) != 0) {
        *sheet = (timer_sheet){.name = name, .imported = !is_own(name)};
        work_out(game);
    }
}

/* The own sessions, and then the book's, among which those may stand again. */
static const char *name_at(const times_book *book, size_t number) {
    return number < OWN_SESSIONS ? own_name(number)
                                 : times_session_at(book, number - OWN_SESSIONS)->name;
}

static bool is_worth_a_stop(const times_book *book, size_t number) {
    return number < OWN_SESSIONS || (times_session_at(book, number - OWN_SESSIONS)->count > 0 &&
                                     !is_own(name_at(book, number)));
}

void sheet_show_next(game_state *game, int step) {
    const times_book *book = game->timer.ledger.book;
    const size_t last = OWN_SESSIONS - 1 + times_session_count(book);
    size_t number = 0;
    while (number < last && strcmp(name_at(book, number), game->timer.sheet.name) != 0) {
        number++;
    }
    do {
        if (step > 0) {
            number = number < last ? number + 1 : 0;
        } else {
            number = number > 0 ? number - 1 : last;
        }
    } while (!is_worth_a_stop(book, number));
    sheet_show(game, name_at(book, number));
}

void sheet_turn_page(timer_sheet *sheet, int step) {
    if (step > 0 && sheet->skipped + SHEET_PAGE < sheet->statistics.count) {
        sheet->skipped += SHEET_PAGE;
    } else if (step < 0 && sheet->skipped >= SHEET_PAGE) {
        sheet->skipped -= SHEET_PAGE;
    }
}

/* ---- Solves ---- */

void sheet_choose(game_state *game, uint32_t order) {
    timer_sheet *sheet = &game->timer.sheet;
    const solve_record *solve = find(sheet, order);
    if (solve != NULL && solve->id != sheet->chosen.id) {
        sheet->chosen = *solve;
        sheet->record_of = 0;
        review_start(game);
    }
}

void sheet_choose_none(game_state *game) {
    game->timer.sheet.chosen = (solve_record){0};
    game->timer.sheet.record_of = 0;
    review_stop(&game->timer.review);
}

/* A first result beats nothing, so it is no record. */
static bool beats(times_result result, times_result best) {
    return result < best && best < RESULT_DNF;
}

static int record_set(const times_statistics *before, const times_statistics *after) {
    int of = 0;
    for (int i = 0; i < AVERAGE_KINDS; i++) {
        of = beats(after->averages[i].best, before->averages[i].best) ? after->averages[i].of : of;
    }
    return beats(after->best, before->best) ? 1 : of;
}

void sheet_add(game_state *game, int size, bool on_screen, solve_record solve) {
    timer_sheet *sheet = &game->timer.sheet;
    sheet_show(game, times_own_session(size, on_screen));
    sheet_catch_up(game);
    const times_statistics before = sheet->statistics;
    solve.date = game->host.date();
    if (ledger_change(game, times_new_solve(game->timer.ledger.book, size, on_screen, solve))) {
        sheet->skipped = 0;
        sheet->deleted_count = 0;
        work_out(game);
        sheet_choose(game, sheet->session->solves[sheet->session->count - 1].order);
        sheet->record_of = record_set(&before, &sheet->statistics);
    }
}

static bool edit(game_state *game, times_change_kind kind, solve_record solve) {
    ledger_catch_up(game);
    const bool changed = ledger_change(game, (times_change){.kind = kind, .solve = solve});
    game->timer.sheet.record_of = 0;
    work_out(game);
    return changed;
}

void sheet_penalise(game_state *game, uint32_t order, solve_penalty penalty) {
    const solve_record *solve = find(&game->timer.sheet, order);
    if (solve != NULL && solve->penalty != penalty) {
        edit(game, TIMES_PENALTY, (solve_record){.id = solve->id, .penalty = penalty});
    }
}

void sheet_delete(game_state *game, uint32_t order) {
    timer_sheet *sheet = &game->timer.sheet;
    const solve_record *found = find(sheet, order);
    const solve_record solve = found != NULL ? *found : (solve_record){0};
    if (found == NULL || !edit(game, TIMES_DELETE, solve)) {
        return;
    }
    if (sheet->deleted_count == MOST_UNDELETES) {
        memmove(sheet->deleted, sheet->deleted + 1, (size_t)--sheet->deleted_count * sizeof solve);
    }
    sheet->deleted[sheet->deleted_count++] = solve;
    sheet->deleted_at = game->history.revision;
}

void sheet_undelete(game_state *game) {
    timer_sheet *sheet = &game->timer.sheet;
    if (sheet->deleted_count > 0 &&
        edit(game, TIMES_RESTORE, sheet->deleted[sheet->deleted_count - 1])) {
        sheet_choose(game, sheet->deleted[--sheet->deleted_count].order);
    }
}
