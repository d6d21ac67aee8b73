#include "viewer/game/preferences.h"

#include <string.h>

static void impose(game_preferences *preferences, setting_id setting, int value) {
    preferences->in_force.value[setting] = value;
    preferences->flagged[setting] = true;
}

static void follow_theme(game_preferences *preferences) {
    if (preferences->system.has_theme && preferences->in_force.value[SETTING_SYSTEM_THEME]) {
        impose(preferences, SETTING_THEME, (int)preferences->system.theme);
    }
}

void preferences_follow_system(game_preferences *preferences, system_wishes wishes) {
    if (wishes.reduces_motion != preferences->system.reduces_motion) {
        impose(preferences, SETTING_REDUCED_MOTION,
               wishes.reduces_motion || preferences->chose_less_motion);
    }
    preferences->system = wishes;
    follow_theme(preferences);
}

void preferences_put_in_force(game_preferences *preferences, const game_settings *saved,
                              const int flags[SETTING_COUNT]) {
    preferences->in_force = *saved;
    for (setting_id setting = 0; setting < SETTING_COUNT; setting++) {
        preferences->flagged[setting] = flags[setting] >= 0;
        if (preferences->flagged[setting]) {
            preferences->in_force.value[setting] = flags[setting];
        }
    }
    preferences->chose_less_motion = preferences->in_force.value[SETTING_REDUCED_MOTION] != 0;
    if (preferences->system.reduces_motion) {
        impose(preferences, SETTING_REDUCED_MOTION, 1);
    }
    follow_theme(preferences);
}

void preferences_choose_all(game_preferences *preferences, const game_settings *settings) {
    preferences->unsaved = settings_edit_of_all(settings);
    preferences->revision++;
}

void preferences_note_saved(game_preferences *preferences, uint64_t revision) {
    for (setting_id setting = 0; setting < SETTING_COUNT; setting++) {
        preferences->unsaved.has[setting] = preferences->chosen_at[setting] > revision;
    }
    preferences->unsaved.has_colours = preferences->colours_chosen_at > revision;
}

static void choose(game_preferences *preferences, setting_id setting, int value) {
    if (preferences->in_force.value[setting] != value || preferences->flagged[setting]) {
        preferences->in_force.value[setting] = preferences->unsaved.values.value[setting] = value;
        preferences->flagged[setting] = false;
        preferences->unsaved.has[setting] = true;
        preferences->chosen_at[setting] = ++preferences->revision;
    }
}

void preferences_set(game_preferences *preferences, setting_id setting, int value) {
    if (setting >= SETTING_COUNT || value < 0 || value >= setting_choice_count(setting)) {
        return;
    }
    choose(preferences, setting, value);
    if (setting == SETTING_REDUCED_MOTION) {
        preferences->chose_less_motion = value != 0;
    } else if (setting == SETTING_THEME && preferences->system.has_theme) {
        choose(preferences, SETTING_SYSTEM_THEME, 0);
    } else if (setting == SETTING_SYSTEM_THEME && value == 0) {
        choose(preferences, SETTING_THEME, preferences->in_force.value[SETTING_THEME]);
    } else if (setting == SETTING_SYSTEM_THEME) {
        follow_theme(preferences);
    }
}

/* Gives a face one of the swatches. A face that had it gets this one's in exchange. */
static void set_colour(game_preferences *preferences, int face, int swatch) {
    if (face < 0 || face >= FACE_COUNT || swatch < 0 || swatch >= SWATCH_COUNT) {
        return;
    }
    rgb_colour *colours = preferences->in_force.own_colours;
    const rgb_colour chosen = swatch_at(swatch).rgb;
    for (int other = 0; other < FACE_COUNT; other++) {
        colours[other] = colours[other] == chosen ? colours[face] : colours[other];
    }
    colours[face] = chosen;
    memcpy(preferences->unsaved.values.own_colours, colours,
           sizeof preferences->in_force.own_colours);
    preferences->unsaved.has_colours = true;
    preferences->colours_chosen_at = ++preferences->revision;
}

bool preferences_take_command(game_preferences *preferences, const game_command *command) {
    const int *values = preferences->in_force.value;
    const command_id id = command->id;
    const setting_id cycled = id == COMMAND_NEXT_METHOD     ? SETTING_METHOD
                              : id == COMMAND_TOGGLE_VIEW   ? SETTING_VIEW
                              : id == COMMAND_TOGGLE_CUTOUT ? SETTING_CUTOUT
                                                            : SETTING_COUNT;
    if (cycled != SETTING_COUNT) {
        const int next = values[cycled] + 1;
        /* Of the methods for people, the key reaches only the first. */
        const int count =
            cycled == SETTING_METHOD ? METHOD_FIRST_TAUGHT + 1 : setting_choice_count(cycled);
        preferences_set(preferences, cycled, next < count ? next : 0);
    } else if (id == COMMAND_FASTER || id == COMMAND_SLOWER) {
        preferences_set(preferences, SETTING_SPEED,
                        values[SETTING_SPEED] + (id == COMMAND_FASTER ? 1 : -1));
    } else if (id == COMMAND_SET) {
        preferences_set(preferences, (setting_id)command->subject, command->value);
    } else if (id == COMMAND_SET_COLOUR) {
        set_colour(preferences, command->subject, command->value);
    } else {
        return false;
    }
    return true;
}
