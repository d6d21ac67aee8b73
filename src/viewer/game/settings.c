#include "viewer/game/settings.h"

#include "core/teach/method.h"

#include <limits.h>

#include <string.h>

// clang-format off
#define SWITCH 0, {{"off", "Off", 0}, {"on", "On", 1}}

static const setting_info infos[SETTING_COUNT] = {
    [SETTING_KEYS] = {"keys", "Keys", KEYS_CLASSIC,
        {{"classic", "Classic", 0}, {"gamer", "Gamer", 0}, {"cstimer", "csTimer", 0}}},
    [SETTING_COLOURS] = {"colours", "Colours", COLOURS_WESTERN,
        {{"western", "Western", 0}, {"japanese", "Japanese", 0},
         {"colour-blind", "Colour-blind", 0}, {"own", "My own", 0}}},
    [SETTING_THEME] = {"theme", "Theme", THEME_DARK, {{"dark", "Dark", 0}, {"light", "Light", 0}}},
    [SETTING_SYSTEM_THEME] = {"system-theme", "Follow the system's theme", 1,
 {{"off", "Off", 0}, {"on", "On", 1}}},
    [SETTING_SCALE] = {"scale", "Interface size", 1,
        {{"80", "80%", 80}, {"100", "100%", 100}, {"125", "125%", 125}, {"150", "150%", 150},
         {"200", "200%", 200}}},
    [SETTING_REDUCED_MOTION] = {"reduced-motion", "Reduced motion", SWITCH},
    [SETTING_HIDDEN_FACES] = {"hidden-faces", "Show the hidden faces", SWITCH},
    [SETTING_SHUFFLE] = {"shuffle", "Shuffle", 3,
        {{"3", "3 moves", 3}, {"6", "6 moves", 6}, {"10", "10 moves", 10}, {"full", "Full", 0}}},
    [SETTING_HIDE_MOVES] = {"hide-moves", "Tutor hides the moves", SWITCH},
    [SETTING_INSPECTION] = {"inspection", "Timer inspection, 15 s", SWITCH},
    [SETTING_PHASES] = {"phases", NULL, 0,
        {{"1", "Off", 1}, {"2", "2", 2}, {"3", "3", 3}, {"4", "4", 4}, {"5", "5", 5}, {"6", "6", 6}}},
    [SETTING_METHOD] = {"method", NULL, METHOD_SHORTEST,
        {{"shortest", "Shortest", 0}, {"retrace", "Retrace", 0}}},
    [SETTING_SPEED] = {"speed", NULL, 4,
        {{"20", "0.2×", 20}, {"35", "0.35×", 35}, {"50", "0.5×", 50}, {"70", "0.7×", 70},
         {"100", "1×", 100}, {"150", "1.5×", 150}, {"200", "2×", 200}, {"300", "3×", 300},
         {"500", "5×", 500}}},
    [SETTING_VIEW] = {"view", NULL, VIEW_3D, {{"3d", "3D", 0}, {"flat", "Flat", 0}}},
    [SETTING_CUTOUT] = {"cutout", NULL, CUTOUT_NET, {{"net", "Unfolded", 0}, {"front", "Front", 0}}},
    [SETTING_TABLES_OFFERED] = {"tables-offered", NULL, SWITCH},
    [SETTING_TIMED_CUBE] = {"timed-cube", NULL, TIMED_ON_SCREEN,
        {{"screen", "On screen", 0}, {"real", "Real cube", 0}}},
    [SETTING_READ_ALOUD] = {"read-aloud", NULL, SWITCH},
    [SETTING_FOLLOWING] = {"following", NULL, TAB_PLAY,
        {{"off", NULL, 0}, {"my-cube", NULL, 0}, {"learn", NULL, 0}}},
};
// clang-format on

colour_swatch swatch_at(int index) {
    static const colour_swatch swatches[SWATCH_COUNT] = {
        {"white", 0xf6f6f1},     {"red", 0xcb1837},        {"green", 0x00a878},
        {"yellow", 0xffdf3a},    {"orange", 0xf57d14},     {"blue", 0x1f5be8},
        {"pink", 0xff8fc0},      {"purple", 0x8a3fd6},     {"lime", 0x8fe02c},
        {"turquoise", 0x19c8d4}, {"light blue", 0x86bfff}, {"brown", 0x8d5a2b},
        {"grey", 0x969aa3},      {"black", 0x303238},
    };
    return swatches[index];
}

game_settings settings_initial(void) {
    game_settings settings;
    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        settings.value[setting] = infos[setting].initial;
    }
    for (int colour = 0; colour < COLOUR_COUNT; colour++) {
        settings.own_colours[colour] = swatch_at(colour).rgb;
    }
    return settings;
}

const setting_info *setting_info_of(setting_id setting) {
    return &infos[setting];
}

int setting_choice_count(setting_id setting) {
    int count = 0;
    while (count < SETTING_MAX_CHOICES && infos[setting].choices[count].name != NULL) {
        count++;
    }
    return setting == SETTING_METHOD ? METHOD_FIRST_TAUGHT + method_count() : count;
}

setting_choice setting_choice_at(setting_id setting, int choice) {
    if (setting == SETTING_METHOD && choice >= METHOD_FIRST_TAUGHT) {
        const teach_method *method = method_at(choice - METHOD_FIRST_TAUGHT);
        return (setting_choice){method->name, method->label, 0};
    }
    return infos[setting].choices[choice];
}

int setting_choice_named(setting_id setting, const char *name) {
    for (int choice = 0; choice < setting_choice_count(setting); choice++) {
        if (strcmp(setting_choice_at(setting, choice).name, name) == 0) {
            return choice;
        }
    }
    return -1;
}

short_text setting_choice_names(setting_id setting) {
    short_text names = {""};
    const int count = setting_choice_count(setting);
    for (int choice = 0; choice < count; choice++) {

        const char *before = choice == 0 ? "" : choice == count - 1 ? " or " : ", ";
        short_text_add(&names, "%s%s", before, setting_choice_at(setting, choice).name);
    }
    return names;
}

int settings_number(const game_settings *settings, setting_id setting) {
    return setting_choice_at(setting, settings->value[setting]).number;
}

/* ---- The palette ---- */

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

/* ---- Edits ---- */

settings_edit settings_edit_of_all(const game_settings *settings) {
    settings_edit edit = {.values = *settings, .has_colours = true};
    for (setting_id setting = 0; setting < SETTING_COUNT; setting++) {
        edit.has[setting] = true;
    }
    return edit;
}

void settings_edit_apply(const settings_edit *edit, game_settings *settings) {
    for (setting_id setting = 0; setting < SETTING_COUNT; setting++) {
        if (edit->has[setting]) {
            settings->value[setting] = edit->values.value[setting];
        }
    }
    if (edit->has_colours) {
        memcpy(settings->own_colours, edit->values.own_colours, sizeof settings->own_colours);
    }
}

void settings_edit_write(const settings_edit *edit, text_buffer *text) {
    for (setting_id setting = 0; setting < SETTING_COUNT; setting++) {
        if (edit->has[setting]) {
            text_buffer_format(text, "\n%s = %s", infos[setting].name,
                               setting_choice_at(setting, edit->values.value[setting]).name);
        }
    }
    for (int face = 0; edit->has_colours && face < FACE_COUNT; face++) {
        text_buffer_format(text, "%s #%06x", face == 0 ? "\n" SETTINGS_OWN_COLOURS " =" : "",
                           edit->values.own_colours[face]);
    }
}
