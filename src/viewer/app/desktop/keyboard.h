/* SDL's keys as true presses and releases, on any layout.
 *
 * Text input is on only in a text field, or an input method would take the letters. SDL then gives
 * no characters, and it takes a key that is pressed again at once for one that is held. The window
 * system's own events make up for both. */
#ifndef VIEWER_APP_DESKTOP_KEYBOARD_H
#define VIEWER_APP_DESKTOP_KEYBOARD_H

#include "viewer/app/app.h"
#include "viewer/app/desktop/native.h"

/* All zeros is one with no key down. */
typedef struct {
    bool takes_text;
    bool is_down[SDL_NUM_SCANCODES];
    SDL_Keysym pressed_as[UINT8_MAX + 1]; /* by the system's number */

    /* The system's press that SDL's next one is made of, if its number is not 0. */
    native_key announced;
    game_time announced_at;
} desktop_keyboard;

/* Call it once there is a window. */
void keyboard_start(app_state *app);

/* Turns text input on or off, when no key is waiting to be passed. */
void keyboard_take_text(desktop_keyboard *keyboard, bool wanted);

/* The system's event comes first, and then what SDL makes of it, if anything. */
void keyboard_pass_native(desktop_keyboard *keyboard, app_state *app, native_key key,
                          game_time time);
void keyboard_pass(desktop_keyboard *keyboard, app_state *app, const SDL_KeyboardEvent *event,
                   game_time time);

/* Tells the viewer what the layout in force has on its keys. */
void keyboard_pass_layout(app_state *app);

/* What a key means. `typed` is the character that it gives, or NUL if that is not known. */
key_event keyboard_translate(SDL_Keysym keysym, uint8_t modifiers, char typed);

#endif
