/* How long each phase of a solve took. */
#ifndef RECORDS_TIMES_PHASES_H
#define RECORDS_TIMES_PHASES_H

#include "records/times/solve.h"

enum { MOST_PHASES = 12, USUAL_PHASES_OF = 50 };

/* All zeros has none. */
typedef struct {
    int count; /* never 1 */
    uint32_t ms[MOST_PHASES];
} solve_phases;

/* A phase that was skipped takes no time. Any beyond the most are counted with the last. */
solve_phases phases_of(const solve_record *solve);

/* The means of those among the latest solves that are finished, and have as many phases as the last
 * one that has any. */
solve_phases phases_usual(const solve_record *solves, size_t count);

#endif
