/* From the cubes that fit best to a reading: which one to give, and how far to trust it. */
#ifndef CORE_SCAN_FIT_VERDICT_H
#define CORE_SCAN_FIT_VERDICT_H

#include "core/scan/fit/candidate.h"

/* With more stickers unexplained, the faces may well not be those of one cube. */
static inline int verdict_most_amiss(int size) {
    return size <= 3 ? 3 : size * size / 3;
}

typedef struct {
    bool in_order;   /* the arrangement was given, not found */
    bool gave_up;    /* the search did not end */
    bool incomplete; /* some plausible cubes may be missing from the list */
} search_summary;

/* The list's costs are those of each cube in the lighting that suits it. */
scan_reading judge_candidates(const observation *seen, const shortlist *list,
                              search_summary summary);

#endif
