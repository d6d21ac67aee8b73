#include "viewer/ui/keys/chord.h"

#include "core/base/array.h"

#include <ctype.h>
#include <stdio.h>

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
    {"del", KEY_DELETE, "Delete"}, {"ins", KEY_INSERT, "Insert"},
    {"hash", '#', NULL}, {"equals", '=', NULL}, {"plus", '+', NULL}, {"minus", '-', NULL},
    {"comma", ',', NULL}, {"period", '.', NULL}, {"slash", '/', NULL}, {"semicolon", ';', NULL},
    {"question", '?', NULL},
};

static const struct {
    const char *name;
    uint8_t modifier;
} modifiers[] = {{"ctrl", MODIFIER_CTRL}, {"control", MODIFIER_CTRL}, {"alt", MODIFIER_ALT},
                 {"shift", MODIFIER_SHIFT}};
// clang-format on

static void skip_separators(text_cursor *text) {
    while (cursor_skip_spaces(text) || cursor_take(text, '-') || cursor_take(text, '_')) {
    }
}

bool chord_is_name(text_cursor text, const char *name) {
    for (text_cursor wanted = cursor_of(name);;) {
        skip_separators(&text);
        skip_separators(&wanted);
        const uint32_t character = cursor_next(&text);
        if (ascii_upper(character) != ascii_upper(cursor_next(&wanted))) {
            return false;
        }
        if (character == CURSOR_END) {
            return true;
        }
    }
}

static uint8_t take_modifiers(text_cursor *text) {
    if (cursor_take_word(text, SHIFT_SIGN)) {
        return MODIFIER_SHIFT | take_modifiers(text);
    }
    for (size_t i = 0; i < COUNT_OF(modifiers); i++) {
        text_cursor rest = *text;
        if (cursor_take_word(&rest, modifiers[i].name)) {
            cursor_skip_spaces(&rest);
            if (cursor_take(&rest, '+') || cursor_take(&rest, '-')) {
                *text = cursor_trimmed(rest);
                return modifiers[i].modifier | take_modifiers(text);
            }
        }
    }
    return 0;
}

static int key_named(text_cursor name) {
    if (cursor_left(name) == 1 && *name.at > ' ' && *name.at <= '~') {
        return tolower((unsigned char)*name.at);
    }
    for (size_t i = 0; i < COUNT_OF(named_keys); i++) {
        if (chord_is_name(name, named_keys[i].name) ||
            (named_keys[i].shown != NULL && chord_is_name(name, named_keys[i].shown))) {
            return named_keys[i].key;
        }
    }
    return KEY_NONE;
}

const char *chord_read(const char *text, key_chord *chord) {
    text_cursor name = cursor_of(text);
    key_chord read = {.modifiers = take_modifiers(&name)};
    read.by_position = cursor_left(name) > 2 && name.end[-1] == ']' && cursor_take(&name, '[');
    name.end -= read.by_position;
    read.key = key_named(name);
    if (read.key == KEY_NONE) {
        return cursor_peek(name) > '~' && !cursor_at_end(name)
                   ? "name such a key by its place on a US keyboard, as in [;]"
                   : "there is no such key";
    }
    const bool is_symbol =
        read.key > ' ' && read.key <= '~' && !ascii_is_letter((uint32_t)read.key);
    if (is_symbol && !read.by_position && (read.modifiers & MODIFIER_SHIFT) != 0) {
        return "write the character that Shift gives, such as ?, or the key's place, as shift+[/]";
    }
    /* A bare capital means Shift. After Ctrl+ it is only how people write shortcuts. */
    if (cursor_left(name) == 1 && isupper((unsigned char)*name.at) && read.modifiers == 0) {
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
    const bool capital = ascii_is_letter((uint32_t)chord.key) && chord.modifiers != 0 && !has_cap;
    const char character[] = {(char)(capital ? toupper(chord.key) : chord.key), '\0'};
    const char *shown = has_cap ? cap : character;
    for (size_t i = 0; i < COUNT_OF(named_keys); i++) {
        if (named_keys[i].key == chord.key && named_keys[i].shown != NULL) {
            shown = named_keys[i].shown;
        }
    }
    const char *shift = chord.modifiers == MODIFIER_SHIFT ? SHIFT_SIGN : "Shift+";
    chord_name name;
    snprintf(name.text, sizeof name.text, "%s%s%s%s",
             (chord.modifiers & MODIFIER_CTRL) != 0 ? "Ctrl+" : "",
             (chord.modifiers & MODIFIER_ALT) != 0 ? "Alt+" : "",
             (chord.modifiers & MODIFIER_SHIFT) != 0 ? shift : "", shown);
    return name;
}
