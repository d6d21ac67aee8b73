#include "core/scan/fit/lighting.h"

#include "core/cube/orbits.h"
#include "core/scan/fit/least_squares.h"

#include <string.h>

/* Makers differ, and cameras more, so these only settle names and what the stickers leave open. */
static const struct {
    scan_rgb colour;
    tone_spread spread;
} USUAL[USUAL_COUNT] = {
    [COLOUR_WHITE] = {{210, 210, 210}, {0.08F, 0.08F, 0.15F}},
    [COLOUR_RED] = {{175, 30, 40}, {0.13F, 0.17F, 0.2F}},
    [COLOUR_GREEN] = {{35, 155, 75}, {0.2F, 0.2F, 0.25F}},
    [COLOUR_YELLOW] = {{205, 200, 55}, {0.12F, 0.22F, 0.15F}},
    [COLOUR_ORANGE] = {{230, 95, 45}, {0.17F, 0.17F, 0.15F}},
    [COLOUR_BLUE] = {{25, 75, 165}, {0.17F, 0.2F, 0.25F}},
    [USUAL_BLACK] = {{35, 35, 35}, {0.12F, 0.12F, 0.4F}},
};
static const float BLACK_COST = 4;

/* Standard deviations of the light: between faces, and between cubes. */
static const tone_light FACE_SPREAD = {{0.25F, 0.08F, 0.035F, 0.07F}};
static const tone_light USUAL_SPREAD = {{0.5F, 0.18F, 0.06F, 0.2F}};

static const float SLOPE_SPREAD = 0.2F; /* of the exposure, from one side of a face to the other */

/* Errors follow Student's t distribution, whose long tails allow for glare and shadows. */
static const float FREEDOM = 5;

/* A sticker may be hidden by a finger or a logo, and look like anything. Or the grid may have
 * slipped, so that it looks just like another colour. These limit what either can cost. */
static const float HIDDEN_COST = 4;
static const float LOGO_COST = 1.5F;
static const float SLIP_COST = 9;

/* The noise is taken to be as expected, as firmly as if this many stickers had shown it. */
static const float NOISE_PRIOR_COUNT = 6;
static const float LEAST_NOISE = 0.6F;
/* About so many stickers' worth of error is absorbed by fitting the palette and the lights. */
static const float FITTED_COUNT = 10;

enum { FIT_ROUNDS = 5 };
enum { PALETTE_AT = LIGHT_COUNT * LIGHT_TERMS, UNKNOWNS = PALETTE_AT + COLOUR_COUNT * TONE_AXES };
_Static_assert((int)UNKNOWNS <= (int)LEAST_SQUARES_MAX_UNKNOWNS, "the unknowns must fit");

static const float PLAIN_NOISE[TONE_AXES] = {1, 1, 1};

/* A sticker's response has its noise in it, so an odd light can cancel some of that noise. Over
 * dozens of stickers of one colour that gain would outweigh the evidence for the true light. */
static void share_responses(tone_sample *face, int area) {
    static const float SAME_COLOUR = 3.5F; /* standard deviations */
    tone shared[FACE_MAX_STICKERS][LIGHT_TERMS] = {0};
    for (int i = 0; i < area; i++) {
        float count = 0;
        for (int j = 0; j < area; j++) {
            const tone apart = tone_measured(&face[i], tone_minus(face[i].seen, face[j].seen));
            if (tone_dot(apart, apart) >= SAME_COLOUR * SAME_COLOUR) {
                continue;
            }
            count++;
            for (int term = 0; term < LIGHT_TERMS; term++) {
                for (int axis = 0; axis < TONE_AXES; axis++) {
                    float *mean = &shared[i][term].at[axis];
                    *mean += (face[j].response[term].at[axis] - *mean) / count;
                }
            }
        }
    }
    for (int i = 0; i < area; i++) {
        memcpy(face[i].response, shared[i], sizeof shared[i]);
    }
}

