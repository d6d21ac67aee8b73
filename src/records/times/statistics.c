#include "records/times/statistics.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

times_result times_solve_result(const solve_record *solve) {
    if (solve->penalty == PENALTY_DNF) {
        return RESULT_DNF;
    }
    return (times_result)((solve->ms + (solve->penalty == PENALTY_PLUS_TWO ? PLUS_TWO_MS : 0)) /
                          10);
}

times_result *times_results_of(const solve_record *solves, size_t count) {
    times_result *results = calloc(count + 1, sizeof *results);
    for (size_t i = 0; results != NULL && i < count; i++) {
        results[i] = times_solve_result(&solves[i]);
    }
    return results;
}

static times_result rounded_mean(int64_t sum, size_t count) {
    return count > 0 ? (times_result)((2 * (uint64_t)sum + count) / count / 2) : RESULT_NONE;
}

static times_result better(times_result a, times_result b) {
    return a < b ? a : b;
}

/* The last few results in order of time, so that trimming looks only at the two ends. It starts
 * full of RESULT_NONE, so that each step replaces one result. */
typedef struct {
    size_t of, dropped;
    int64_t kept_sum; /* of those that are not dropped */
    times_result sorted[AVERAGE_MAX_SOLVES];
} window;

static size_t dropped_at_each_end(average_kind kind) {
    return kind.is_mean ? 0 : ((size_t)kind.of + 19) / 20; /* 5%, rounded up */
}

static void window_start(window *results, average_kind kind) {
    assert(kind.of >= AVERAGE_MIN_SOLVES && kind.of <= AVERAGE_MAX_SOLVES);
    *results = (window){.of = (size_t)kind.of};
    results->dropped = dropped_at_each_end(kind);
    results->kept_sum = (int64_t)(results->of - 2 * results->dropped) * RESULT_NONE;
    for (size_t i = 0; i < results->of; i++) {
        results->sorted[i] = RESULT_NONE;
    }
}

/* How many are better. It halves without a branch, since times are random. */
static size_t place_in(const window *results, times_result result) {
    size_t place = 0;
    for (size_t left = results->of; left > 1; left -= left / 2) {
        place += results->sorted[place + left / 2 - 1] < result ? left / 2 : 0;
    }
    return place + (results->sorted[place] < result);
}

static times_result within(times_result result, times_result least, times_result most) {
    return result < least ? least : better(result, most);
}

/* Moves the window on to end with all[last], and gives its average. */
static times_result slide(window *results, const times_result *all, size_t last) {
    times_result *sorted = results->sorted;
    const size_t of = results->of;
    const size_t first_kept = results->dropped;
    const size_t last_kept = of - 1 - first_kept;
    const times_result oldest = last >= of ? all[last - of] : RESULT_NONE;
    const times_result newest = all[last];
    const size_t from = place_in(results, oldest);
    size_t to = place_in(results, newest);

    /* Of the kept ones, the one nearest to the oldest goes, and the one nearest to the newest
     * comes. */
    results->kept_sum -= within(oldest, sorted[first_kept], sorted[last_kept]);
    if (to > from) {
        to--;
        memmove(sorted + from, sorted + from + 1, (to - from) * sizeof *sorted);
    } else {
        memmove(sorted + to + 1, sorted + to, (from - to) * sizeof *sorted);
    }
    sorted[to] = newest;
    results->kept_sum += within(newest, sorted[first_kept], sorted[last_kept]);
    return last + 1 < of                     ? RESULT_NONE
           : sorted[last_kept] == RESULT_DNF ? RESULT_DNF
                                             : rounded_mean(results->kept_sum, of - 2 * first_kept);
}

void times_rolling_average(const times_result *results, size_t count, int of,
                           times_result *averages) {
    window last;
    window_start(&last, (average_kind){.of = of});
    for (size_t i = 0; i < count; i++) {
        averages[i] = slide(&last, results, i);
    }
}

