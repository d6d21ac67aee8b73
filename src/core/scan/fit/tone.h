/* Colours in a space where a change of light is nearly a shift: two logarithmic ratios of the
 * channels, which shade leaves alone, and the logarithm of the brightness. */
#ifndef CORE_SCAN_FIT_TONE_H
#define CORE_SCAN_FIT_TONE_H

#include "core/scan/face.h"

enum { TONE_RED_GREEN, TONE_YELLOW_BLUE, TONE_BRIGHTNESS, TONE_AXES };

typedef struct {
    float at[TONE_AXES];
} tone;

/* The ways in which one picture's light differs from another's. */
enum { LIGHT_EXPOSURE, LIGHT_WARMTH, LIGHT_TINT, LIGHT_SATURATION, LIGHT_TERMS };

typedef struct {
    float amount[LIGHT_TERMS];
} tone_light;

/* How far a colour is expected to stray: standard deviations, in the units of a tone. */
typedef struct {
    float hue, saturation, brightness;
} tone_spread;

/* A colour that was seen, with what is needed to compare it to another. */
typedef struct {
    tone seen;
    tone response[LIGHT_TERMS]; /* how it moves with each term of the light */
    tone measures[TONE_AXES];   /* along hue, saturation and brightness, over the spread of each */
    float log_volume;           /* of the three spreads multiplied */
} tone_sample;

/* With the spread of stickers of one colour in one picture. */
tone_sample tone_of_sticker(scan_rgb colour);
tone_sample tone_with_spread(scan_rgb colour, tone_spread spread);

/* What the sample would be without this light. */
tone tone_unlit(const tone_sample *sample, const tone_light *light);

static inline float tone_dot(tone a, tone b) {
    return a.at[0] * b.at[0] + a.at[1] * b.at[1] + a.at[2] * b.at[2];
}

static inline tone tone_minus(tone a, tone b) {
    return (tone){{a.at[0] - b.at[0], a.at[1] - b.at[1], a.at[2] - b.at[2]}};
}

/* A difference along the sample's three measures, in standard deviations. */
static inline tone tone_measured(const tone_sample *sample, tone difference) {
    return (tone){{tone_dot(sample->measures[0], difference),
                   tone_dot(sample->measures[1], difference),
                   tone_dot(sample->measures[2], difference)}};
}

#endif
