/* The lighting cannot be fitted without labels, nor cubes be searched for without the lighting. So
 * the two take turns: a search under one lighting proposes cubes, and each of those is then judged
 * in the lighting that suits it best. */
#include "core/scan/fit.h"

#include "core/cube/orbits.h"
#include "core/scan/fit/clusters.h"
#include "core/scan/fit/mixing.h"
#include "core/scan/fit/search.h"
#include "core/scan/fit/verdict.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SEARCHES = 4 };
/* A search that gave up can settle nothing, so no more of its cubes are worth judging. */
enum { FEW_CANDIDATES = 8 };

/* Effort stands in for nanoseconds, so that the same faces always give the same reading. */
enum {
    EFFORT_FOR_2X2 = 70000000,
    EFFORT_FOR_3X3 = 30000000,
    EFFORT_FOR_BIG_CUBES = 150000000,
    EFFORT_WITHOUT_A_FACE = 8000000, /* for each layer beyond two */
    LEAST_USEFUL_EFFORT = 3500000,
    EFFORT_PER_STICKER_JUDGED = 1500
};

/* A 2x2's faces have fewer stickers to tell their light by. */
static const float BLUR_OF_2X2 = 1.6F;
static const float BLUR_OF_OTHERS = 1.3F;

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
            fitted_cost =
                lighting_cost(&fit->seen, &model, &labels) + mixing_cost(fit->seen.size, &labels);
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
    const float blur = fit->seen.size == 2 ? BLUR_OF_2X2 : BLUR_OF_OTHERS;
    lighting_colour_costs(&fit->seen, &model, blur, &costs);
    mixing_add_costs(labels, &costs);
    /* Some is kept back: a search in a poor lighting may not end, yet lead to a better one. */
    int64_t allowed = fit->effort * 2 / 3;
    fit->effort -= allowed;
    const search_result result = search_cubes(&costs, fit->summary.in_order, &fit->found, &allowed);
    if (result == SEARCH_NO_MEMORY) {
        return false;
    }
    fit->effort += allowed;
    if (result == SEARCH_GAVE_UP && fit->found.count > FEW_CANDIDATES) {
        fit->found.count = FEW_CANDIDATES;
    }
    const float best_before = fit->judged.count > 0 ? fit->judged.items[0].cost : INFINITY;
    judge_found(fit);
    const labelling best = candidate_labels(&fit->judged.items[0]);
    if (fit->judged.items[0].cost < best_before || memcmp(&best, labels, sizeof best) == 0) {
        fit->summary.gave_up = result == SEARCH_GAVE_UP;
        fit->summary.incomplete = !shortlist_is_complete(&fit->found);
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
    if (fit->search_count == MAX_SEARCHES || fit->effort < LEAST_USEFUL_EFFORT) {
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

/* Far more cubes are solved than are in any other one state. So if that is plausible it goes first,
 * but the others stay as its rivals. On a big cube mixing_cost sees to that. False if there is no
 * memory. */
static bool favour_solved(cube_fit *fit) {
    const float best = fit->judged.items[0].cost;
    const clustering solved = cluster_by_face(&fit->seen);
    if (solved.cost >= best + PLAUSIBLE_MARGIN || cube_is_solved(&fit->judged.items[0].cube)) {
        return true;
    }
    colour_costs costs = {.size = fit->seen.size};
    for (int i = 0; i < fit->seen.count; i++) {
        for (int colour = 0; colour < COLOUR_COUNT; colour++) {
            costs.of[i][colour] = colour == solved.labels.of[i] ? 0 : PLAUSIBLE_MARGIN;
        }
    }
    int64_t effort = LEAST_USEFUL_EFFORT;
    if (search_cubes(&costs, fit->summary.in_order, &fit->found, &effort) == SEARCH_NO_MEMORY) {
        return false;
    }
    fit->found.items[0].cost = nextafterf(best, -INFINITY);
    if (cube_is_solved(&fit->found.items[0].cube)) {
        shortlist_offer(&fit->judged, &fit->found.items[0]);
    }
    return true;
}

/* False if there is no memory. */
static bool fit_once(cube_fit *fit, int64_t effort, scan_reading *reading) {
    fit->effort = effort;
    fit->search_count = 0;
    cluster_stickers(&fit->seen, fit->starts);
    if (fit->seen.size >= BIG_CUBE_SIZE) {
        observation_unshade(&fit->seen, &fit->starts[0].labels);
        cluster_stickers(&fit->seen, fit->starts);
    }
    shortlist_start(&fit->judged, PLAUSIBLE_MARGIN);
    labelling labels = fit->starts[0].labels;
    do {
        if (!search_from(fit, &labels)) {
            return false;
        }
    } while (next_start(fit, &labels));
    /* Only a search in the best cube's own lighting finds all its rivals. */
    labels = candidate_labels(&fit->judged.items[0]);
    fit->summary.incomplete = fit->summary.incomplete || !was_searched(fit, &labels);
    if (fit->seen.size < BIG_CUBE_SIZE && !favour_solved(fit)) {
        return false;
    }
    fit->summary.incomplete = fit->summary.incomplete || !shortlist_is_complete(&fit->judged);
    *reading = judge_candidates(&fit->seen, &fit->judged, fit->summary);
    return true;
}

/* ---- When one picture is no good ---- */

static bool fits_nothing(const cube_fit *fit, const scan_reading *reading) {
    return fit->summary.gave_up ||
           sticker_set_count(reading->unexplained) > verdict_most_amiss(fit->seen.size);
}

static void doubt_face(scan_reading *reading, int seen_face) {
    const int size = reading->colours.size;
    for (int sticker = 0; sticker < sticker_count(size); sticker++) {
        sticker_set_add_if(&reading->unexplained, sticker,
                           reading->source[sticker_face(size, sticker)] == seen_face);
    }
    reading->doubtful = sticker_set_union(reading->doubtful, reading->unexplained);
    reading->sure = reading->all_listed = false;
}

/* Five faces nearly settle the rim of the sixth. So if all is well without one, that one is to
 * blame: its grid was misplaced, say, or it is another face over again. */
static bool fit_without_a_face(cube_fit *fit, const scan_face faces[FACE_COUNT],
                               scan_reading *reading) {
    const int size = faces[0].size;
    int found = 0;
    for (int face = 0; face < FACE_COUNT; face++) {
        observe(faces, FACE_COUNT, &fit->seen);
        observation_ignore(&fit->seen, face);
        scan_reading rest;
        if (!fit_once(fit, (int64_t)EFFORT_WITHOUT_A_FACE * (size - 2), &rest)) {
            return false;
        }
        if (!fit->summary.gave_up && !rest.misassembled &&
            sticker_set_count(rest.unexplained) <= size - 3) {
            doubt_face(&rest, face);
            if (found++ == 0) {
                *reading = rest;
            } else {
                reading->doubtful = sticker_set_all(size);
            }
        }
    }
    return true;
}

static bool fit_faces(const scan_face faces[FACE_COUNT], bool in_order, scan_reading *reading) {
    assert(faces[0].size >= CUBE_MIN_SIZE && faces[0].size <= CUBE_MAX_SIZE);
    cube_fit *fit = calloc(1, sizeof *fit);
    if (fit == NULL) {
        return false;
    }
    fit->summary.in_order = in_order;
    observe(faces, FACE_COUNT, &fit->seen);
    const bool is_2x2 = faces[0].size == 2;
    const int64_t effort = is_2x2               ? EFFORT_FOR_2X2
                           : faces[0].size == 3 ? EFFORT_FOR_3X3
                                                : EFFORT_FOR_BIG_CUBES;
    bool has_memory = fit_once(fit, effort, reading);
    if (has_memory && !is_2x2 && fits_nothing(fit, reading)) {
        has_memory = fit_without_a_face(fit, faces, reading);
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