void observe(const scan_face *faces, int face_count, observation *seen) {
    const int area = faces[0].size * faces[0].size;
    seen->size = faces[0].size;
    seen->face_count = face_count;
    seen->count = face_count * area;
    for (int i = 0; i < seen->count; i++) {
        seen->stickers[i] = tone_of_sticker(faces[i / area].stickers[i % area]);
    }
    for (int first = 0; seen->size >= BIG_CUBE_SIZE && first < seen->count; first += area) {
        share_responses(&seen->stickers[first], area);
    }
    for (int i = 0; i < USUAL_COUNT; i++) {
        seen->usual[i] = tone_with_spread(USUAL[i].colour, USUAL[i].spread);
    }
}

void observation_ignore(observation *seen, int face) {
    const int area = seen->size * seen->size;
    for (int i = face * area; i < (face + 1) * area; i++) {
        memset(seen->stickers[i].measures, 0, sizeof seen->stickers[i].measures);
    }
}

/* ---- Errors, and what they cost ---- */

/* Along hue, saturation and brightness, in standard deviations. */
static tone error_of(const tone_sample *sample, const tone_light *light, tone colour,
                     const float noise[TONE_AXES]) {
    tone error = tone_measured(sample, tone_minus(tone_unlit(sample, light), colour));
    for (int axis = 0; axis < TONE_AXES; axis++) {
        error.at[axis] /= noise[axis];
    }
    return error;
}

static tone sticker_error(const observation *seen, const lighting *model, int sticker, int colour) {
    return error_of(&seen->stickers[sticker], &model->lights[sticker_face(seen->size, sticker)],
                    model->palette[colour], model->noise);
}

static tone usual_error(const observation *seen, const lighting *model, int colour, int usual) {
    return error_of(&seen->usual[usual], &model->lights[USUAL_LIGHT], model->palette[colour],
                    PLAIN_NOISE);
}

static float error_cost(tone error) {
    return (FREEDOM + TONE_AXES) / 2 * logf(1 + tone_dot(error, error) / FREEDOM);
}

/* Least squares with these weights, repeated, minimises error_cost. */
static float error_weight(tone error) {
    return (FREEDOM + TONE_AXES) / (FREEDOM + tone_dot(error, error));
}

static float usual_cost(const observation *seen, const lighting *model, int colour, int usual) {
    return error_cost(usual_error(seen, model, colour, usual)) +
           (usual == USUAL_BLACK ? BLACK_COST : 0);
}

static int usual_for(const observation *seen, const lighting *model, int colour, int name) {
    const bool black = name == COLOUR_WHITE && usual_cost(seen, model, colour, USUAL_BLACK) <
                                                   usual_cost(seen, model, colour, COLOUR_WHITE);
    return black ? USUAL_BLACK : name;
}

float lighting_name_cost(const observation *seen, const lighting *model, int colour, int name) {
    return usual_cost(seen, model, colour, usual_for(seen, model, colour, name));
}

float lighting_distance(const observation *seen, const lighting *model, int sticker, int colour) {
    const tone error = sticker_error(seen, model, sticker, colour);
    return sqrtf(tone_dot(error, error));
}

/* Fills in each colour's cost, and returns the least. */
static float sticker_costs(const observation *seen, const lighting *model, int sticker,
                           float costs[COLOUR_COUNT]) {
    const int area = seen->size * seen->size;
    const bool is_centre = 2 * (sticker % area) + 1 == area;
    const float width = seen->stickers[sticker].log_volume +
                        logf(model->noise[0] * model->noise[1] * model->noise[2]);
    float least = INFINITY;
    for (int colour = 0; colour < COLOUR_COUNT; colour++) {
        costs[colour] = fminf(width + error_cost(sticker_error(seen, model, sticker, colour)),
                              is_centre && colour == COLOUR_WHITE ? LOGO_COST : HIDDEN_COST);
        least = fminf(least, costs[colour]);
    }
    for (int colour = 0; colour < COLOUR_COUNT; colour++) {
        costs[colour] = fminf(costs[colour], least + SLIP_COST);
    }
    return least;
}

