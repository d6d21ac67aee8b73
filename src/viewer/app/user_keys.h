/* The keymap in force: the chosen preset, less the keys that the shell keeps, and then keys.conf.
 */
#ifndef VIEWER_APP_USER_KEYS_H
#define VIEWER_APP_USER_KEYS_H

#include "viewer/game/game.h"
#include "viewer/ui/keys/keymap.h"

typedef struct {
    keymap map;
    const char *kept; /* as app_shell has them */
    text_buffer file;
    int preset; /* that `map` was made from */
} user_keys;

/* Takes the text of keys.conf over, and tells the game of its faults. */
void user_keys_load(user_keys *keys, text_buffer *file, game_state *game);

/* Follows a change of the preset. */
void user_keys_update(user_keys *keys, const game_view *view);

void user_keys_free(user_keys *keys);

#endif
