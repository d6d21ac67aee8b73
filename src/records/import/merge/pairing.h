/* Which solves of a file are ones that a database has had already. Ids cannot tell: a date changes
 * with the time zone, and may be missing. This is the state that the searches share, and the tests
 * of whether two solves are alike. */
#ifndef RECORDS_IMPORT_MERGE_PAIRING_H
#define RECORDS_IMPORT_MERGE_PAIRING_H

#include "records/import/times_file.h"
#include "records/times/key_map.h"

#define NO_SOLVE (KEY_MISSING - 1)

/* Stored solves go by their order, and the file's by their index. */
typedef struct {
    const times_database *database;
    const times_file *file;
    uint32_t stored_count;

    uint32_t *partners; /* of the file's solves, or NO_SOLVE */
    bool *is_taken;     /* of the stored ones */
    size_t pair_count;
    size_t lone_count; /* pairs beside an edit that have only one equal time to show */
    uint64_t *stored_scrambles, *file_scrambles; /* their keys, or 0 for none */

    key_map chains;  /* from a key to the first stored solve that has it */
    uint32_t *links; /* to the next */
} solve_pairing;

/* False if there is no memory. Free it either way. */
bool pairing_start(solve_pairing *pairing, const times_database *database, const times_file *file);
void pairing_free(solve_pairing *pairing);

/* Frees what only the searches need. The partners stay. */
void pairing_finish(solve_pairing *pairing);

void pairing_join(solve_pairing *pairing, size_t index, uint32_t order);
bool pairing_is_complete(const solve_pairing *pairing);

/* First of all: a session that is its namesake solve for solve, as in our own export. The searches
 * might pair its equal times crosswise. */
void pairing_join_copies(solve_pairing *pairing);

/* ---- Finding stored solves by a key ---- */

enum { MOST_CANDIDATES = 64 }; /* so that a search stays linear, however alike the solves are */

/* Puts the solve before the others of its key. False if there is no memory. */
bool pairing_file_under(solve_pairing *pairing, uint64_t key, uint32_t order);

/* Gives the first ones of the key that are not taken, and how many those are. */
size_t pairing_candidates(solve_pairing *pairing, uint64_t key, uint32_t found[MOST_CANDIDATES]);

/* ---- Likeness ---- */

/* In hundredths, because some exports drop the last digit. The file that a solve came from still
 * has the time from before a correction. */
static inline uint32_t pairing_time_of(const solve_record *solve) {
    return (solve->has_own_time ? solve->given_ms : solve->ms) / 10;
}

/* Some timers forget a DNF's time. */
static inline bool pairing_is_timeless(const solve_record *solve) {
    return solve->penalty == PENALTY_DNF && solve->ms == 0;
}

/* Whether the times are one, or differ only by how a penalty is written. */
bool pairing_times_agree(const solve_record *one, const solve_record *other);

/* Whether the dates are one, or either is missing, or they differ as those of two time zones do.
 * `shift` gets that difference. */
bool pairing_dates_agree(const file_solve *solve, const solve_record *stored, int64_t *shift);

/* How much later the session's local dates are now than when it was imported before. */
int64_t pairing_zone_shift(const solve_pairing *pairing, const file_session *session);

/* Without what 1.0 took for a part of it: a penalty before it, "NaN" or an average. */
const char *pairing_plain_scramble(const char *scramble);

/* The id of a solve that is imported after the one with `last_id`. `tries` counts the ids that were
 * taken. A solve with no date and no scramble has only its time, so its id also depends on the one
 * before. The first has a `last_id` of 0 and depends on the session, which shows later where each
 * import began. */
uint64_t pairing_new_id(const solve_record *solve, const char *session, uint64_t last_id,
                        uint32_t tries);

bool pairing_began_an_import(const solve_pairing *pairing, uint32_t order);

#endif
