#include "core/scan/fit/tone.h"

/* A vivid colour's weakest channel is mostly noise, which a logarithm would blow up. So each
 * channel is first raised by a share of the strongest, and by a few levels for the dark. */
static const float FLOOR_SHARE = 0.2F;
static const float FLOOR_LEVELS = 4;

/* From this level on a channel may be clipped, and then it follows the light only in part. */
static const float CLIPPED_LEVEL = 248;
static const float CLIPPED_RESPONSE = 0.5F;
static const float CLIPPED_SPREAD = 0.03F;

static const float CHROMA_SPREAD = 0.03F;
static const float SHADE_SPREAD = 0.07F;
static const float SENSOR_NOISE_LEVELS = 3;
/* Glare takes a share of the saturation, and leaves the hue. */
static const float GLARE_SPREAD = 0.06F;

/* The logarithm of each channel's gain, for a unit of exposure, warmth and tint. */
static const float GAINS[LIGHT_SATURATION][PICTURE_CHANNELS] = {
    {1, 1, 1}, {1, 0, -1}, {-0.5F, 1, -0.5F}};

static float strongest(const float channels[PICTURE_CHANNELS]) {
    return fmaxf(channels[0], fmaxf(channels[1], channels[2]));
}

static tone tone_of(const float channels[PICTURE_CHANNELS]) {
    const float lift = FLOOR_SHARE * strongest(channels) + FLOOR_LEVELS;
    const float red = logf(channels[0] + lift);
    const float green = logf(channels[1] + lift);
    const float blue = logf(channels[2] + lift);
    /* The roots give both axes the same scale. */
    return (tone){{(red - green) / sqrtf(2), (red + green - 2 * blue) / sqrtf(6),
                   logf(strongest(channels) + FLOOR_LEVELS)}};
}

static tone scaled(tone value, float factor) {
    return (tone){{value.at[0] * factor, value.at[1] * factor, value.at[2] * factor}};
}

static tone response_to(const float channels[PICTURE_CHANNELS],
                        const float gains[PICTURE_CHANNELS]) {
    const float step = 0.1F;
    float more[PICTURE_CHANNELS];
    float less[PICTURE_CHANNELS];
    for (int i = 0; i < PICTURE_CHANNELS; i++) {
        const float change = step * gains[i] * (channels[i] < CLIPPED_LEVEL ? 1 : CLIPPED_RESPONSE);
        more[i] = channels[i] * (1 + change);
        less[i] = channels[i] * (1 - change);
    }
    return scaled(tone_minus(tone_of(more), tone_of(less)), 1 / (2 * step));
}

static float saturation_of(tone value) {
    return hypotf(value.at[TONE_RED_GREEN], value.at[TONE_YELLOW_BLUE]);
}

tone_sample tone_with_spread(scan_rgb colour, tone_spread spread) {
    const float channels[PICTURE_CHANNELS] = {colour.red, colour.green, colour.blue};
    tone_sample sample = {.seen = tone_of(channels),
                          .log_volume = logf(spread.hue * spread.saturation * spread.brightness)};
    for (int term = 0; term < LIGHT_SATURATION; term++) {
        sample.response[term] = response_to(channels, GAINS[term]);
    }
    const float x = sample.seen.at[TONE_RED_GREEN];
    const float y = sample.seen.at[TONE_YELLOW_BLUE];
    sample.response[LIGHT_SATURATION] = (tone){{x, y, 0}};

    const float hue = atan2f(y, x);
    sample.measures[0] = scaled((tone){{-sinf(hue), cosf(hue), 0}}, 1 / spread.hue);
    sample.measures[1] = scaled((tone){{cosf(hue), sinf(hue), 0}}, 1 / spread.saturation);
    sample.measures[TONE_BRIGHTNESS] = (tone){{0, 0, 1 / spread.brightness}};
    return sample;
}

tone_sample tone_of_sticker(scan_rgb colour) {
    const float channels[PICTURE_CHANNELS] = {colour.red, colour.green, colour.blue};
    const float level = strongest(channels);
    const float noise = hypotf(SENSOR_NOISE_LEVELS / (level + FLOOR_LEVELS),
                               level < CLIPPED_LEVEL ? 0 : CLIPPED_SPREAD);
    const float hue = hypotf(CHROMA_SPREAD, noise);
    const float glare = GLARE_SPREAD * saturation_of(tone_of(channels));
    return tone_with_spread(colour,
                            (tone_spread){hue, hypotf(hue, glare), hypotf(SHADE_SPREAD, noise)});
}

tone tone_unlit(const tone_sample *sample, const tone_light *light) {
    tone value = sample->seen;
    for (int term = 0; term < LIGHT_TERMS; term++) {
        value = tone_minus(value, scaled(sample->response[term], light->amount[term]));
    }
    return value;
}
