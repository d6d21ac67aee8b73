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

/* The last few results in order of time, so that trimming looks only at the two ends. */
typedef struct {
    size_t of, count;
    int64_t sum;
    times_result sorted[AVERAGE_MAX_SOLVES];
} window;

static size_t place_in(const window *results, times_result result) {
    size_t place = 0;
    for (size_t i = 0; i < results->count; i++) {
        place += results->sorted[i] < result;
    }
    return place;
}

/* Moves the window on to end with all[last], and gives its average. */
static times_result slide(window *results, const times_result *all, size_t last) {
    times_result *sorted = results->sorted;
    if (results->count == results->of) {
        const times_result oldest = all[last - results->of];
        const size_t place = place_in(results, oldest);
        results->count--;
        memmove(sorted + place, sorted + place + 1, (results->count - place) * sizeof *sorted);
        results->sum -= oldest;
    }
    const times_result newest = all[last];
    const size_t place = place_in(results, newest);
    memmove(sorted + place + 1, sorted + place, (results->count - place) * sizeof *sorted);
    sorted[place] = newest;
    results->sum += newest;
    if (++results->count < results->of) {
        return RESULT_NONE;
    }
    const size_t dropped = (results->of + 19) / 20; /* 5% at each end, rounded up */
    if (sorted[results->of - 1 - dropped] == RESULT_DNF) {
        return RESULT_DNF;
    }
    int64_t sum = results->sum;
    for (size_t i = 0; i < dropped; i++) {
        sum -= (int64_t)sorted[i] + sorted[results->of - 1 - i];
    }
    return rounded_mean(sum, results->of - 2 * dropped);
}

void times_rolling_average(const times_result *results, size_t count, int of,
                           times_result *averages) {
    assert(of >= 3 && of <= AVERAGE_MAX_SOLVES);
    window last = {.of = (size_t)of};
    for (size_t i = 0; i < count; i++) {
        averages[i] = slide(&last, results, i);
    }
}

static times_average average_of(const times_result *results, size_t count, int of) {
    times_average average = {of, RESULT_NONE, RESULT_NONE};
    window last = {.of = (size_t)of};
    for (size_t i = 0; i < count; i++) {
        average.current = slide(&last, results, i);
        average.best = better(average.best, average.current);
    }
    return average;
}

times_statistics times_statistics_of(const times_result *results, size_t count) {
    static const int lengths[AVERAGE_KINDS] = {5, 12, 100};
    times_statistics statistics = {.count = count, .best = RESULT_NONE};
    int64_t sum = 0;
    for (size_t i = 0; i < count; i++) {
        statistics.best = better(statistics.best, results[i]);
        statistics.dnf_count += results[i] == RESULT_DNF;
        sum += results[i] == RESULT_DNF ? 0 : results[i];
    }
    const size_t finished = count - statistics.dnf_count;
    statistics.mean = finished > 0 ? rounded_mean(sum, finished) : statistics.best;
    for (int i = 0; i < AVERAGE_KINDS; i++) {
        statistics.averages[i] = average_of(results, count, lengths[i]);
    }
    return statistics;
}

/* A first result beats nothing, so it is no record. */
static bool beats(times_result result, times_result best) {
    return result < best && best < RESULT_DNF;
}

int times_record_of(const times_statistics *all, const times_result *results, size_t index) {
    const times_statistics before = times_statistics_of(results, index);
    int of = 0;
    for (int i = 0; i < AVERAGE_KINDS && index + 1 == all->count; i++) {
        of = beats(all->averages[i].best, before.averages[i].best) ? all->averages[i].of : of;
    }
    return beats(results[index], before.best) ? 1 : of;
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
