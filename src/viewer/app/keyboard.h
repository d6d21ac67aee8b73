/* SDL's keys in the game's terms, on any layout. */
#ifndef VIEWER_APP_KEYBOARD_H
#define VIEWER_APP_KEYBOARD_H

#include "viewer/ui/keys/keymap.h"

#include <SDL.h>

/* `typed` is the text that the press gave, which may be empty. The time is left 0. */
key_event keyboard_translate(const SDL_KeyboardEvent *event, const char *typed);

/* From the layout in force. */
void keyboard_read_caps(key_caps *caps);

#endif
