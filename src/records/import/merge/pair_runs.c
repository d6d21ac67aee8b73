#include "records/import/merge/pair_runs.h"

#include "records/import/merge/run.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_ROUNDS = 6,    /* each closes the gaps that the last one left */
    USUAL_SPREAD = 300, /* two of a cuber's times are equal about once in so many */
    MOST_LOOKED_BACK = 4096
};

/* Our own export lacks the deleted solves, and 1.0 added a file's even with the newest first. */
typedef enum { AS_ADDED, WITHOUT_DELETED, AS_WRITTEN } run_listing;

/* ---- One session ---- */

/* Replaces `best` by the run through this pair, if that is a longer one. */
static void try_pair(const run_search *search, uint32_t index, uint32_t order, solve_run *best) {
    if (order == NO_SOLVE || search->pairing->is_taken[order] ||
        (best->ends_file[BACK] && best->ends_file[FORWARD] && best->ends_stored[BACK] &&
         best->ends_stored[FORWARD])) {
        return;
    }
    const solve_run run = run_through(search, index, order);
    if (run.length > best->length && run_is_beyond_chance(search, &run)) {
        *best = run;
    }
}

/* Runs are found by two times in a row, or by the time that ends a list. */
static uint64_t key_of_two(const solve_record *one, const solve_record *next) {
    return (uint64_t)pairing_time_of(one) << 32 | (next != NULL ? pairing_time_of(next) : NO_SOLVE);
}

/* A run of one has no second time to be found by, so the likely sessions are looked through. */
static void try_home(const run_search *search, uint32_t index, uint32_t home, solve_run *best) {
    try_pair(search, index, search->session_ends[BACK][home], best);
    uint32_t order = search->session_ends[FORWARD][home];
    for (int back = 0; order != NO_SOLVE && back < MOST_LOOKED_BACK && best->length <= 1; back++) {
        try_pair(search, index, order, best);
        order = search->stored_links[BACK][order];
    }
}

static solve_run find_run(const run_search *search, uint32_t index) {
    const uint32_t next = run_next_in_file(search, index, FORWARD);
    solve_run best = {0};
    for (int i = NAMESAKE; i <= LAST_PARTNERS && search->file_links[BACK][index] == NO_SOLVE; i++) {
        if (search->homes[i] != NO_SOLVE) {
            try_home(search, index, search->homes[i], &best);
        }
    }
    uint32_t candidates[MOST_CANDIDATES];
    const uint64_t key =
        key_of_two(&run_file_solve(search, index)->record,
                   next != NO_SOLVE ? &run_file_solve(search, next)->record : NULL);
    const size_t count = pairing_candidates(search->pairing, key, candidates);
    for (size_t i = 0; i < count; i++) {
        try_pair(search, index, candidates[i], &best);
    }
    return best;
}

static void join_run(const run_search *search, solve_run run) {
    for (; run.length > 0; run.length--) {
        pairing_join(search->pairing, run.index, run.order);
        run.index = search->file_links[FORWARD][run.index];
        run.order = search->stored_links[FORWARD][run.order];
    }
}

/* Goes on from a solve that ends a run of this round. */
static void cross_edit(const run_search *search, uint32_t index, run_side side) {
    const uint32_t order = search->pairing->partners[index];
    if (order != NO_SOLVE && run_next_in_file(search, index, side) != NO_SOLVE) {
        const solve_run run = run_beyond(search, index, order, side);
        search->pairing->lone_count += run.equal_count == 1;
        join_run(search, run);
    }
}

