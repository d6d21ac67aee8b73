/* The cubes that cost least, over every arrangement of the faces, scheme and place of the pieces.
 */
#ifndef CORE_SCAN_FIT_SEARCH_H
#define CORE_SCAN_FIT_SEARCH_H

#include "core/scan/fit/candidate.h"

typedef enum {
    SEARCH_FINISHED,
    SEARCH_GAVE_UP, /* the effort was spent, so there may be better cubes */
    SEARCH_NO_MEMORY
} search_result;

/* Fills the list with at least one cube. With `in_order`, the faces are URFDLB and upright. It
 * counts its steps off `effort`, in rough nanoseconds. */
search_result search_cubes(const colour_costs *costs, bool in_order, shortlist *list,
                           int64_t *effort);

#endif
