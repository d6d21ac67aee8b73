/* A key going down or up, in the program's own terms. */
#ifndef VIEWER_GAME_KEY_H
#define VIEWER_GAME_KEY_H

#include "viewer/game/clock.h"

#include <stdbool.h>
#include <stdint.h>

/* A key is a printable ASCII character, where letters are small, or one of these. */
typedef enum {
    KEY_NONE = 0,
    KEY_SPACE = ' ',
    KEY_ENTER = 128,
    KEY_ESCAPE,
    KEY_TAB,
    KEY_BACKSPACE,
    KEY_DELETE,
    KEY_INSERT,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_F1,
    KEY_F12 = KEY_F1 + 11
} named_key;

enum { MODIFIER_SHIFT = 1, MODIFIER_CTRL = 2, MODIFIER_ALT = 4 };

typedef struct {
    /* What the key means on the person's layout. For a letter, Shift is among the modifiers. Any
     * other character is the one that was typed, such as '?', and Shift is already spent on it. */
    int key;
    uint8_t modifiers;
    /* The key at this place on a US keyboard, and every modifier that is down. */
    int place;
    uint8_t place_modifiers;

    bool released;
    bool repeated; /* by being held */
    game_time time;
} key_event;

/* Whether a mode in which people type has a better claim to a key than the keymap has. */
static inline bool key_is_for_typing(int key, uint8_t modifiers) {
    return (modifiers & (MODIFIER_CTRL | MODIFIER_ALT)) == 0 && key != KEY_ESCAPE && key < KEY_F1;
}

/* For a mode that has an undo of its own. */
static inline bool key_is_undo(const key_event *event) {
    return event->key == 'z' && event->modifiers == MODIFIER_CTRL;
}

static inline bool key_is_redo(const key_event *event) {
    return (event->key == 'y' && event->modifiers == MODIFIER_CTRL) ||
           (event->key == 'z' && event->modifiers == (MODIFIER_CTRL | MODIFIER_SHIFT));
}

#endif
