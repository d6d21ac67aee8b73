#include "viewer/game/options/choose.h"

#include "viewer/game/game.h"

#include <string.h>

void choose(game_state *game, setting_id setting, int value) {
    if (setting >= SETTING_COUNT || value < 0 || value >= setting_choice_count(setting)) {
        return;
    }
    const bool changes_method = setting == SETTING_METHOD && value != game_setting(game, setting);
    game->settings.value[setting] = value;
    if (game->remembered.value[setting] != value) {
        game->remembered.value[setting] = value;
        game->settings_revision++;
    }
    if (changes_method) {
        advice_change_method(game);
    }
}

void choose_next(game_state *game, setting_id setting) {
    choose(game, setting, (game_setting(game, setting) + 1) % setting_choice_count(setting));
}

void choose_own_colour(game_state *game, int face, int swatch) {
    if (face < 0 || face >= FACE_COUNT || swatch < 0 || swatch >= SWATCH_COUNT) {
        return;
    }
    rgb_colour *colours = game->settings.own_colours;
    const rgb_colour chosen = swatch_at(swatch).rgb;
    for (int other = 0; other < FACE_COUNT; other++) {
        colours[other] = colours[other] == chosen ? colours[face] : colours[other];
    }
    colours[face] = chosen;
    memcpy(game->remembered.own_colours, colours, sizeof game->remembered.own_colours);
    game->settings_revision++;
}
