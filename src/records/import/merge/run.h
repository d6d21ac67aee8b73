/* A run is a stretch of equal times in a file and in a stored session. It is the same solves if it
 * is too long, or too well placed, to have come by chance. */
#ifndef RECORDS_IMPORT_MERGE_RUN_H
#define RECORDS_IMPORT_MERGE_RUN_H

#include "records/import/merge/pairing.h"

enum { SHORTEST_FREE_RUN = 4 };

typedef enum { BACK, FORWARD } run_side;
enum { NAMESAKE, LAST_PARTNERS };

/* The solves that have no partner, each linked to its neighbours among those of its session. */
typedef struct {
    solve_pairing *pairing;
    bool is_unmerged; /* the sessions are taken as they were before any rename or merge */
    uint32_t *file_links[2], *stored_links[2];
    uint64_t *by_rank; /* each stored solve: its rank in the high half, and its order in the low */
    uint32_t *session_ends[2]; /* of the stored sessions */

    /* Runs so long do not come by chance: anywhere, or from one end to another. */
    size_t free_length, bounded_length;
    double chance; /* that two times are equal */

    const file_session *session; /* that is being searched for */
    uint32_t homes[2];           /* the stored sessions that it most likely went to, or NO_SOLVE */
    uint32_t last_paired;        /* its solve that showed homes[LAST_PARTNERS] */
} run_search;

typedef struct {
    uint32_t index, order; /* its first pair */
    uint32_t last_index, last_order;
    size_t length;
    size_t equal_count;                /* of its pairs that have the same time */
    bool ends_file[2], ends_stored[2]; /* no solve is left beyond it, on each side */
} solve_run;

static inline const file_solve *run_file_solve(const run_search *search, uint32_t index) {
    return &search->pairing->file->solves[index];
}

static inline stored_solve run_stored_solve(const run_search *search, uint32_t order) {
    stored_solve stored = times_solve_at(search->pairing->database, order);
    stored.session = search->is_unmerged ? stored.origin : stored.session;
    return stored;
}

uint32_t run_next_in_file(const run_search *search, uint32_t index, run_side side);

/* The run through this pair, whose length is 0 if they differ. */
solve_run run_through(const run_search *search, uint32_t index, uint32_t order);

/* The length at which fewer than `expected` runs come by chance, from so many starts. */
size_t run_length_beyond_chance(double starts, double chance, double expected);

/* The nearest run beyond a pair, past rows that were changed, added or deleted. Few places are
 * tried, so a short one is no accident. Its length is 0 if there is none. */
solve_run run_beyond(const run_search *search, uint32_t index, uint32_t order, run_side side);

bool run_is_beyond_chance(const run_search *search, const solve_run *run);

#endif
