/* A key with its modifiers, as keys.conf writes it and as a button shows it. */
#ifndef VIEWER_UI_KEYS_CHORD_H
#define VIEWER_UI_KEYS_CHORD_H

#include "viewer/game/input.h"

typedef struct {
    int key;
    uint8_t modifiers;
    bool by_position; /* the key at that position on a US keyboard, whatever the layout */
} key_chord;

/* Reads "b", "B", "ctrl+z", "shift+space", "F1", "?" or "[i]". Returns NULL, or what is wrong. */
const char *chord_read(const char *text, key_chord *chord);

bool chord_matches(key_chord chord, const key_event *event);

typedef struct {
    char text[32];
} chord_name;

/* "b", "B", "Ctrl+Z", "Shift+Space". `cap` is what the layout has at its position, or empty. */
chord_name chord_name_of(key_chord chord, const char *cap);

#endif
