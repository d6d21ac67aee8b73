#include "records/import/merge/run.h"

#include "records/import/written_date.h"

#include <stdlib.h>

enum {
    LONGEST_RUN_NEEDED = 1000,
    WIDEST_EDIT = 12, /* rows in a row that were changed, added or deleted */
    LONE_EDIT = 3     /* the same, for a run of one time, which is counted among them */
};

#define EDIT_RISK 0.05 /* of a run by chance beside an edit, at the most */

/* ---- One run ---- */

uint32_t run_next_in_file(const run_search *search, uint32_t index, run_side side) {
    const uint32_t next = search->file_links[side][index];
    return next != NO_SOLVE && search->pairing->partners[next] == NO_SOLVE ? next : NO_SOLVE;
}

static uint32_t next_stored(const run_search *search, uint32_t order, run_side side) {
    const uint32_t next = search->stored_links[side][order];
    return next != NO_SOLVE && !search->pairing->is_taken[next] ? next : NO_SOLVE;
}

static bool are_alike(const run_search *search, uint32_t index, uint32_t order) {
    const file_solve *solve = run_file_solve(search, index);
    const solve_record *stored = run_stored_solve(search, order).solve;
    const uint64_t ours = search->pairing->stored_scrambles[order];
    const uint64_t theirs = search->pairing->file_scrambles[index];
    return pairing_times_agree(&solve->record, stored) &&
           (ours == theirs || ours == 0 || theirs == 0) &&
           pairing_dates_agree(solve, stored, &(int64_t){0});
}

static bool are_equal(const run_search *search, uint32_t index, uint32_t order) {
    return pairing_time_of(&run_file_solve(search, index)->record) ==
           pairing_time_of(run_stored_solve(search, order).solve);
}

/* A DNF with no time is like any solve, so a run ends with one only where both lists end. */
static void extend(const run_search *search, uint32_t index, uint32_t order, run_side side,
                   solve_run *run) {
    bool is_equal = true;
    for (size_t unsure = 0;; unsure++) {
        const uint32_t next_index = run_next_in_file(search, index, side);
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

solve_run run_through(const run_search *search, uint32_t index, uint32_t order) {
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
           times_solve_compare(run_stored_solve(search, run->order).solve,
                               run_stored_solve(search, last).solve) < 0;
}

/* Whether a run with only one equal time is the same solve. */
static bool is_lone_match(const run_search *search, const solve_run *run, uint32_t session) {
    const file_solve *solve = run_file_solve(search, run->index);
    const int64_t date = run_stored_solve(search, run->order).solve->date;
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
    const stored_solve stored = run_stored_solve(search, run->order);
    /* Local dates that agree to the second are as unlikely by chance as equal times. */
    const unsigned traits =
        run_file_solve(search, run->index)->traits & (DATE_IS_LOCAL | DATE_IS_DAY);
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

size_t run_length_beyond_chance(double starts, double chance, double expected) {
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
           (run_stored_solve(search, run->order).solve->date == 0) ==
               (run_file_solve(search, run->index)->record.date == 0);
}

solve_run run_beyond(const run_search *search, uint32_t index, uint32_t order, run_side side) {
    uint32_t indexes[WIDEST_EDIT], orders[WIDEST_EDIT];
    size_t rows = 0, stored = 0;
    const int64_t from = order;
    while (rows < WIDEST_EDIT && (index = run_next_in_file(search, index, side)) != NO_SOLVE) {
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
            const size_t needed =
                run_length_beyond_chance((double)as_near, search->chance, EDIT_RISK);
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

bool run_is_beyond_chance(const run_search *search, const solve_run *run) {
    return is_no_accident(search, run) || starts_edited_file(search, run);
}
