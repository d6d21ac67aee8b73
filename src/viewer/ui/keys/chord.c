#include "viewer/ui/keys/chord.h"

#include "core/base/array.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

// clang-format off
static const struct {
    const char *name;
    int key;
    const char *shown; /* NULL if the key shows as itself */
} named_keys[] = {
    {"space", KEY_SPACE, "Space"}, {"enter", KEY_ENTER, "Enter"}, {"return", KEY_ENTER, "Enter"},
    {"esc", KEY_ESCAPE, "Esc"}, {"escape", KEY_ESCAPE, "Esc"}, {"tab", KEY_TAB, "Tab"},
    {"backspace", KEY_BACKSPACE, "Backspace"}, {"delete", KEY_DELETE, "Delete"},
    {"insert", KEY_INSERT, "Insert"}, {"left", KEY_LEFT, "←"}, {"right", KEY_RIGHT, "→"},
    {"up", KEY_UP, "↑"}, {"down", KEY_DOWN, "↓"}, {"home", KEY_HOME, "Home"}, {"end", KEY_END, "End"},
    {"pageup", KEY_PAGE_UP, "PgUp"}, {"pagedown", KEY_PAGE_DOWN, "PgDn"},
    {"f1", KEY_F1, "F1"}, {"f2", KEY_F1 + 1, "F2"}, {"f3", KEY_F1 + 2, "F3"}, {"f4", KEY_F1 + 3, "F4"},
    {"f5", KEY_F1 + 4, "F5"}, {"f6", KEY_F1 + 5, "F6"}, {"f7", KEY_F1 + 6, "F7"},
    {"f8", KEY_F1 + 7, "F8"}, {"f9", KEY_F1 + 8, "F9"}, {"f10", KEY_F1 + 9, "F10"},
    {"f11", KEY_F1 + 10, "F11"}, {"f12", KEY_F12, "F12"},
    {"hash", '#', NULL}, {"equals", '=', NULL}, {"plus", '+', NULL}, {"minus", '-', NULL},
    {"comma", ',', NULL}, {"period", '.', NULL}, {"slash", '/', NULL}, {"semicolon", ';', NULL},
    {"question", '?', NULL},
};

static const struct {
    const char *prefix;
    uint8_t modifier;
} prefixes[] = {{"Ctrl+", MODIFIER_CTRL}, {"Alt+", MODIFIER_ALT}, {"Shift+", MODIFIER_SHIFT}};
// clang-format on

static bool is_letter(int key) {
    return key >= 'a' && key <= 'z';
}

static const char *skip_modifiers(const char *text, uint8_t *modifiers) {
    for (size_t i = 0; i < COUNT_OF(prefixes);) {
        const size_t length = strlen(prefixes[i].prefix);
        if (strncasecmp(text, prefixes[i].prefix, length) == 0) {
            *modifiers |= prefixes[i].modifier;
            text += length;
            i = 0;
        } else {
            i++;
        }
    }
    return text;
}

static int key_named(const char *name, size_t length) {
    if (length == 1 && name[0] > ' ' && name[0] <= '~') {
        return tolower((unsigned char)name[0]);
    }
    for (size_t i = 0; i < COUNT_OF(named_keys); i++) {
        if (strlen(named_keys[i].name) == length &&
            strncasecmp(named_keys[i].name, name, length) == 0) {
            return named_keys[i].key;
        }
    }
    return KEY_NONE;
}

const char *chord_read(const char *text, key_chord *chord) {
    key_chord read = {0};
    const char *name = skip_modifiers(text, &read.modifiers);
    size_t length = strlen(name);
    read.by_position = length > 2 && name[0] == '[' && name[length - 1] == ']';
    if (read.by_position) {
        name++;
        length -= 2;
    }
    read.key = key_named(name, length);
    if (read.key == KEY_NONE) {
        return (unsigned char)name[0] > '~'
                   ? "name such a key by its place on a US keyboard, as in [;]"
                   : "there is no such key";
    }
    const bool is_symbol = read.key > ' ' && read.key <= '~' && !is_letter(read.key);
    if (is_symbol && !read.by_position && (read.modifiers & MODIFIER_SHIFT) != 0) {
        return "write the character that Shift gives, such as ?, or the key's place, as shift+[/]";
    }
    /* A bare capital means Shift. After Ctrl+ it is only how people write shortcuts. */
    if (length == 1 && isupper((unsigned char)name[0]) && read.modifiers == 0) {
        read.modifiers = MODIFIER_SHIFT;
    }
    *chord = read;
    return NULL;
}

bool chord_matches(key_chord chord, const key_event *event) {
    return chord.by_position
               ? chord.key == event->position && chord.modifiers == event->position_modifiers
               : chord.key == event->key && chord.modifiers == event->modifiers;
}

chord_name chord_name_of(key_chord chord, const char *cap) {
    const bool has_cap = chord.by_position && cap[0] != '\0';
    const bool capital = is_letter(chord.key) && chord.modifiers != 0 && !has_cap;
    const char character[] = {(char)(capital ? toupper(chord.key) : chord.key), '\0'};
    const char *shown = has_cap ? cap : character;
    for (size_t i = 0; i < COUNT_OF(named_keys); i++) {
        if (named_keys[i].key == chord.key && named_keys[i].shown != NULL) {
            shown = named_keys[i].shown;
        }
    }
    const uint8_t spelt = capital && chord.modifiers == MODIFIER_SHIFT ? 0 : chord.modifiers;
    const char *before[COUNT_OF(prefixes)];
    for (size_t i = 0; i < COUNT_OF(prefixes); i++) {
        before[i] = (spelt & prefixes[i].modifier) != 0 ? prefixes[i].prefix : "";
    }
    chord_name name;
    snprintf(name.text, sizeof name.text, "%s%s%s%s", before[0], before[1], before[2], shown);
    return name;
}
