#include "records/times/histogram.h"

#include "core/base/array.h"

#include <stdlib.h>

enum { MOST_SAMPLES = 1024 };

static int by_value(const void *one, const void *other) {
    const int32_t a = *(const int32_t *)one;
    const int32_t b = *(const int32_t *)other;
    return (a > b) - (a < b);
}

static int32_t round_width(int32_t fastest, int32_t slowest) {
    static const int32_t widths[] = {10, 20, 50, 100, 200, 500, 1000, 1500, 3000, 6000};
    int32_t width = widths[0];
    for (size_t i = 1; slowest / width - fastest / width >= HISTOGRAM_MOST_BARS; i++) {
        width = i < COUNT_OF(widths) ? widths[i] : 2 * width;
    }
    return width;
}

int histogram_bar_of(const times_histogram *histogram, int32_t result) {
    const int32_t bar =
        result < histogram->start ? 0 : (result - histogram->start) / histogram->width;
    return bar < histogram->bar_count ? bar : histogram->bar_count - 1;
}

/* The range comes from an even sample, without what lies beyond Tukey's outer fences: one solve
 * with a long interruption must not squeeze the rest into a single bar. */
times_histogram histogram_of(const int32_t *results, size_t count, int32_t limit) {
    int32_t samples[MOST_SAMPLES];
    size_t finished = 0;
    for (size_t i = 0; i < count; i++) {
        finished += results[i] < limit;
    }
    size_t taken = 0;
    for (size_t i = 0, seen = 0; i < count; i++) {
        if (results[i] < limit && seen++ % (finished / MOST_SAMPLES + 1) == 0) {
            samples[taken++] = results[i];
        }
    }
    if (taken == 0) {
        return (times_histogram){0};
    }
    qsort(samples, taken, sizeof *samples, by_value);
    const int64_t lower = samples[taken / 4];
    const int64_t upper = samples[3 * taken / 4];
    size_t first = 0;
    size_t last = taken - 1;
    while (samples[first] < lower - 3 * (upper - lower)) {
        first++;
    }
    while (samples[last] > upper + 3 * (upper - lower)) {
        last--;
    }
    const int32_t width = round_width(samples[first], samples[last]);
    times_histogram histogram = {.start = samples[first] / width * width,
                                 .width = width,
                                 .bar_count = samples[last] / width - samples[first] / width + 1};
    for (size_t i = 0; i < count; i++) {
        histogram.counts[histogram_bar_of(&histogram, results[i])] += results[i] < limit;
    }
    return histogram;
}
