#include "core/scan/likeness.h"

#include "core/scan/fit/least_squares.h"
#include "core/scan/fit/lighting.h"

#include <string.h>

/* ---- One face, against the usual colours ---- */

/* The lights that a guess tries: these steps, so many times to either side of white. */
static const tone_light LIGHT_STEP = {{0.4F, 0.12F, 0, 0.25F}};
enum { EXPOSURE_STEPS = 2, WARMTH_STEPS = 2, SATURATION_STEPS = 1 };

/* A lighting that was fitted to a guess may be well off. */
static const float GUESS_BLUR = 2;
/* What true colours seldom cost more than, beyond a perfect fit. */
static const float MOST_MISFIT = 8;
static const float MOST_MISFIT_PER_STICKER = 3;

/* Labels each sticker with the nearest of the usual colours in this light, and returns the sum of
 * the squared distances. */
static float label_in_light(const observation *seen, const tone_light *light, labelling *labels) {
    float sum = 0;
    tone usual[COLOUR_COUNT];
    for (int colour = 0; colour < COLOUR_COUNT; colour++) {
        usual[colour] = tone_unlit(&seen->usual[colour], light);
    }
    for (int i = 0; i < seen->count; i++) {
        float least = INFINITY;
        for (int colour = 0; colour < COLOUR_COUNT; colour++) {
            const tone error = tone_measured(&seen->usual[colour],
                                             tone_minus(seen->stickers[i].seen, usual[colour]));
            if (tone_dot(error, error) < least) {
                least = tone_dot(error, error);
                labels->of[i] = (uint8_t)colour;
            }
        }
        sum += least;
    }
    return sum;
}

static labelling guess_labels(const observation *seen) {
    labelling best = {0};
    labelling labels = {0};
    float least = INFINITY;
    for (int exposure = -EXPOSURE_STEPS; exposure <= EXPOSURE_STEPS; exposure++) {
        for (int warmth = -WARMTH_STEPS; warmth <= WARMTH_STEPS; warmth++) {
            for (int vivid = -SATURATION_STEPS; vivid <= SATURATION_STEPS; vivid++) {
                tone_light light = LIGHT_STEP;
                light.amount[LIGHT_EXPOSURE] *= (float)exposure;
                light.amount[LIGHT_WARMTH] *= (float)warmth;
                light.amount[LIGHT_SATURATION] *= (float)vivid;
                /* A step is about a standard deviation. */
                const float cost = label_in_light(seen, &light, &labels) +
                                   (float)(exposure * exposure + warmth * warmth + vivid * vivid);
                if (cost < least) {
                    least = cost;
                    best = labels;
                }
            }
        }
    }
    return best;
}

void face_guess_colours(const scan_face *face, uint8_t colours[FACE_MAX_STICKERS]) {
    observation seen;
    observe(face, 1, &seen);
    const labelling labels = guess_labels(&seen);
    memcpy(colours, labels.of, (size_t)seen.count);
}

void face_colour_costs(const scan_face *face, float costs[FACE_MAX_STICKERS][COLOUR_COUNT]) {
    observation seen;
    observe(face, 1, &seen);
    const labelling guess = guess_labels(&seen);
    const lighting model = lighting_fit(&seen, &guess);
    colour_costs all;
    lighting_colour_costs(&seen, &model, GUESS_BLUR, &all);
    memcpy(costs, all.of, (size_t)seen.count * sizeof *costs);
}

/* ---- Some faces, against a colouring ---- */

static float misfit_in(const observation *seen, const lighting *model, const labelling *labels) {
    float misfit = lighting_cost(seen, model, labels);
    for (int i = 0; i < seen->count; i++) {
        misfit -= seen->stickers[i].log_volume;
    }
    return misfit;
}

/* Returns the labels' misfit, and changes each to the colour that suits it best in their light. */
static float fit_and_relabel(const observation *seen, labelling *labels) {
    const lighting model = lighting_fit(seen, labels);
    const float misfit = misfit_in(seen, &model, labels);
    colour_costs costs;
    lighting_colour_costs(seen, &model, 1, &costs);
    for (int i = 0; i < seen->count; i++) {
        labels->of[i] = cheapest_colour(&costs, i);
    }
    return misfit;
}

float faces_misfit(const scan_face *faces, int count, const uint8_t *colours) {
    observation seen;
    observe(faces, count, &seen);
    labelling labels = {0};
    memcpy(labels.of, colours, (size_t)seen.count);
    const lighting model = lighting_fit(&seen, &labels);
    return misfit_in(&seen, &model, &labels);
}

