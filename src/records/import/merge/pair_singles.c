#include "records/import/merge/pair_singles.h"

#include "records/import/written_date.h"

#include <stdlib.h>

/* What two solves must share, from the surest to the least sure. */
typedef enum { BY_EVERYTHING, BY_DATE, BY_SCRAMBLE, DESPITE_TIME } search_kind;

/* 0 for a solve that this search cannot find. */
static uint64_t key_for(search_kind kind, const solve_record *solve, uint64_t scramble,
                        int64_t shift) {
    if (kind == BY_SCRAMBLE) {
        return scramble;
    }
    const uint64_t time = kind == BY_EVERYTHING ? pairing_time_of(solve) : 0;
    return solve->date != 0 ? key_of_number((uint64_t)(solve->date - shift), scramble + time) : 0;
}

static bool is_same_by_scramble(const file_solve *solve, const solve_record *stored) {
    const solve_record *record = &solve->record;
    int64_t shift = 0;
    if (!pairing_dates_agree(solve, stored, &shift) ||
        (shift != 0 && !(solve->traits & DATE_IS_LOCAL))) {
        return false;
    }
    /* Some exports round, and some add a +2 without a word. */
    const int64_t apart = llabs((int64_t)record->ms - stored->ms);
    const bool both_dated = record->date != 0 && stored->date != 0;
    /* 1.0 read milliseconds as seconds, with any +2 in them. */
    const uint64_t misread = (uint64_t)record->ms * 1000;
    const bool was_misread =
        stored->ms == misread || (record->penalty == PENALTY_PLUS_TWO &&
                                  stored->ms == misread + UINT64_C(1000) * PLUS_TWO_MS);
    return pairing_times_agree(record, stored) || was_misread ||
           (both_dated && (apart < 10 || llabs(apart - PLUS_TWO_MS) < 10));
}

/* Of several that may be the solve, one with its very time is best, and then one not deleted. */
static uint32_t find_partner(solve_pairing *pairing, search_kind kind, size_t index,
                             int64_t shift) {
    const file_solve *solve = &pairing->file->solves[index];
    const uint64_t key = key_for(kind, &solve->record, pairing->file_scrambles[index], shift);
    uint32_t candidates[MOST_CANDIDATES];
    const size_t count = key != 0 ? pairing_candidates(pairing, key, candidates) : 0;
    enum { NOT_DELETED = 1, SAME_TIME = 2 };
    uint32_t best = NO_SOLVE;
    int best_fit = -1;
    for (size_t i = 0; i < count && best_fit < SAME_TIME + NOT_DELETED; i++) {
        const stored_solve stored = times_solve_at(pairing->database, candidates[i]);
        const int fit =
            (stored.is_deleted ? 0 : NOT_DELETED) +
            (pairing_time_of(stored.solve) == pairing_time_of(&solve->record) ? SAME_TIME : 0);
        if (fit > best_fit &&
            (kind == BY_SCRAMBLE ? is_same_by_scramble(solve, stored.solve)
                                 : pairing_times_agree(&solve->record, stored.solve))) {
            best = candidates[i];
            best_fit = fit;
        }
    }
    return best;
}

/* A time is replaced only in a session that the file continues, since another cuber's file may have
 * the same dates. One that was deleted here, perhaps for being wrong, is not replaced. */
static uint32_t find_corrected(solve_pairing *pairing, size_t index, int64_t shift) {
    const times_file *file = pairing->file;
    const file_solve *solve = &file->solves[index];
    const uint64_t scramble = pairing->file_scrambles[index];
    const uint64_t key = key_for(DESPITE_TIME, &solve->record, scramble, shift);
    uint32_t candidates[MOST_CANDIDATES];
    if (key == 0 || pairing_candidates(pairing, key, candidates) != 1) {
        return NO_SOLVE;
    }
    const stored_solve stored = times_solve_at(pairing->database, candidates[0]);
    const file_session *session = &file->sessions[solve->session];
    /* A file that starts within a minute may lack that minute's earlier solve. */
    const bool is_exact = solve->record.date % 60 != 0;
    const bool may_lead = (is_exact || scramble != 0) && session->count > 1;
    const size_t beside = index > session->first ? index - 1 : index + may_lead;
    const bool is_continued =
        pairing->partners[beside] != NO_SOLVE
            ? times_solve_at(pairing->database, pairing->partners[beside]).session == stored.session
            : is_exact && scramble != 0 &&
                  times_session_index(pairing->database, session->name) == stored.session;
    return is_continued && !stored.is_deleted ? candidates[0] : NO_SOLVE;
}