static void search_session(run_search *search, const file_session *session) {
    solve_pairing *pairing = search->pairing;
    const size_t namesake = (search->is_unmerged ? times_session_key_index : times_session_index)(
        pairing->database, session->name);
    const uint32_t end = (uint32_t)(session->first + session->count);
    search->session = session;
    search->homes[NAMESAKE] =
        namesake < times_session_count(pairing->database) ? (uint32_t)namesake : NO_SOLVE;
    search->homes[LAST_PARTNERS] = NO_SOLVE;
    for (size_t i = session->first; i < end; i++) {
        if (pairing->partners[i] != NO_SOLVE) {
            search->homes[LAST_PARTNERS] = run_stored_solve(search, pairing->partners[i]).session;
            search->last_paired = (uint32_t)i;
        }
    }
    for (uint32_t index = (uint32_t)session->first; index < end; index++) {
        if (pairing->partners[index] == NO_SOLVE) {
            join_run(search, find_run(search, index));
        }
        cross_edit(search, index, FORWARD);
    }
    for (uint32_t index = end; index-- > session->first;) {
        cross_edit(search, index, BACK);
    }
}

/* ---- One round ---- */

/* Adds a solve to the end of a list. */
static void link_after(uint32_t *links[2], uint32_t *last, uint32_t solve) {
    links[BACK][solve] = *last;
    links[FORWARD][solve] = NO_SOLVE;
    if (*last != NO_SOLVE) {
        links[FORWARD][*last] = solve;
    }
    *last = solve;
}

static bool is_listed(const run_search *search, uint32_t order, run_listing listing) {
    return !search->pairing->is_taken[order] &&
           (listing != WITHOUT_DELETED || !run_stored_solve(search, order).is_deleted);
}

static bool link_solves(run_search *search, run_listing listing) {
    solve_pairing *pairing = search->pairing;
    uint32_t last = NO_SOLVE;
    for (uint32_t index = 0; index < pairing->file->count; index++) {
        if (pairing->partners[index] == NO_SOLVE) {
            last = last != NO_SOLVE && run_file_solve(search, last)->session ==
                                           run_file_solve(search, index)->session
                       ? last
                       : NO_SOLVE;
            link_after(search->file_links, &last, index);
        } else {
            search->file_links[BACK][index] = search->file_links[FORWARD][index] = NO_SOLVE;
        }
    }
    for (size_t i = 0; i < times_session_count(pairing->database); i++) {
        search->session_ends[BACK][i] = search->session_ends[FORWARD][i] = NO_SOLVE;
    }
    for (size_t i = 0; i < pairing->stored_count; i++) {
        const uint32_t order = (uint32_t)search->by_rank[i];
        if (is_listed(search, order, listing)) {
            link_after(search->stored_links,
                       &search->session_ends[FORWARD][run_stored_solve(search, order).session],
                       order);
        }
    }
    key_map_free(&pairing->chains);
    bool has_memory = true;
    for (size_t i = pairing->stored_count; has_memory && i-- > 0;) {
        const uint32_t order = (uint32_t)search->by_rank[i];
        if (is_listed(search, order, listing)) {
            const stored_solve stored = run_stored_solve(search, order);
            const uint32_t next = search->stored_links[FORWARD][order];
            search->session_ends[BACK][stored.session] = order;
            has_memory = pairing_file_under(
                pairing,
                key_of_two(stored.solve,
                           next != NO_SOLVE ? run_stored_solve(search, next).solve : NULL),
                order);
        }
    }
    return has_memory;
}

static void link_as_written(run_search *search) {
    for (uint32_t index = 0; index < search->pairing->file->count; index++) {
        if (run_file_solve(search, index)->row_order != 0) {
            const uint32_t back = search->file_links[BACK][index];
            search->file_links[BACK][index] = search->file_links[FORWARD][index];
            search->file_links[FORWARD][index] = back;
        }
    }
}

static bool search_rounds(run_search *search, run_listing listing) {
    const solve_pairing *pairing = search->pairing;
    size_t paired = SIZE_MAX;
    for (int round = 0;
         round < MOST_ROUNDS && paired != pairing->pair_count && !pairing_is_complete(pairing);
         round++) {
        paired = pairing->pair_count;
        if (!link_solves(search, listing)) {
            return false;
        }
        if (listing == AS_WRITTEN) {
            link_as_written(search);
        }
        for (size_t i = 0; i < pairing->file->session_count; i++) {
            search_session(search, &pairing->file->sessions[i]);
        }
    }
    return true;
}

