#include "records/import/merge/pair_strays.h"

/* More solves in a row that have no partner are no edit, but another file's or new. */
enum { MOST_STRAYS = 4 };

static uint64_t key_of_stray(const solve_record *solve, uint64_t scramble, uint32_t session) {
    const uint64_t time = (uint64_t)pairing_time_of(solve) << 1 | (solve->date != 0);
    return key_of_number(time << 32 | session, scramble);
}

/* Corrected rows come before a file's new ones, so they are the first that an import adds. */
static bool is_near_a_start(const solve_pairing *pairing, uint32_t last) {
    bool is_near = false;
    for (uint32_t back = 0; !is_near && back < MOST_STRAYS && back <= last; back++) {
        is_near = pairing_began_an_import(pairing, last - back);
    }
    return is_near;
}

/* Files the few solves of an import that are left before its paired ones. */
static bool file_strays(solve_pairing *pairing) {
    bool has_memory = true;
    for (uint32_t first = 0, end = 0; has_memory && first < pairing->stored_count; first = end) {
        end = first + 1;
        if (pairing->is_taken[first]) {
            continue;
        }
        while (end < pairing->stored_count && !pairing->is_taken[end] &&
               !pairing_began_an_import(pairing, end)) {
            end++;
        }
        const bool are_strays = end - first <= MOST_STRAYS && is_near_a_start(pairing, end - 1);
        for (uint32_t order = first; has_memory && are_strays && order < end; order++) {
            const stored_solve stored = times_solve_at(pairing->database, order);
            has_memory = pairing_file_under(
                pairing,
                key_of_stray(stored.solve, pairing->stored_scrambles[order], stored.session),
                order);
        }
    }
    return has_memory;
}

static void pair_stray(solve_pairing *pairing, size_t index, uint32_t session) {
    const file_solve *solve = &pairing->file->solves[index];
    uint32_t candidates[MOST_CANDIDATES];
    const size_t count = pairing_candidates(
        pairing, key_of_stray(&solve->record, pairing->file_scrambles[index], session), candidates);
    for (size_t i = 0; i < count; i++) {
        if (pairing_dates_agree(solve, times_solve_at(pairing->database, candidates[i]).solve,
                                &(int64_t){0})) {
            pairing_join(pairing, index, candidates[i]);
            pairing->lone_count++;
            return;
        }
    }
}

/* The solves after a session's last paired one are where new ones stand, and are left alone. */
bool pair_strays(solve_pairing *pairing) {
    if (pairing->pair_count == 0 || pairing_is_complete(pairing)) {
        return true;
    }
    const times_file *file = pairing->file;
    const bool has_memory = file_strays(pairing);
    for (size_t i = 0, first = 0; has_memory && i < file->count; i++) {
        first = i == file->sessions[file->solves[i].session].first ? i : first;
        if (pairing->partners[i] != NO_SOLVE) {
            const uint32_t session =
                times_solve_at(pairing->database, pairing->partners[i]).session;
            for (size_t index = first; index < i && i - first <= MOST_STRAYS; index++) {
                pair_stray(pairing, index, session);
            }
            first = i + 1;
        }
    }
    key_map_free(&pairing->chains);
    return has_memory;
}
