/* Like k-means: label the stickers, fit the lighting to the labels, and go round again. */
#include "core/scan/fit/clusters.h"

#include "core/scan/fit/assignment.h"
#include "core/scan/fit/mixing.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_ROUNDS = 6, NAMING_ROUNDS = 2 };
static const float BLUR = 1.5F;
static const float NEARLY_SOLVED = -0.6F; /* a mixing cost for each sticker, where -1.5 is solved */

typedef enum { SEEDS_USUAL, SEEDS_WITH_BLACK, SEEDS_FAR_APART } seed_kind;

static const struct {
    seed_kind seeds;
    float levelling;  /* how much of a face's mean is put down to its light */
    float brightness; /* how much it counts beside the chroma */
} STARTS[CLUSTERING_COUNT] = {
    {SEEDS_USUAL, 0, 0.1F},      {SEEDS_USUAL, 0.4F, 0.5F},  {SEEDS_USUAL, 0, 1},
    {SEEDS_WITH_BLACK, 0, 0.3F}, {SEEDS_FAR_APART, 0, 0.1F}, {SEEDS_FAR_APART, 0.2F, 0.5F},
};

/* ---- Labelling, with as many stickers of each colour ---- */

/* A number that is the same for the stickers that turns can exchange, such as the corners. */
static int orbit_of(int size, int sticker) {
    int least = FACE_MAX_STICKERS;
    for (int turns = 0; turns < FACE_TURNS; turns++) {
        const int turned = sticker_before_turns(size, sticker % (size * size), turns);
        least = turned < least ? turned : least;
    }
    return least;
}

static void label_orbit(const colour_costs *costs, int orbit, labelling *labels) {
    int members[ASSIGNMENT_MAX];
    assignment_problem problem = {0};
    for (int sticker = 0; sticker < sticker_count(costs->size); sticker++) {
        if (orbit_of(costs->size, sticker) == orbit) {
            for (int column = 0; column < ASSIGNMENT_MAX; column++) {
                problem.cost[problem.count][column] = costs->of[sticker][column % COLOUR_COUNT];
            }
            members[problem.count++] = sticker;
        }
    }
    const assignment best = assignment_solve(&problem);
    for (int i = 0; i < problem.count; i++) {
        labels->of[members[i]] = best.column[i] % COLOUR_COUNT;
    }
}

static labelling label_evenly(const colour_costs *costs) {
    labelling labels = {0};
    for (int sticker = 0; sticker < costs->size * costs->size; sticker++) {
        if (orbit_of(costs->size, sticker) == sticker) {
            label_orbit(costs, sticker, &labels);
        }
    }
    return labels;
}

/* ---- Starting ---- */

static float squared_distance(tone a, tone b, float brightness) {
    tone difference = tone_minus(a, b);
    difference.at[TONE_BRIGHTNESS] *= sqrtf(brightness);
    return tone_dot(difference, difference);
}

static void level_faces(const observation *seen, float levelling, tone *tones) {
    const int area = seen->size * seen->size;
    for (int i = 0; i < seen->count; i++) {
        tones[i] = seen->stickers[i].seen;
        const tone_sample *face = &seen->stickers[i - i % area];
        for (int j = 0; j < area; j++) {
            for (int axis = 0; axis < TONE_AXES; axis++) {
                tones[i].at[axis] -= levelling * face[j].seen.at[axis] / (float)area;
            }
        }
    }
}

/* Each seed is the sticker furthest from the seeds before it. This finds unusual colours. */
static void seed_far_apart(const tone *tones, int count, float brightness, tone *seeds) {
    seeds[0] = tones[0];
    for (int next = 1; next < COLOUR_COUNT; next++) {
        float furthest = -1;
        for (int i = 0; i < count; i++) {
            float nearest = INFINITY;
            for (int seed = 0; seed < next; seed++) {
                nearest = fminf(nearest, squared_distance(tones[i], seeds[seed], brightness));
            }
            if (nearest > furthest) {
                furthest = nearest;
                seeds[next] = tones[i];
            }
        }
    }
}