void lighting_colour_costs(const observation *seen, const lighting *model, float blur,
                           colour_costs *costs) {
    lighting blurred = *model;
    for (int axis = 0; axis < TONE_AXES; axis++) {
        blurred.noise[axis] *= blur;
    }
    costs->size = seen->size;
    for (int sticker = 0; sticker < seen->count; sticker++) {
        const float least = sticker_costs(seen, &blurred, sticker, costs->of[sticker]);
        for (int colour = 0; colour < COLOUR_COUNT; colour++) {
            costs->of[sticker][colour] -= least;
        }
    }
}

uint8_t cheapest_colour(const colour_costs *costs, int sticker) {
    int best = 0;
    for (int colour = 1; colour < COLOUR_COUNT; colour++) {
        best = costs->of[sticker][colour] < costs->of[sticker][best] ? colour : best;
    }
    return (uint8_t)best;
}

static float light_spread(int light, int term) {
    return (light == USUAL_LIGHT ? USUAL_SPREAD : FACE_SPREAD).amount[term];
}

static float prior_cost(const observation *seen, const lighting *model) {
    float cost = 0;
    for (int colour = 0; colour < COLOUR_COUNT; colour++) {
        cost += lighting_name_cost(seen, model, colour, colour);
    }
    for (int light = 0; light < LIGHT_COUNT; light++) {
        for (int term = 0; term < LIGHT_TERMS; term++) {
            const float deviations = model->lights[light].amount[term] / light_spread(light, term);
            cost += deviations * deviations / 2;
        }
    }
    /* This is least at the noise which estimate_noise gives. */
    for (int axis = 0; axis < TONE_AXES && seen->face_count == FACE_COUNT; axis++) {
        const float noise = model->noise[axis];
        cost += (NOISE_PRIOR_COUNT - FITTED_COUNT) * logf(noise) +
                NOISE_PRIOR_COUNT / (2 * noise * noise);
    }
    return cost;
}

float lighting_cost(const observation *seen, const lighting *model, const labelling *labels) {
    float cost = prior_cost(seen, model);
    for (int sticker = 0; sticker < seen->count; sticker++) {
        float costs[COLOUR_COUNT];
        sticker_costs(seen, model, sticker, costs);
        cost += costs[labels->of[sticker]];
    }
    return cost;
}

/* ---- Fitting ---- */

/* sample = palette[colour] + response * lights[light], along each of its three measures. */
static void add_sample(least_squares *problem, const tone_sample *sample, int light, int colour,
                       const float noise[TONE_AXES], float weight) {
    for (int axis = 0; axis < TONE_AXES; axis++) {
        const tone measure = sample->measures[axis];
        linear_equation equation = {.count = LIGHT_TERMS + TONE_AXES,
                                    .value = tone_dot(measure, sample->seen)};
        for (int term = 0; term < LIGHT_TERMS; term++) {
            equation.unknowns[term] = light * LIGHT_TERMS + term;
            equation.factors[term] = tone_dot(measure, sample->response[term]);
        }
        for (int i = 0; i < TONE_AXES; i++) {
            equation.unknowns[LIGHT_TERMS + i] = PALETTE_AT + colour * TONE_AXES + i;
            equation.factors[LIGHT_TERMS + i] = measure.at[i];
        }
        least_squares_add(problem, &equation, weight / (noise[axis] * noise[axis]));
    }
}

static void take_solution(least_squares *problem, lighting *model) {
    float solution[UNKNOWNS];
    least_squares_solve(problem, solution);
    for (int i = 0; i < PALETTE_AT; i++) {
        model->lights[i / LIGHT_TERMS].amount[i % LIGHT_TERMS] = solution[i];
    }
    for (int i = 0; i < COLOUR_COUNT * TONE_AXES; i++) {
        model->palette[i / TONE_AXES].at[i % TONE_AXES] = solution[PALETTE_AT + i];
    }
}

