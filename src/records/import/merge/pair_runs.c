#include "records/import/merge/pair_runs.h"

#include "records/import/written_date.h"

#include <stdlib.h>

enum {
    MOST_ROUNDS = 6, /* each closes the gaps that the last one left */
    SHORTEST_FREE_RUN = 4,
    LONGEST_RUN_NEEDED = 1000,
    USUAL_SPREAD = 300, /* two of a cuber's times are equal about once in so many */
    MOST_LOOKED_BACK = 4096,
    WIDEST_EDIT = 12, /* rows in a row that were changed, added or deleted */
    LONE_EDIT = 3     /* the same, for a run of one time, which is counted among them */
};

#define EDIT_RISK 0.05 /* of a run by chance beside an edit, at the most */

typedef enum { BACK, FORWARD } run_side;
enum { NAMESAKE, LAST_PARTNERS };

/* Our own export lacks the deleted solves, and 1.0 added a file's even with the newest first. */
typedef enum { AS_ADDED, WITHOUT_DELETED, AS_WRITTEN } run_listing;

/* The solves that have no partner, each linked to its neighbours among those of its session. */
typedef struct {
    solve_pairing *pairing;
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

static const file_solve *file_at(const run_search *search, uint32_t index) {
    return &search->pairing->file->solves[index];
}

static stored_solve stored_at(const run_search *search, uint32_t order) {
    return times_solve_at(search->pairing->database, order);
}

/* ---- One run ---- */

static uint32_t next_in_file(const run_search *search, uint32_t index, run_side side) {
    const uint32_t next = search->file_links[side][index];
    return next != NO_SOLVE && search->pairing->partners[next] == NO_SOLVE ? next : NO_SOLVE;
}

static uint32_t next_stored(const run_search *search, uint32_t order, run_side side) {
    const uint32_t next = search->stored_links[side][order];
    return next != NO_SOLVE && !search->pairing->is_taken[next] ? next : NO_SOLVE;
}

static bool are_alike(const run_search *search, uint32_t index, uint32_t order) {
    const file_solve *solve = file_at(search, index);
    const solve_record *stored = stored_at(search, order).solve;
    const uint64_t ours = search->pairing->stored_scrambles[order];
    const uint64_t theirs = search->pairing->file_scrambles[index];
    return pairing_times_agree(&solve->record, stored) &&
           (ours == theirs || ours == 0 || theirs == 0) &&
           pairing_dates_agree(solve, stored, &(int64_t){0});
}

static bool are_equal(const run_search *search, uint32_t index, uint32_t order) {
    return pairing_time_of(&file_at(search, index)->record) ==
           pairing_time_of(stored_at(search, order).solve);
}

/* A DNF with no time is like any solve, so a run ends with one only where both lists end. */
static void extend(const run_search *search, uint32_t index, uint32_t order, run_side side,
                   solve_run *run) {
    bool is_equal = true;
    for (size_t unsure = 0;; unsure++) {
        const uint32_t next_index = next_in_file(search, index, side);
        const uint32_t next_order = next_stored(search, order, side);
        if (is_equal || (next_index == NO_SOLVE && next_order == NO_SOLVE)) {
            run->length += unsure;
            run->ends_file[side] = next_index == NO_SOLVE;
            run->ends_stored[side] = next_order == NO_SOLVE;
            *(side == BACK ? &run->index : &run->last_index) = index;
            *(side == BACK ? &run->order : &run->last_order) = order;
            unsure = 0;
        }
        if (next_index == NO_SOLVE || next_order == NO_SOLVE || unsure > SHORTEST_FREE_RUN ||
            !are_alike(search, next_index, next_order)) {
            return;
        }
        index = next_index;
        order = next_order;
        is_equal = are_equal(search, index, order);
        run->equal_count += is_equal;
    }
}

/* The run through this pair, whose length is 0 if they differ. */
static solve_run run_through(const run_search *search, uint32_t index, uint32_t order) {
    solve_run run = {0};
    if (are_equal(search, index, order) && are_alike(search, index, order)) {
        run.length = run.equal_count = 1;
        extend(search, index, order, BACK, &run);
        extend(search, index, order, FORWARD, &run);
    }
    return run;
}

/* Whether the run stops, on that side, where its session or an import into that did, or at a known
 * solve. */
static bool ends_import(const run_search *search, const solve_run *run, run_side side) {
    const uint32_t later =
        side == BACK ? run->order : search->stored_links[FORWARD][run->last_order];
    const uint32_t beside = side == BACK ? run->order - 1 : run->last_order + 1;
    return run->ends_stored[side] || pairing_began_an_import(search->pairing, later) ||
           (beside < search->pairing->stored_count && search->pairing->is_taken[beside]);
}

/* A solve after the file's last known one may have the time of an old one that the file has lost.
 * But a file as long as the session may be all of it, with two equal times paired crosswise. */
static bool is_new_after_all(const run_search *search, const solve_run *run, uint32_t session) {
    const solve_pairing *pairing = search->pairing;
    const uint32_t last = pairing->partners[search->last_paired];
    return run->index > search->last_paired &&
           search->session->count != times_session_at(pairing->database, session)->count &&
           times_solve_compare(stored_at(search, run->order).solve, stored_at(search, last).solve) <
               0;
}

/* Whether a run with only one equal time is the same solve. */
static bool is_lone_match(const run_search *search, const solve_run *run, uint32_t session) {
    const file_solve *solve = file_at(search, run->index);
    const int64_t date = stored_at(search, run->order).solve->date;
    const bool is_all_file = run->ends_file[BACK] && run->ends_file[FORWARD];
    const bool is_all_stored = run->ends_stored[BACK] && run->ends_stored[FORWARD];
    const bool both_dated = solve->record.date != 0 && date != 0;
    if (both_dated && solve->record.date != date && !(solve->traits & DATE_IS_LOCAL)) {
        return false;
    }
    if (session != search->homes[NAMESAKE] && session != search->homes[LAST_PARTNERS]) {
        return is_all_file && is_all_stored && search->session->count == 1 &&
               times_session_at(search->pairing->database, session)->count <= 1;
    }
    /* People log solves one at a time, so a time alone is known only if it was the last. */
    const bool may_be_earlier = session == search->homes[LAST_PARTNERS];
    if (may_be_earlier && is_new_after_all(search, run, session)) {
        return false;
    }
    return is_all_stored || (is_all_file && both_dated) ||
           ((may_be_earlier || (is_all_file && run->ends_stored[FORWARD])) &&
            ends_import(search, run, BACK) && ends_import(search, run, FORWARD));
}

static bool is_no_accident(const run_search *search, const solve_run *run) {
    const stored_solve stored = stored_at(search, run->order);
    /* Local dates that agree to the second are as unlikely by chance as equal times. */
    const unsigned traits = file_at(search, run->index)->traits & (DATE_IS_LOCAL | DATE_IS_DAY);
    const bool has_clocks = traits == DATE_IS_LOCAL && stored.solve->date != 0;
    if (run->equal_count * (has_clocks ? 2 : 1) >= search->free_length) {
        return true;
    }
    if (!run->ends_file[BACK] && !run->ends_file[FORWARD] &&
        !(run->ends_stored[BACK] && run->ends_stored[FORWARD])) {
        return false;
    }
    const bool ends[2] = {ends_import(search, run, BACK), ends_import(search, run, FORWARD)};
    if (!(ends[BACK] || run->ends_file[BACK]) || !(ends[FORWARD] || run->ends_file[FORWARD])) {
        return false;
    }
    if (search->pairing->stored_scrambles[run->order] !=
        search->pairing->file_scrambles[run->index]) {
        return ends[BACK] && ends[FORWARD] &&
               run->equal_count >= SHORTEST_FREE_RUN; /* one has none */
    }
    if (run->equal_count == 1) {
        return (run->ends_file[BACK] || run->ends_file[FORWARD]) &&
               is_lone_match(search, run, stored.session);
    }
    return stored.session == search->homes[NAMESAKE] ||
           stored.session == search->homes[LAST_PARTNERS] ||
           run->equal_count >= search->bounded_length ||
           (ends[BACK] && ends[FORWARD] && run->ends_file[BACK]);
}

/* ---- Beyond an edit ---- */

/* The length at which fewer than `expected` runs come by chance, from so many starts. */
static size_t length_beyond_chance(double starts, double chance, double expected) {
    size_t length = 0;
    for (; starts > expected && length < LONGEST_RUN_NEEDED; length++) {
        starts *= chance;
    }
    return length;
}

/* One time alone must be written as the stored one was, and be near a known solve or the
 * end of its import. */
static bool may_stand_alone(const run_search *search, const solve_run *run, run_side side,
                            size_t stored_left) {
    const solve_pairing *pairing = search->pairing;
    bool is_hemmed_in = stored_left <= LONE_EDIT || ends_import(search, run, side);
    for (uint32_t order = run->order + 1;
         side == FORWARD && order <= run->order + LONE_EDIT && order < pairing->stored_count;
         order++) {
        is_hemmed_in |= pairing_began_an_import(pairing, order);
    }
    return is_hemmed_in &&
           pairing->stored_scrambles[run->order] == pairing->file_scrambles[run->index] &&
           (stored_at(search, run->order).solve->date == 0) ==
               (file_at(search, run->index)->record.date == 0);
}

/* The nearest run beyond a pair, past rows that were changed, added or deleted. Few places are
 * tried, so a short one is no accident. Its length is 0 if there is none. */
static solve_run run_beyond(const run_search *search, uint32_t index, uint32_t order,
                            run_side side) {
    uint32_t indexes[WIDEST_EDIT], orders[WIDEST_EDIT];
    size_t rows = 0, stored = 0;
    const int64_t from = order;
    while (rows < WIDEST_EDIT && (index = next_in_file(search, index, side)) != NO_SOLVE) {
        indexes[rows++] = index;
    }
    while (rows > 0 && stored < WIDEST_EDIT &&
           (order = next_stored(search, order, side)) != NO_SOLVE) {
        orders[stored++] = order;
    }
    for (size_t passed = 0; passed < stored; passed++) {
        for (size_t row = 0; row < rows; row++) {
            const solve_run run = run_through(search, indexes[row], orders[passed]);
            if (run.length == 0) {
                continue;
            }
            const size_t as_near = (passed + row + 1) * (passed + row + 2) / 2;
            const size_t needed = length_beyond_chance((double)as_near, search->chance, EDIT_RISK);
            const bool is_near =
                llabs(run.order - from) <= LONE_EDIT && (row <= passed || row == 1);
            if (run.equal_count >= needed &&
                (run.equal_count > 1 || (is_near && may_stand_alone(search, &run, side, stored)))) {
                return run;
            }
        }
    }
    return (solve_run){0};
}

/* In a short file, an edit may leave no run that is long enough by itself. */
static bool starts_edited_file(const run_search *search, const solve_run *run) {
    return run->ends_file[BACK] &&
           run->equal_count +
                   run_beyond(search, run->last_index, run->last_order, FORWARD).equal_count >=
               search->free_length;
}

/* ---- One session ---- */

/* Replaces `best` by the run through this pair, if that is a longer one. */
static void try_pair(const run_search *search, uint32_t index, uint32_t order, solve_run *best) {
    if (order == NO_SOLVE || search->pairing->is_taken[order] ||
        (best->ends_file[BACK] && best->ends_file[FORWARD] && best->ends_stored[BACK] &&
         best->ends_stored[FORWARD])) {
        return;
    }
    const solve_run run = run_through(search, index, order);
    if (run.length > best->length &&
        (is_no_accident(search, &run) || starts_edited_file(search, &run))) {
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
    const uint32_t next = next_in_file(search, index, FORWARD);
    solve_run best = {0};
    for (int i = NAMESAKE; i <= LAST_PARTNERS && search->file_links[BACK][index] == NO_SOLVE; i++) {
        if (search->homes[i] != NO_SOLVE) {
            try_home(search, index, search->homes[i], &best);
        }
    }
    uint32_t candidates[MOST_CANDIDATES];
    const uint64_t key = key_of_two(&file_at(search, index)->record,
                                    next != NO_SOLVE ? &file_at(search, next)->record : NULL);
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
    if (order != NO_SOLVE && next_in_file(search, index, side) != NO_SOLVE) {
        const solve_run run = run_beyond(search, index, order, side);
        search->pairing->lone_count += run.equal_count == 1;
        join_run(search, run);
    }
}

static void search_session(run_search *search, const file_session *session) {
    solve_pairing *pairing = search->pairing;
    const size_t namesake = times_session_index(pairing->database, session->name);
    const uint32_t end = (uint32_t)(session->first + session->count);
    search->session = session;
    search->homes[NAMESAKE] =
        namesake < times_session_count(pairing->database) ? (uint32_t)namesake : NO_SOLVE;
    search->homes[LAST_PARTNERS] = NO_SOLVE;
    for (size_t i = session->first; i < end; i++) {
        if (pairing->partners[i] != NO_SOLVE) {
            search->homes[LAST_PARTNERS] = stored_at(search, pairing->partners[i]).session;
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
           (listing != WITHOUT_DELETED || !stored_at(search, order).is_deleted);
}

static bool link_solves(run_search *search, run_listing listing) {
    solve_pairing *pairing = search->pairing;
    uint32_t last = NO_SOLVE;
    for (uint32_t index = 0; index < pairing->file->count; index++) {
        if (pairing->partners[index] == NO_SOLVE) {
            last = last != NO_SOLVE &&
                           file_at(search, last)->session == file_at(search, index)->session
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
                       &search->session_ends[FORWARD][stored_at(search, order).session], order);
        }
    }
    key_map_free(&pairing->chains);
    bool has_memory = true;
    for (size_t i = pairing->stored_count; has_memory && i-- > 0;) {
        const uint32_t order = (uint32_t)search->by_rank[i];
        if (is_listed(search, order, listing)) {
            const stored_solve stored = stored_at(search, order);
            const uint32_t next = search->stored_links[FORWARD][order];
            search->session_ends[BACK][stored.session] = order;
            has_memory = pairing_file_under(
                pairing,
                key_of_two(stored.solve, next != NO_SOLVE ? stored_at(search, next).solve : NULL),
                order);
        }
    }
    return has_memory;
}

static void link_as_written(run_search *search) {
    for (uint32_t index = 0; index < search->pairing->file->count; index++) {
        if (file_at(search, index)->row_order != 0) {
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
    const size_t anywhere = length_beyond_chance(solves * pairing->stored_count, chance, 1e-4);
    search->chance = chance;
    search->free_length = anywhere > SHORTEST_FREE_RUN ? anywhere : SHORTEST_FREE_RUN;
    search->bounded_length = length_beyond_chance(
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
        search->by_rank[order] = (uint64_t)stored_at(search, order).solve->rank << 32 | order;
    }
    qsort(search->by_rank, count, sizeof *search->by_rank, by_value);
    return true;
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
        has_deleted |= stored_at(&search, order).is_deleted;
    }
    has_memory = has_memory && search_rounds(&search, AS_ADDED) &&
                 (!has_deleted || search_rounds(&search, WITHOUT_DELETED)) &&
                 (!is_reversed || search_rounds(&search, AS_WRITTEN));
    for (int side = BACK; side <= FORWARD; side++) {
        free(search.file_links[side]);
        free(search.stored_links[side]);
        free(search.session_ends[side]);
    }
    free(search.by_rank);
    key_map_free(&pairing->chains);
    return has_memory;
}
