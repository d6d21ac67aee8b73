/* How a cube comes to look as it does. Each sticker shows one of the cube's own six colours, in the
 * light of its face, with some noise. None of these is known beforehand, so all are fitted to a
 * labelling, which says what cube_colour each sticker is.
 *
 * A cost is the negative logarithm of a probability: 1 more is e times less likely. */
#ifndef CORE_SCAN_FIT_LIGHTING_H
#define CORE_SCAN_FIT_LIGHTING_H

#include "core/scan/fit/tone.h"

/* Six colours as they are commonly made, and the black that some cubes have for white. */
enum { USUAL_BLACK = COLOUR_COUNT, USUAL_COUNT };

/* The stickers are numbered face by face, in the order and the way up that they were seen. */
typedef struct {
    int size, face_count, count;
    tone_sample stickers[CUBE_MAX_STICKERS];
    tone_sample usual[USUAL_COUNT];
} observation;

typedef struct {
    uint8_t of[CUBE_MAX_STICKERS];
} labelling;

/* The usual colours count as one more face, whose light may be far from the others'. */
enum { USUAL_LIGHT = FACE_COUNT, LIGHT_COUNT };

typedef struct {
    tone palette[COLOUR_COUNT];
    tone_light lights[LIGHT_COUNT];
    float noise[TONE_AXES]; /* as a multiple of the spread that each sample expects */
} lighting;

/* For each sticker, how much more each colour costs than the one that suits it best. */
typedef struct {
    int size;
    float of[CUBE_MAX_STICKERS][COLOUR_COUNT];
} colour_costs;

void observe(const scan_face *faces, int face_count, observation *seen);

/* Makes every colour suit the face's stickers equally. */
void observation_ignore(observation *seen, int face);

/* The likeliest lighting for these labels. A few wrong ones do it no harm. */
lighting lighting_fit(const observation *seen, const labelling *labels);

/* Takes out the fall of light across each face, as these labels show it. Only a big cube's face has
 * the stickers to tell that by. */
void observation_unshade(observation *seen, const labelling *labels);

/* The cost of seeing all this, if the lighting and the labels are true. */
float lighting_cost(const observation *seen, const lighting *model, const labelling *labels);

/* `blur` widens the noise, to allow for a lighting that is itself a little wrong. */
void lighting_colour_costs(const observation *seen, const lighting *model, float blur,
                           colour_costs *costs);

/* How far a sticker is from a colour, in standard deviations. */
float lighting_distance(const observation *seen, const lighting *model, int sticker, int colour);

/* The cost of calling one of the palette's colours by this cube_colour's name. */
float lighting_name_cost(const observation *seen, const lighting *model, int colour, int name);

/* The colour that costs a sticker nothing. */
uint8_t cheapest_colour(const colour_costs *costs, int sticker);

#endif