/* What the model so far explains badly counts for less, unless this is the first round. */
static void refit(const observation *seen, const labelling *labels, bool first, lighting *model) {
    least_squares problem = {.count = UNKNOWNS};
    for (int i = 0; i < PALETTE_AT; i++) {
        least_squares_add_prior(&problem, i, light_spread(i / LIGHT_TERMS, i % LIGHT_TERMS));
    }
    for (int colour = 0; colour < COLOUR_COUNT; colour++) {
        const int usual = first ? colour : usual_for(seen, model, colour, colour);
        add_sample(&problem, &seen->usual[usual], USUAL_LIGHT, colour, PLAIN_NOISE,
                   first ? 1 : error_weight(usual_error(seen, model, colour, usual)));
    }
    for (int i = 0; i < seen->count; i++) {
        add_sample(&problem, &seen->stickers[i], (int)sticker_face(seen->size, i), labels->of[i],
                   model->noise,
                   first ? 1 : error_weight(sticker_error(seen, model, i, labels->of[i])));
    }
    take_solution(&problem, model);
}

static void estimate_noise(const observation *seen, const labelling *labels, lighting *model) {
    float squares[TONE_AXES] = {0};
    for (int i = 0; i < seen->count; i++) {
        const tone error = sticker_error(seen, model, i, labels->of[i]);
        for (int axis = 0; axis < TONE_AXES; axis++) {
            const float plain = error.at[axis] * model->noise[axis];
            squares[axis] += error_weight(error) * plain * plain;
        }
    }
    const float count = (float)seen->count - FITTED_COUNT + NOISE_PRIOR_COUNT;
    for (int axis = 0; axis < TONE_AXES; axis++) {
        model->noise[axis] = fmaxf(sqrtf((squares[axis] + NOISE_PRIOR_COUNT) / count), LEAST_NOISE);
    }
}

lighting lighting_fit(const observation *seen, const labelling *labels) {
    lighting model = {.noise = {1, 1, 1}};
    for (int round = 0; round < FIT_ROUNDS; round++) {
        refit(seen, labels, round == 0, &model);
        /* Fewer faces have too few stickers to tell noise from wrong labels. */
        if (seen->face_count == FACE_COUNT) {
            estimate_noise(seen, labels, &model);
        }
    }
    return model;
}

/* ---- Shade across a face ---- */

enum { SLOPE_ACROSS, SLOPE_DOWN, SLOPE_TERMS };

/* From the middle of its face, in the face's widths. */
static float offset_of(int size, int sticker, int term) {
    const int line = term == SLOPE_ACROSS ? sticker % size : sticker / size % size;
    return ((float)line + 0.5F) / (float)size - 0.5F;
}

static void fit_slopes(const observation *seen, const lighting *model, const labelling *labels,
                       int first, float slopes[SLOPE_TERMS]) {
    least_squares problem = {.count = SLOPE_TERMS};
    for (int term = 0; term < SLOPE_TERMS; term++) {
        least_squares_add_prior(&problem, term, SLOPE_SPREAD);
    }
    for (int i = first; i < first + seen->size * seen->size; i++) {
        const tone error = sticker_error(seen, model, i, labels->of[i]);
        const tone response =
            tone_measured(&seen->stickers[i], seen->stickers[i].response[LIGHT_EXPOSURE]);
        const float change = response.at[TONE_BRIGHTNESS] / model->noise[TONE_BRIGHTNESS];
        const linear_equation equation = {
            .count = SLOPE_TERMS,
            .unknowns = {SLOPE_ACROSS, SLOPE_DOWN},
            .factors = {change * offset_of(seen->size, i, SLOPE_ACROSS),
                        change * offset_of(seen->size, i, SLOPE_DOWN)},
            .value = error.at[TONE_BRIGHTNESS]};
        least_squares_add(&problem, &equation, error_weight(error));
    }
    least_squares_solve(&problem, slopes);
}

void observation_unshade(observation *seen, const labelling *labels) {
    const lighting model = lighting_fit(seen, labels);
    const int area = seen->size * seen->size;
    for (int first = 0; first < seen->count; first += area) {
        float slopes[SLOPE_TERMS];
        fit_slopes(seen, &model, labels, first, slopes);
        for (int i = first; i < first + area; i++) {
            tone_light shade = {0};
            for (int term = 0; term < SLOPE_TERMS; term++) {
                shade.amount[LIGHT_EXPOSURE] += slopes[term] * offset_of(seen->size, i, term);
            }
            seen->stickers[i].seen = tone_unlit(&seen->stickers[i], &shade);
        }
    }
}
