/* A browser's key events as the game's. */
#include "core/base/array.h"
#include "core/base/cursor.h"
#include "viewer/app/web/host.h"

#include <string.h>

typedef struct {
    const char *name;
    int key;
} key_name;

// clang-format off
static const key_name meanings[] = {
    {" ", KEY_SPACE}, {"Enter", KEY_ENTER}, {"Escape", KEY_ESCAPE}, {"Tab", KEY_TAB},
    {"Backspace", KEY_BACKSPACE}, {"Delete", KEY_DELETE}, {"Insert", KEY_INSERT},
    {"ArrowLeft", KEY_LEFT}, {"ArrowRight", KEY_RIGHT}, {"ArrowUp", KEY_UP},
    {"ArrowDown", KEY_DOWN}, {"Home", KEY_HOME}, {"End", KEY_END}, {"PageUp", KEY_PAGE_UP},
    {"PageDown", KEY_PAGE_DOWN},
};

static const key_name positions[] = {
    {"Minus", '-'}, {"Equal", '='}, {"BracketLeft", '['}, {"BracketRight", ']'},
    {"Backslash", '\\'}, {"Semicolon", ';'}, {"Quote", '\''}, {"Backquote", '`'}, {"Comma", ','},
    {"Period", '.'}, {"Slash", '/'},
};
// clang-format on

static int look_up(const key_name *names, size_t count, const char *name) {
    for (size_t i = 0; i < count; i++) {
        if (strcmp(names[i].name, name) == 0) {
            return names[i].key;
        }
    }
    return KEY_NONE;
}

static int position_of(const char *code) {
    text_cursor rest = cursor_of(code);
    if ((cursor_take_word(&rest, "Key") || cursor_take_word(&rest, "Digit")) &&
        cursor_left(rest) == 1) {
        return (int)ascii_lower((uint8_t)*rest.at);
    }
    return look_up(positions, COUNT_OF(positions), code);
}

static int named_key_of(const char *meaning) {
    text_cursor rest = cursor_of(meaning);
    uint64_t number = 0;
    if (cursor_take(&rest, 'F') && cursor_is_number(rest, 10, 12, &number) && number > 0) {
        return KEY_F1 + (int)number - 1;
    }
    return look_up(meanings, COUNT_OF(meanings), meaning);
}

/* A letter goes by its meaning, whatever Caps Lock does to that, or where the layout is not Latin
 * by its position. A symbol goes by what was typed, which has spent the Shift. */
static key_event translate(const char *meaning, const char *code, uint8_t modifiers) {
    key_event key = {.key = named_key_of(meaning),
                     .modifiers = modifiers,
                     .position = position_of(code),
                     .position_modifiers = modifiers};
    if (key.key != KEY_NONE) {
        key.position = key.position != KEY_NONE ? key.position : key.key;
        return key;
    }
    const bool is_ascii = meaning[0] > ' ' && meaning[1] == '\0';
    key.key = is_ascii ? (int)ascii_lower((uint8_t)meaning[0]) : key.position;
    if (is_ascii && !ascii_is_letter((uint32_t)key.key)) {
        key.modifiers &= (uint8_t)~MODIFIER_SHIFT;
    }
    return key;
}

/* `meaning` and `code` are a KeyboardEvent's. Says whether the game has a use for the key, which
 * the browser should then leave alone. */
HOST_CALLS(bool page_key(app_state *app, const char *meaning, const char *code, uint8_t modifiers,
                         bool released, bool repeated, game_time time)) {
    key_event key = translate(meaning, code, modifiers);
    key.released = released;
    key.repeated = repeated;
    key.time = time;
    app_handle(app, &(app_event){EVENT_INPUT, .input = {INPUT_KEY, .key = key}});
    return app_binds_key(app, &key) || key_is_for_typing(key.key, key.modifiers) ||
           key_is_undo(&key) || key_is_redo(&key);
}

/* What the layout has at a position, where the browser tells. */
HOST_CALLS(void page_key_cap(app_state *app, const char *code, const char *cap)) {
    static key_caps caps;
    const int position = position_of(code);
    const bool differs = cap[0] != position || cap[1] != '\0';
    if (position != KEY_NONE && differs && strlen(cap) < sizeof caps.at[position]) {
        memcpy(caps.at[position], cap, strlen(cap) + 1);
        app_handle(app, &(app_event){.kind = EVENT_LAYOUT, .layout = &caps});
    }
}
