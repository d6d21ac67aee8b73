#include "records/import/merge/pairing.h"

#include "records/import/written_date.h"
#include "records/times/written_time.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_ID_TRIES = 8,
    MINUTE = 60,
    HOUR = 60 * MINUTE,
    ZONE_STEP = 15 * MINUTE,
    WESTMOST_ZONE = -12 * HOUR,
    EASTMOST_ZONE = 14 * HOUR
};

const char *pairing_plain_scramble(const char *scramble) {
    text_cursor text = cursor_trimmed(cursor_of(scramble));
    written_time_take_penalty(&text, &(written_time){0});
    cursor_skip_spaces(&text);
    const bool is_none = cursor_is_word(text, "NaN") || cursor_is_word(text, "null") ||
                         written_time_read(text, UNIT_UNSAID, &(written_time){0});
    return is_none ? "" : text.at;
}

/* Exports differ in where they break a long scramble. This is the FNV-1a hash. */
static uint64_t key_of_scramble(const char *scramble) {
    uint64_t key = 0;
    for (text_cursor rest = cursor_of(pairing_plain_scramble(scramble)); !cursor_at_end(rest);) {
        const uint32_t character = cursor_next(&rest);
        const bool is_space =
            character <= ' ' || (character >= 0x80 && unicode_is_space(character));
        key = is_space ? key : (key ^ character) * UINT64_C(0x100000001b3);
    }
    return key;
}

bool pairing_start(solve_pairing *pairing, const times_database *database, const times_file *file) {
    const size_t stored = times_solve_count(database);
    *pairing = (solve_pairing){.database = database,
                               .file = file,
                               .stored_count = (uint32_t)stored,
                               .partners = calloc(file->count + 1, sizeof(uint32_t)),
                               .is_taken = calloc(stored + 1, sizeof(bool)),
                               .stored_scrambles = calloc(stored + 1, sizeof(uint64_t)),
                               .file_scrambles = calloc(file->count + 1, sizeof(uint64_t)),
                               .links = calloc(stored + 1, sizeof(uint32_t))};
    if (pairing->partners == NULL || pairing->is_taken == NULL || pairing->links == NULL ||
        pairing->stored_scrambles == NULL || pairing->file_scrambles == NULL) {
        return false;
    }
    for (size_t i = 0; i < file->count; i++) {
        pairing->partners[i] = NO_SOLVE;
    }
    for (size_t i = 0; stored > 0 && i < file->count; i++) {
        pairing->file_scrambles[i] = key_of_scramble(file->solves[i].record.scramble);
    }
    for (uint32_t order = 0; order < stored; order++) {
        pairing->stored_scrambles[order] =
            key_of_scramble(times_solve_at(database, order).solve->scramble);
    }
    return true;
}

void pairing_finish(solve_pairing *pairing) {
    free(pairing->is_taken);
    free(pairing->stored_scrambles);
    free(pairing->file_scrambles);
    free(pairing->links);
    key_map_free(&pairing->chains);
    *pairing = (solve_pairing){.database = pairing->database,
                               .file = pairing->file,
                               .partners = pairing->partners,
                               .lone_count = pairing->lone_count};
}

void pairing_free(solve_pairing *pairing) {
    pairing_finish(pairing);
    free(pairing->partners);
}

void pairing_join(solve_pairing *pairing, size_t index, uint32_t order) {
    pairing->partners[index] = order;
    pairing->is_taken[order] = true;
    pairing->pair_count++;
}

bool pairing_is_complete(const solve_pairing *pairing) {
    return pairing->pair_count == pairing->file->count ||
           pairing->pair_count == pairing->stored_count;
}

static bool is_copy(const solve_pairing *pairing, size_t index, const solve_record *stored) {
    const solve_record *solve = &pairing->file->solves[index].record;
    return !pairing->is_taken[stored->order] && solve->ms == stored->ms &&
           (solve->date == stored->date || solve->date == 0) &&
           pairing->file_scrambles[index] == pairing->stored_scrambles[stored->order];
}