/* An odd light costs something whatever the colours, so they are measured against the best that
 * can be found from them or from a guess, unless even that fits badly. */
float faces_mismatch(const scan_face *faces, int count, const uint8_t *colours) {
    observation seen;
    observe(faces, count, &seen);
    labelling labels = {0};
    labelling guess = {0};
    memcpy(labels.of, colours, (size_t)seen.count);
    for (int i = 0; i < count; i++) {
        face_guess_colours(&faces[i], &guess.of[sticker_index(seen.size, (cube_face)i, 0, 0)]);
    }
    const float misfit = fit_and_relabel(&seen, &labels);
    float least = fminf(misfit, MOST_MISFIT + MOST_MISFIT_PER_STICKER * (float)seen.count);
    least = fminf(least, fit_and_relabel(&seen, &labels));
    for (int round = 0; round < 2; round++) {
        least = fminf(least, fit_and_relabel(&seen, &guess));
    }
    return misfit - least;
}

/* ---- One face, against another ---- */

/* How much one camera's light changes between two sightings, as standard deviations. */
static const tone_light CHANGE_SPREAD = {{0.35F, 0.1F, 0.04F, 0.1F}};
/* Both sightings have noise, and shadows fall differently on a face that has been turned. */
static const float CHANGE_NOISE[TONE_AXES] = {1.5F, 2, 2.5F};
/* In standard deviations: the most that the light, or any sticker, may have changed. */
static const float MOST_CHANGE = 3.5F;

static linear_equation change_along(const tone_sample *a, const tone_sample *b, int axis) {
    const tone measure = a->measures[axis];
    linear_equation equation = {.count = LIGHT_TERMS,
                                .value = tone_dot(measure, tone_minus(a->seen, b->seen)) /
                                         CHANGE_NOISE[axis]};
    for (int term = 0; term < LIGHT_TERMS; term++) {
        equation.unknowns[term] = term;
        equation.factors[term] =
            (tone_dot(measure, a->response[term]) + tone_dot(measure, b->response[term])) /
            (2 * CHANGE_NOISE[axis]);
    }
    return equation;
}

static float squared_residual(const linear_equation *equation, const tone_light *change) {
    float residual = equation->value;
    for (int term = 0; term < LIGHT_TERMS; term++) {
        residual -= equation->factors[term] * change->amount[term];
    }
    return residual * residual;
}

static bool alike_when_turned(const tone_sample *a, const tone_sample *b, int size, int turns) {
    linear_equation equations[FACE_MAX_STICKERS][TONE_AXES];
    least_squares problem = {.count = LIGHT_TERMS};
    for (int i = 0; i < size * size; i++) {
        for (int axis = 0; axis < TONE_AXES; axis++) {
            equations[i][axis] =
                change_along(&a[i], &b[sticker_before_turns(size, i, turns)], axis);
            least_squares_add(&problem, &equations[i][axis], 1);
        }
    }
    for (int term = 0; term < LIGHT_TERMS; term++) {
        least_squares_add_prior(&problem, term, CHANGE_SPREAD.amount[term]);
    }
    tone_light change;
    least_squares_solve(&problem, change.amount);

    float light = 0;
    for (int term = 0; term < LIGHT_TERMS; term++) {
        const float deviations = change.amount[term] / CHANGE_SPREAD.amount[term];
        light += deviations * deviations;
    }
    int changed = 0;
    for (int i = 0; i < size * size; i++) {
        float square = 0;
        for (int axis = 0; axis < TONE_AXES; axis++) {
            square += squared_residual(&equations[i][axis], &change);
        }
        changed += square >= MOST_CHANGE * MOST_CHANGE;
    }
    /* Glare or a finger is on some of a big cube's stickers in most pictures. */
    return light < MOST_CHANGE * MOST_CHANGE && changed <= (size > 3 ? size - 3 : 0);
}

bool faces_alike(const scan_face *a, const scan_face *b) {
    if (a->size != b->size) {
        return false;
    }
    tone_sample samples[2][FACE_MAX_STICKERS];
    for (int i = 0; i < a->size * a->size; i++) {
        samples[0][i] = tone_of_sticker(a->stickers[i]);
        samples[1][i] = tone_of_sticker(b->stickers[i]);
    }
    for (int turns = 0; turns < FACE_TURNS; turns++) {
        if (alike_when_turned(samples[0], samples[1], a->size, turns)) {
            return true;
        }
    }
    return false;
}
