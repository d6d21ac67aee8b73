/* How a session's times are spread. */
#ifndef RECORDS_TIMES_HISTOGRAM_H
#define RECORDS_TIMES_HISTOGRAM_H

#include <stddef.h>
#include <stdint.h>

enum { HISTOGRAM_MOST_BARS = 12 };

/* Times are in hundredths of a second. The bars have a round width, and those at the two ends also
 * count the few times that lie far beyond them. All zeros has no bars. */
typedef struct {
    int32_t start, width;
    int bar_count;
    uint32_t counts[HISTOGRAM_MOST_BARS];
} times_histogram;

/* Results from `limit` up, which is how a DNF is written, are left out. */
times_histogram histogram_of(const int32_t *results, size_t count, int32_t limit);

/* The bar that counts this time, if there are any. */
int histogram_bar_of(const times_histogram *histogram, int32_t result);

#endif