/* Times in whole seconds are often equal, so they need longer runs. */
static bool set_lengths(run_search *search) {
    const solve_pairing *pairing = search->pairing;
    key_map counts = {0};
    double equal_pairs = 0;
    bool has_memory = true;
    for (size_t i = 0; has_memory && i < pairing->file->count; i++) {
        const uint32_t time = pairing_time_of(&pairing->file->solves[i].record);
        const uint32_t count = key_map_get(&counts, time) + 1; /* KEY_MISSING wraps to 0 */
        equal_pairs += count;
        has_memory = key_map_set(&counts, time, count);
    }
    key_map_free(&counts);
    const double solves = (double)pairing->file->count;
    const double chance = (equal_pairs + 1) / (solves * (solves - 1) / 2 + USUAL_SPREAD);
    const size_t anywhere = run_length_beyond_chance(solves * pairing->stored_count, chance, 1e-4);
    search->chance = chance;
    search->free_length = anywhere > SHORTEST_FREE_RUN ? anywhere : SHORTEST_FREE_RUN;
    search->bounded_length = run_length_beyond_chance(
        (double)pairing->file->session_count * pairing->stored_count, chance, 1e-2);
    return has_memory;
}

static int by_value(const void *one, const void *other) {
    const uint64_t a = *(const uint64_t *)one;
    const uint64_t b = *(const uint64_t *)other;
    return (a > b) - (a < b);
}

/* By rank, not by date, the solves of each import stand together. */
static bool sort_stored(run_search *search) {
    const uint32_t count = search->pairing->stored_count;
    search->by_rank = calloc(count, sizeof *search->by_rank);
    if (search->by_rank == NULL) {
        return false;
    }
    for (uint32_t order = 0; order < count; order++) {
        search->by_rank[order] =
            (uint64_t)run_stored_solve(search, order).solve->rank << 32 | order;
    }
    qsort(search->by_rank, count, sizeof *search->by_rank, by_value);
    return true;
}

static bool has_rearranged(const times_database *database) {
    for (size_t i = 0; i < times_session_count(database); i++) {
        const times_session *session = times_session_at(database, i);
        if (session->state != SESSION_IN_USE || strcmp(session->key, session->name) != 0) {
            return true;
        }
    }
    return false;
}

bool pair_runs(solve_pairing *pairing) {
    if (pairing_is_complete(pairing)) {
        return true;
    }
    run_search search = {.pairing = pairing};
    bool has_memory = sort_stored(&search) && set_lengths(&search);
    for (int side = BACK; side <= FORWARD; side++) {
        search.file_links[side] = calloc(pairing->file->count, sizeof(uint32_t));
        search.stored_links[side] = calloc(pairing->stored_count, sizeof(uint32_t));
        search.session_ends[side] =
            calloc(times_session_count(pairing->database), sizeof(uint32_t));
        has_memory &= search.file_links[side] != NULL && search.stored_links[side] != NULL &&
                      search.session_ends[side] != NULL;
    }
    bool is_reversed = false;
    for (size_t i = 0; i < pairing->file->count; i++) {
        is_reversed |= pairing->file->solves[i].row_order != 0;
    }
    bool has_deleted = false;
    for (uint32_t order = 0; order < pairing->stored_count; order++) {
        has_deleted |= run_stored_solve(&search, order).is_deleted;
    }
    for (int passes = has_rearranged(pairing->database) ? 2 : 1; passes > 0; passes--) {
        search.is_unmerged = passes == 2;
        has_memory = has_memory && search_rounds(&search, AS_ADDED) &&
                     (!has_deleted || search_rounds(&search, WITHOUT_DELETED)) &&
                     (!is_reversed || search_rounds(&search, AS_WRITTEN));
    }
    for (int side = BACK; side <= FORWARD; side++) {
        free(search.file_links[side]);
        free(search.stored_links[side]);
        free(search.session_ends[side]);
    }
    free(search.by_rank);
    key_map_free(&pairing->chains);
    return has_memory;
}