static int compare_keys(const void *one, const void *other) {
    const uint64_t a = *(const uint64_t *)one;
    const uint64_t b = *(const uint64_t *)other;
    return (a > b) - (a < b);
}

void times_mark_dropped(const solve_record *solves, average_kind kind, bool *is_dropped) {
    uint64_t keys[AVERAGE_MAX_SOLVES]; /* each a result, and under it the solve's index */
    const size_t of = (size_t)kind.of;
    const size_t dropped = dropped_at_each_end(kind);
    for (size_t i = 0; i < of; i++) {
        keys[i] = (uint64_t)times_solve_result(&solves[i]) << 32 | i;
    }
    qsort(keys, of, sizeof *keys, compare_keys);
    for (size_t i = 0; i < of; i++) {
        is_dropped[(uint32_t)keys[i]] = i < dropped || i >= of - dropped;
    }
}

static times_average average_of(const times_result *results, size_t count, average_kind kind) {
    times_average average = {kind, RESULT_NONE, RESULT_NONE, RESULT_NONE, 0};
    if (count < (size_t)kind.of) {
        return average;
    }
    window last;
    window_start(&last, kind);
    for (size_t i = 0; i < count; i++) {
        average.current = slide(&last, results, i);
        average.earlier_best = average.best;
        if (average.current < average.best) {
            average.best = average.current;
            average.best_start = i + 1 - (size_t)kind.of;
        }
    }
    return average;
}

static times_result best_of(const times_result *results, size_t count) {
    times_result best = RESULT_NONE;
    for (size_t i = 0; i < count; i++) {
        best = better(best, results[i]);
    }
    return best;
}

times_statistics times_statistics_for(const times_result *results, size_t count,
                                      const average_list *averages) {
    times_statistics statistics = {.count = count,
                                   .best = best_of(results, count),
                                   .earlier_best = best_of(results, count - (count > 0)),
                                   .average_count = averages->count,
                                   .histogram = histogram_of(results, count, RESULT_DNF)};
    int64_t sum = 0;
    for (size_t i = 0; i < count; i++) {
        statistics.dnf_count += results[i] == RESULT_DNF;
        sum += results[i] == RESULT_DNF ? 0 : results[i];
    }
    const size_t finished = count - statistics.dnf_count;
    statistics.mean = finished > 0 ? rounded_mean(sum, finished) : statistics.best;
    for (int i = 0; i < averages->count; i++) {
        statistics.averages[i] = average_of(results, count, averages->kinds[i]);
    }
    return statistics;
}

times_statistics times_statistics_of(const times_result *results, size_t count) {
    const average_list averages = averages_basic();
    return times_statistics_for(results, count, &averages);
}

int times_record_of(const times_statistics *all, const times_result *results, size_t index) {
    int of = 0;
    for (int i = 0; i < all->average_count && index + 1 == all->count; i++) {
        const times_average *average = &all->averages[i];
        if (times_result_beats(average->best, average->earlier_best) && average->kind.of > of) {
            of = average->kind.of;
        }
    }
    return times_result_beats(results[index], best_of(results, index)) ? 1 : of;
}

short_text times_result_text(times_result result) {
    const int seconds = result / 100;
    if (result >= RESULT_DNF) {
        return short_text_of("%s", result == RESULT_DNF ? "DNF" : "-");
    }
    if (seconds >= 3600) {
        return short_text_of("%d:%02d:%02d.%02d", seconds / 3600, seconds / 60 % 60, seconds % 60,
                             result % 100);
    }
    return seconds >= 60 ? short_text_of("%d:%02d.%02d", seconds / 60, seconds % 60, result % 100)
                         : short_text_of("%d.%02d", seconds, result % 100);
}

short_text times_solve_text(const solve_record *solve) {
    if (solve->penalty == PENALTY_DNF) {
        return short_text_of("DNF(%s)", times_result_text((times_result)(solve->ms / 10)).text);
    }
    return short_text_of("%s%s", times_result_text(times_solve_result(solve)).text,
                         solve->penalty == PENALTY_PLUS_TWO ? "+" : "");
}