static uint64_t key_in_file(const solve_pairing *pairing, search_kind kind, size_t index) {
    return key_for(kind, &pairing->file->solves[index].record, pairing->file_scrambles[index], 0);
}

/* Sets 1 for a key that the file has once, and 2 for any other. */
static bool count_keys(const solve_pairing *pairing, search_kind kind, key_map *counts) {
    bool has_memory = true;
    for (size_t i = 0; has_memory && i < pairing->file->count; i++) {
        const uint64_t key = key_in_file(pairing, kind, i);
        has_memory = key_map_set(counts, key, key_map_get(counts, key) == KEY_MISSING ? 1 : 2);
    }
    return has_memory;
}

/* Many solves of one day have the same time, and so have many of one drill. */
static bool is_distinct(const solve_pairing *pairing, search_kind kind, size_t index,
                        const key_map *counts) {
    if (kind >= BY_SCRAMBLE && key_map_get(counts, key_in_file(pairing, kind, index)) != 1) {
        return false;
    }
    return kind == BY_SCRAMBLE || !(pairing->file->solves[index].traits & DATE_IS_DAY) ||
           (kind != BY_DATE && pairing->file_scrambles[index] != 0);
}

static bool search(solve_pairing *pairing, search_kind kind) {
    key_map counts = {0};
    bool has_memory = kind < BY_SCRAMBLE || count_keys(pairing, kind, &counts);
    for (uint32_t order = pairing->stored_count; has_memory && order-- > 0;) {
        const solve_record *stored = times_solve_at(pairing->database, order).solve;
        const uint64_t key = pairing->is_taken[order]
                                 ? 0
                                 : key_for(kind, stored, pairing->stored_scrambles[order], 0);
        has_memory = key == 0 || pairing_file_under(pairing, key, order);
    }
    int64_t shift = 0;
    for (size_t i = 0; has_memory && i < pairing->file->count; i++) {
        const file_session *session = &pairing->file->sessions[pairing->file->solves[i].session];
        shift = i == session->first ? pairing_zone_shift(pairing, session) : shift;
        if (pairing->partners[i] != NO_SOLVE || !is_distinct(pairing, kind, i, &counts)) {
            continue;
        }
        const uint32_t order = kind == DESPITE_TIME ? find_corrected(pairing, i, shift)
                                                    : find_partner(pairing, kind, i, shift);
        if (order != NO_SOLVE) {
            pairing_join(pairing, i, order);
        }
    }
    key_map_free(&counts);
    key_map_free(&pairing->chains);
    return has_memory;
}

bool pair_singles(solve_pairing *pairing) {
    bool has_memory = true;
    for (int kind = 0; has_memory && kind <= BY_SCRAMBLE && !pairing_is_complete(pairing); kind++) {
        has_memory = search(pairing, (search_kind)kind);
    }
    return has_memory;
}

bool pair_corrected_singles(solve_pairing *pairing) {
    return pairing_is_complete(pairing) || search(pairing, DESPITE_TIME);
}

bool pair_shifted_singles(solve_pairing *pairing) {
    bool is_shifted = false;
    for (size_t i = 0; i < pairing->file->session_count; i++) {
        is_shifted |= pairing_zone_shift(pairing, &pairing->file->sessions[i]) != 0;
    }
    return !is_shifted || pair_singles(pairing);
}
