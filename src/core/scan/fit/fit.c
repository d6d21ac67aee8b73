/* The lighting cannot be fitted without labels, nor cubes be searched for without the lighting. So
 * the two take turns: a search under one lighting proposes cubes, and each of those is then judged
 * in the lighting that suits it best. */
#include "core/scan/fit.h"

#include "core/scan/fit/clusters.h"
#include "core/scan/fit/search.h"
#include "core/scan/fit/verdict.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SEARCHES = 4 };

/* Effort stands in for time, so that the same faces always give the same reading. */
enum { TOTAL_EFFORT = 16000000, EFFORT_PER_STICKER_JUDGED = 400 };

/* A 2x2's faces have fewer stickers to tell their light by. */
static const float BLUR_OF_2X2 = 1.6F;
static const float BLUR_OF_3X3 = 1.3F;

typedef struct {
    observation seen;
    clustering starts[CLUSTERING_COUNT];
    labelling searched[MAX_SEARCHES];
    int search_count;
    shortlist found;  /* by the latest search */
    shortlist judged; /* from all of them */
    search_summary summary;
    int64_t effort;
} cube_fit;

static bool is_judged(const shortlist *judged, const candidate *guess) {
    for (int i = 0; i < judged->count; i++) {
        if (memcmp(&judged->items[i].faces, &guess->faces, sizeof guess->faces) == 0 &&
            cube_equal(&judged->items[i].cube, &guess->cube)) {
            return true;
        }
    }
    return false;
}

static void judge_found(cube_fit *fit) {
    labelling fitted = {0};
    float fitted_cost = 0;
    for (int i = 0; i < fit->found.count; i++) {
        candidate guess = fit->found.items[i];
        if (is_judged(&fit->judged, &guess)) {
            continue;
        }
        /* Often only the arrangement differs from the one before. */
        const labelling labels = candidate_labels(&guess);
        if (memcmp(&labels, &fitted, sizeof labels) != 0) {
            const lighting model = lighting_fit(&fit->seen, &labels);
            fitted = labels;
            fitted_cost = lighting_cost(&fit->seen, &model, &labels);
            fit->effort -= (int64_t)EFFORT_PER_STICKER_JUDGED * fit->seen.count;
        }
        guess.cost = guess.prior + fitted_cost;
        shortlist_offer(&fit->judged, &guess);
    }
}

/* False if there is no memory. */
static bool search_from(cube_fit *fit, const labelling *labels) {
    fit->searched[fit->search_count++] = *labels;
    const lighting model = lighting_fit(&fit->seen, labels);
    colour_costs costs;
    lighting_colour_costs(&fit->seen, &model, fit->seen.size == 2 ? BLUR_OF_2X2 : BLUR_OF_3X3,
                          &costs);
    /* Half is kept back: a search in a poor lighting may not end, yet lead to a better one. */
    int64_t allowed = fit->effort / 2;
    fit->effort -= allowed;
    const search_result result = search_cubes(&costs, fit->summary.in_order, &fit->found, &allowed);
    if (result == SEARCH_NO_MEMORY) {
        return false;
    }
    fit->effort += allowed;
    const float best_before = fit->judged.count > 0 ? fit->judged.items[0].cost : INFINITY;
    judge_found(fit);
    const labelling best = candidate_labels(&fit->judged.items[0]);
    if (fit->judged.items[0].cost < best_before || memcmp(&best, labels, sizeof best) == 0) {
        fit->summary.gave_up = result == SEARCH_GAVE_UP;
        fit->summary.crowded = !shortlist_is_complete(&fit->found);
    }
    return true;
}

static bool was_searched(const cube_fit *fit, const labelling *labels) {
    for (int i = 0; i < fit->search_count; i++) {
        if (memcmp(&fit->searched[i], labels, sizeof *labels) == 0) {
            return true;
        }
    }
    return false;
}

/* The best cube so far, and after that any first guess that might lead to as good a one. */
static bool next_start(const cube_fit *fit, labelling *labels) {
    if (fit->search_count == MAX_SEARCHES || fit->effort <= 0) {
        return false;
    }
    *labels = candidate_labels(&fit->judged.items[0]);
    for (int i = 0; i < CLUSTERING_COUNT && was_searched(fit, labels); i++) {
        if (fit->starts[i].cost < fit->judged.items[0].cost + PLAUSIBLE_MARGIN) {
            *labels = fit->starts[i].labels;
        }
    }
    return !was_searched(fit, labels);
}

static bool fit_faces(const scan_face faces[FACE_COUNT], bool in_order, scan_reading *reading) {
    assert(scan_fit_has_size(faces[0].size));
    cube_fit *fit = calloc(1, sizeof *fit);
    if (fit == NULL) {
        return false;
    }
    fit->summary.in_order = in_order;
    fit->effort = TOTAL_EFFORT;
    observe(faces, FACE_COUNT, &fit->seen);
    cluster_stickers(&fit->seen, fit->starts);
    shortlist_start(&fit->judged, PLAUSIBLE_MARGIN);

    labelling labels = fit->starts[0].labels;
    bool has_memory = search_from(fit, &labels);
    while (has_memory && next_start(fit, &labels)) {
        has_memory = search_from(fit, &labels);
    }
    if (has_memory) {
        fit->summary.crowded = fit->summary.crowded || !shortlist_is_complete(&fit->judged);
        *reading = judge_candidates(&fit->seen, &fit->judged, fit->summary);
    }
    free(fit);
    return has_memory;
}

bool scan_fit(const scan_face faces[FACE_COUNT], scan_reading *reading) {
    return fit_faces(faces, false, reading);
}

bool scan_fit_in_order(const scan_face faces[FACE_COUNT], scan_reading *reading) {
    return fit_faces(faces, true, reading);
}
