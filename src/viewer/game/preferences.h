/* The settings that are in force, and which of them are still to be saved. */
#ifndef VIEWER_GAME_PREFERENCES_H
#define VIEWER_GAME_PREFERENCES_H

#include "viewer/game/settings.h"

/* How a person has set their system up. All zeros is one that does not say. */
typedef struct {
    bool has_theme;
    theme_choice theme;
    bool reduces_motion;
} system_wishes;

/* A flag on the command line is in force, but is not saved, and so are the system's wishes. What a
 * person chooses is both. */
typedef struct {
    game_settings in_force;
    system_wishes system;
    bool chose_less_motion; /* which holds again when the system no longer asks for it */
    bool flagged[SETTING_COUNT];
    settings_edit unsaved;
    uint64_t revision;                                    /* rises with each choice */
    uint64_t chosen_at[SETTING_COUNT], colours_chosen_at; /* the revision that each one made */
} game_preferences;

/* `flags` has the command line's choice for each setting, or -1. */
void preferences_put_in_force(game_preferences *preferences, const game_settings *saved,
                              const int flags[SETTING_COUNT]);

void preferences_follow_system(game_preferences *preferences, system_wishes wishes);

/* Has all of these saved, whatever is in force. */
void preferences_choose_all(game_preferences *preferences, const game_settings *settings);

/* The choices up to this revision are in the file. */
void preferences_note_saved(game_preferences *preferences, uint64_t revision);

/* A value out of range does nothing. */
void preferences_set(game_preferences *preferences, setting_id setting, int value);

/* False for a command that is not about a setting. */
bool preferences_take_command(game_preferences *preferences, const game_command *command);

#endif
