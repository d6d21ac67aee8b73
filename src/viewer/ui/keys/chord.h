/* A key with its modifiers, as keys.conf writes it and as a button shows it. */
#ifndef VIEWER_UI_KEYS_CHORD_H
#define VIEWER_UI_KEYS_CHORD_H

#include "core/base/cursor.h"
#include "viewer/game/input.h"

#define SHIFT_SIGN "⇧" /* before a key that needs Shift and no other modifier */

typedef struct {
    int key;
    uint8_t modifiers;
    bool by_position; /* the key at that position on a US keyboard, whatever the layout */
} key_chord;

/* Reads "b", "B", "ctrl+z", "shift+space", "F1", "?" or "[i]", and what chord_name_of writes.
 * Returns NULL, or what is wrong. */
const char *chord_read(const char *text, key_chord *chord);

/* Whether it is that name of a key or a command, whatever its letter case, spaces and hyphens. */
bool chord_is_name(text_cursor text, const char *name);

bool chord_matches(key_chord chord, const key_event *event);

typedef struct {
    char text[32];
} chord_name;

/* "b", "B", "Ctrl+Z", "Shift+Space". `cap` is what the layout has at its position, or empty. */
chord_name chord_name_of(key_chord chord, const char *cap);

#endif