void pairing_join_copies(solve_pairing *pairing) {
    for (size_t i = 0; i < pairing->file->session_count; i++) {
        const file_session *session = &pairing->file->sessions[i];
        const times_session *stored = times_session_named(pairing->database, session->name);
        if (stored == NULL && i < times_session_count(pairing->database)) {
            stored = times_session_at(pairing->database, i); /* an empty name does not travel */
        }
        bool are_copies = stored != NULL && stored->count == session->count;
        for (size_t place = 0; are_copies && place < session->count; place++) {
            are_copies = is_copy(pairing, session->first + place, &stored->solves[place]);
        }
        for (size_t place = 0; are_copies && place < session->count; place++) {
            pairing_join(pairing, session->first + place, stored->solves[place].order);
        }
    }
}

bool pairing_file_under(solve_pairing *pairing, uint64_t key, uint32_t order) {
    const uint32_t first = key_map_get(&pairing->chains, key);
    pairing->links[order] = first != KEY_MISSING ? first : NO_SOLVE;
    return key_map_set(&pairing->chains, key, order);
}

size_t pairing_candidates(solve_pairing *pairing, uint64_t key, uint32_t found[MOST_CANDIDATES]) {
    uint32_t first = key_map_get(&pairing->chains, key);
    if (first == KEY_MISSING) {
        return 0;
    }
    size_t count = 0;
    for (uint32_t *link = &first; *link != NO_SOLVE && count < MOST_CANDIDATES;) {
        if (pairing->is_taken[*link]) {
            *link = pairing->links[*link]; /* so it is passed only once */
        } else {
            found[count++] = *link;
            link = &pairing->links[*link];
        }
    }
    key_map_set(&pairing->chains, key, first);
    return count;
}

static uint32_t time_with_penalty(const solve_record *solve) {
    return (solve->ms + (solve->penalty == PENALTY_PLUS_TWO ? PLUS_TWO_MS : 0)) / 10;
}

bool pairing_times_agree(const solve_record *one, const solve_record *other) {
    return pairing_time_of(one) == pairing_time_of(other) || one->ms / 10 == other->ms / 10 ||
           pairing_is_timeless(one) || pairing_is_timeless(other) ||
           time_with_penalty(one) == time_with_penalty(other);
}

bool pairing_dates_agree(const file_solve *solve, const solve_record *stored, int64_t *shift) {
    const int64_t date = solve->record.date;
    *shift = 0;
    if (date == 0 || stored->date == 0) {
        return true;
    }
    /* A spreadsheet may have dropped the seconds. */
    const int64_t unit = date % MINUTE == 0 || stored->date % MINUTE == 0 ? MINUTE : 1;
    *shift = (date / unit - stored->date / unit) * unit;
    if (*shift % ZONE_STEP != 0 || llabs(*shift) > EASTMOST_ZONE - WESTMOST_ZONE) {
        return false;
    }
    const int64_t other_zone = solve->zone + *shift;
    return *shift == 0 || (solve->traits & DATE_IS_LOCAL
                               ? other_zone >= WESTMOST_ZONE && other_zone <= EASTMOST_ZONE
                               : llabs(*shift) <= EASTMOST_ZONE);
}

uint64_t pairing_new_id(const solve_record *solve, const char *session, uint64_t last_id,
                        uint32_t tries) {
    if (tries == 0 && last_id != 0 && (solve->date != 0 || solve->scramble[0] != '\0')) {
        return times_solve_id(solve, 0);
    }
    last_id = last_id != 0 ? last_id : times_solve_id(&(solve_record){.scramble = session}, 0);
    return times_solve_id(solve, (uint32_t)last_id + tries);
}

bool pairing_began_an_import(const solve_pairing *pairing, uint32_t order) {
    const uint32_t session = times_solve_at(pairing->database, order).origin;
    const char *key = times_session_at(pairing->database, session)->key;
    const solve_record *solve = times_solve_at(pairing->database, order).solve;
    bool began = false;
    for (uint32_t tries = 0; !began && tries < MOST_ID_TRIES; tries++) {
        began = pairing_new_id(solve, key, 0, tries) == solve->id;
    }
    return began;
}

int64_t pairing_zone_shift(const solve_pairing *pairing, const file_session *session) {
    for (size_t i = session->first + session->count; i-- > session->first;) {
        const file_solve *solve = &pairing->file->solves[i];
        int64_t shift = 0;
        if (pairing->partners[i] != NO_SOLVE && (solve->traits & DATE_IS_LOCAL)) {
            const stored_solve stored = times_solve_at(pairing->database, pairing->partners[i]);
            return pairing_dates_agree(solve, stored.solve, &shift) ? shift : 0;
        }
    }
    return 0;
}