/* With squared distances and as many of each colour, a cast over the whole cube changes nothing. */
static labelling first_labels(const observation *seen, int start) {
    tone tones[CUBE_MAX_STICKERS] = {0};
    level_faces(seen, STARTS[start].levelling, tones);
    tone seeds[COLOUR_COUNT];
    for (int colour = 0; colour < COLOUR_COUNT; colour++) {
        const bool black = colour == COLOUR_WHITE && STARTS[start].seeds == SEEDS_WITH_BLACK;
        seeds[colour] = seen->usual[black ? USUAL_BLACK : colour].seen;
    }
    if (STARTS[start].seeds == SEEDS_FAR_APART) {
        seed_far_apart(tones, seen->count, STARTS[start].brightness, seeds);
    }
    colour_costs costs = {.size = seen->size};
    for (int i = 0; i < seen->count; i++) {
        for (int colour = 0; colour < COLOUR_COUNT; colour++) {
            costs.of[i][colour] =
                squared_distance(tones[i], seeds[colour], STARTS[start].brightness);
        }
    }
    return label_evenly(&costs);
}

/* ---- Improving ---- */

static void name_clusters(const observation *seen, const lighting *model, labelling *labels) {
    assignment_problem problem = {.count = COLOUR_COUNT};
    for (int colour = 0; colour < COLOUR_COUNT; colour++) {
        for (int name = 0; name < COLOUR_COUNT; name++) {
            problem.cost[colour][name] = lighting_name_cost(seen, model, colour, name);
        }
    }
    const assignment names = assignment_solve(&problem);
    for (int i = 0; i < seen->count; i++) {
        labels->of[i] = names.column[labels->of[i]];
    }
}

static clustering improve(const observation *seen, labelling labels) {
    lighting model = lighting_fit(seen, &labels);
    for (int round = 0; round < MAX_ROUNDS; round++) {
        colour_costs costs;
        lighting_colour_costs(seen, &model, BLUR, &costs);
        mixing_add_costs(&labels, &costs);
        labelling next = label_evenly(&costs);
        name_clusters(seen, &model, &next);
        if (memcmp(&next, &labels, sizeof labels) == 0) {
            break;
        }
        labels = next;
        model = lighting_fit(seen, &labels);
    }
    return (clustering){labels,
                        lighting_cost(seen, &model, &labels) + mixing_cost(seen->size, &labels)};
}

static int compare_costs(const void *a, const void *b) {
    const clustering *one = a;
    const clustering *other = b;
    return (one->cost > other->cost) - (one->cost < other->cost);
}

void cluster_stickers(const observation *seen, clustering results[CLUSTERING_COUNT]) {
    for (int start = 0; start < CLUSTERING_COUNT; start++) {
        results[start] = improve(seen, first_labels(seen, start));
    }
    qsort(results, CLUSTERING_COUNT, sizeof *results, compare_costs);
    if (mixing_cost(seen->size, &results[0].labels) < NEARLY_SOLVED * (float)seen->count) {
        results[CLUSTERING_COUNT - 1] = improve(seen, cluster_by_face(seen).labels);
        qsort(results, CLUSTERING_COUNT, sizeof *results, compare_costs);
    }
}

clustering cluster_by_face(const observation *seen) {
    labelling labels = {0};
    for (int i = 0; i < seen->count; i++) {
        labels.of[i] = (uint8_t)sticker_face(seen->size, i);
    }
    /* Wrong names are made up for by the lights, which right ones then set straight. */
    lighting model = lighting_fit(seen, &labels);
    for (int round = 0; round < NAMING_ROUNDS; round++) {
        name_clusters(seen, &model, &labels);
        model = lighting_fit(seen, &labels);
    }
    return (clustering){labels,
                        lighting_cost(seen, &model, &labels) + mixing_cost(seen->size, &labels)};
}
