#include "viewer/game/places/train/results.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MIDDLING_WEIGHT = 100,
    LEAST_WEIGHT = 25, /* a quick case still comes */
    MOST_WEIGHT_FOR_TIME = 400,
    UNTRIED_WEIGHT = 400,
    LATEST_MISS_WEIGHT = 400, /* it halves with each try since */
    FEWEST_WITHOUT_REPEATS = 4
};

void results_add(case_results *results, uint32_t ms) {
    ms = ms < TRY_MAX_MS ? ms : TRY_MAX_MS;
    memmove(results->recent + 1, results->recent, (RECENT_TRIES - 1) * sizeof *results->recent);
    results->recent[0] = ms;
    results->tries++;
    results->misses += ms == TRY_MISSED;
    if (ms != TRY_MISSED && (results->best_ms == 0 || ms < results->best_ms)) {
        results->best_ms = ms;
    }
}

static int recent_count(const case_results *results) {
    return results->tries < RECENT_TRIES ? (int)results->tries : RECENT_TRIES;
}

static int compare_times(const void *first, const void *second) {
    const uint32_t a = *(const uint32_t *)first;
    const uint32_t b = *(const uint32_t *)second;
    return (a > b) - (a < b);
}

/* Sorts them. */
static uint32_t median_of(uint32_t *times, size_t count) {
    qsort(times, count, sizeof *times, compare_times);
    return count == 0 ? 0 : (times[(count - 1) / 2] + times[count / 2]) / 2;
}

uint32_t results_usual_ms(const case_results *results) {
    uint32_t times[RECENT_TRIES];
    size_t count = 0;
    for (int i = 0; i < recent_count(results); i++) {
        if (results->recent[i] != TRY_MISSED) {
            times[count++] = results->recent[i];
        }
    }
    return median_of(times, count);
}

int results_recent_misses(const case_results *results) {
    int misses = 0;
    for (int i = 0; i < recent_count(results); i++) {
        misses += results->recent[i] == TRY_MISSED;
    }
    return misses;
}

bool results_last_succeeded(const case_results *results) {
    return results->recent[0] != TRY_MISSED;
}

/* The usual times of the cases that have one, from the quickest. */
typedef struct {
    uint32_t times[TOPIC_MOST_CASES];
    size_t count;
    uint32_t median;
} time_ranking;

static time_ranking rank_times(const case_results *all, case_bits among) {
    time_ranking ranking = {0};
    for (int number = 0; number < TOPIC_MOST_CASES; number++) {
        if (case_bits_has(among, number) && results_usual_ms(&all[number]) > 0) {
            ranking.times[ranking.count++] = results_usual_ms(&all[number]);
        }
    }
    ranking.median = median_of(ranking.times, ranking.count);
    return ranking;
}

case_bits results_slow_cases(const case_results *all, case_bits among) {
    const time_ranking ranking = rank_times(all, among);
    const uint32_t limit =
        ranking.count > 1 ? ranking.times[3 * (ranking.count - 1) / 4] : UINT32_MAX;
    case_bits slow = 0;
    for (int number = 0; number < TOPIC_MOST_CASES; number++) {
        if (results_recent_misses(&all[number]) > 0 || results_usual_ms(&all[number]) > limit) {
            slow |= case_bit(number);
        }
    }
    return slow & among;
}

static uint32_t weight_of(const case_results *results, uint32_t middling_ms) {
    if (results->tries == 0) {
        return UNTRIED_WEIGHT;
    }
    const uint32_t ms = results_usual_ms(results);
    const double slowness = ms > 0 ? (double)ms / middling_ms : 1;
    uint32_t weight = (uint32_t)fmin(fmax(MIDDLING_WEIGHT * slowness * slowness, LEAST_WEIGHT),
                                     MOST_WEIGHT_FOR_TIME);
    for (int i = 0; i < recent_count(results); i++) {
        weight += results->recent[i] == TRY_MISSED ? (uint32_t)LATEST_MISS_WEIGHT >> i : 0;
    }
    return weight;
}

void results_weigh(const case_results *all, case_bits among, uint32_t weights[TOPIC_MOST_CASES]) {
    const uint32_t middling_ms = rank_times(all, among).median;
    for (int number = 0; number < TOPIC_MOST_CASES; number++) {
        weights[number] = case_bits_has(among, number) ? weight_of(&all[number], middling_ms) : 0;
    }
}

int results_draw(const case_results *all, case_bits among, int last, random_source *random) {
    uint32_t weights[TOPIC_MOST_CASES];
    results_weigh(all, among, weights);
    if (case_bits_has(among, last) && case_bits_count(among) >= FEWEST_WITHOUT_REPEATS) {
        weights[last] = 0;
    }
    uint32_t total = 0;
    for (int number = 0; number < TOPIC_MOST_CASES; number++) {
        total += weights[number];
    }
    int number = 0;
    for (uint32_t lot = random_below(random, total); lot >= weights[number]; number++) {
        lot -= weights[number];
    }
    return number;
}
