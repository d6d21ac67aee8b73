#include "viewer/game/palette.h"

#include <limits.h>
#include <stddef.h>

static int distance_squared(rgb_colour a, rgb_colour b) {
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        const int difference = (int)(a >> shift & 0xff) - (int)(b >> shift & 0xff);
        sum += difference * difference;
    }
    return sum;
}

/* The nearest swatch that no other face is named after, so that a sentence is never ambiguous. */
static const char *take_name(rgb_colour rgb, bool taken[SWATCH_COUNT]) {
    int nearest = 0;
    int least = INT_MAX;
    for (int index = 0; index < SWATCH_COUNT; index++) {
        const int distance = distance_squared(rgb, swatch_at(index).rgb);
        if (!taken[index] && distance < least) {
            nearest = index;
            least = distance;
        }
    }
    taken[nearest] = true;
    return swatch_at(nearest).name;
}

cube_palette palette_of(const game_settings *settings, const cube_scheme *scheme) {
    /* The usual six, spread out in lightness so that they differ without their hues. */
    static const rgb_colour distinct[COLOUR_COUNT] = {0xffffff, 0xa8102e, 0x1fb89a,
                                                      0xfff04d, 0xf08a00, 0x2447d8};
    const colour_choice choice = (colour_choice)settings->value[SETTING_COLOURS];
    const cube_scheme chosen = choice == COLOURS_JAPANESE ? scheme_japanese() : scheme_western();
    cube_palette palette = {.scheme = scheme != NULL ? *scheme : chosen,
                            .symbols = choice == COLOURS_DISTINCT};
    palette.names = scheme_names(palette.scheme);
    bool taken[SWATCH_COUNT] = {false};
    for (int value = 0; value < FACE_COUNT; value++) {
        const int colour = palette.scheme.colour[value];
        palette.rgb[value] = choice == COLOURS_DISTINCT ? distinct[colour] : swatch_at(colour).rgb;
        if (choice == COLOURS_OWN) {
            palette.rgb[value] = settings->own_colours[colour];
            palette.names.of[value] = take_name(palette.rgb[value], taken);
        }
    }
    return palette;
}
