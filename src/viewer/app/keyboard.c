#include "viewer/app/keyboard.h"

#include "core/base/array.h"
#include "core/base/unicode.h"

#include <string.h>

// clang-format off
static const struct {
    SDL_Scancode scancode;
    int key;
} places[] = {
    {SDL_SCANCODE_MINUS, '-'}, {SDL_SCANCODE_EQUALS, '='}, {SDL_SCANCODE_LEFTBRACKET, '['},
    {SDL_SCANCODE_RIGHTBRACKET, ']'}, {SDL_SCANCODE_BACKSLASH, '\\'}, {SDL_SCANCODE_SEMICOLON, ';'},
    {SDL_SCANCODE_APOSTROPHE, '\''}, {SDL_SCANCODE_GRAVE, '`'}, {SDL_SCANCODE_COMMA, ','},
    {SDL_SCANCODE_PERIOD, '.'}, {SDL_SCANCODE_SLASH, '/'}, {SDL_SCANCODE_0, '0'},
};

static const struct {
    SDL_Keycode keycode;
    int key;
} named[] = {
    {SDLK_SPACE, KEY_SPACE}, {SDLK_RETURN, KEY_ENTER}, {SDLK_KP_ENTER, KEY_ENTER},
    {SDLK_ESCAPE, KEY_ESCAPE}, {SDLK_TAB, KEY_TAB}, {SDLK_BACKSPACE, KEY_BACKSPACE},
    {SDLK_DELETE, KEY_DELETE}, {SDLK_INSERT, KEY_INSERT}, {SDLK_LEFT, KEY_LEFT},
    {SDLK_RIGHT, KEY_RIGHT}, {SDLK_UP, KEY_UP}, {SDLK_DOWN, KEY_DOWN}, {SDLK_HOME, KEY_HOME},
    {SDLK_END, KEY_END}, {SDLK_PAGEUP, KEY_PAGE_UP}, {SDLK_PAGEDOWN, KEY_PAGE_DOWN},
    {SDLK_KP_PLUS, '+'}, {SDLK_KP_MINUS, '-'},
};
// clang-format on

static int place_of(SDL_Scancode scancode) {
    if (scancode >= SDL_SCANCODE_A && scancode <= SDL_SCANCODE_Z) {
        return 'a' + (int)(scancode - SDL_SCANCODE_A);
    }
    if (scancode >= SDL_SCANCODE_1 && scancode <= SDL_SCANCODE_9) {
        return '1' + (int)(scancode - SDL_SCANCODE_1);
    }
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        if (places[i].scancode == scancode) {
            return places[i].key;
        }
    }
    return KEY_NONE;
}

static int named_key_of(SDL_Keycode keycode) {
    if (keycode >= SDLK_F1 && keycode <= SDLK_F12) {
        return KEY_F1 + (keycode - SDLK_F1);
    }
    for (size_t i = 0; i < COUNT_OF(named); i++) {
        if (named[i].keycode == keycode) {
            return named[i].key;
        }
    }
    return KEY_NONE;
}

/* The right Alt is left out, because many layouts type symbols with it. */
static uint8_t modifiers_of(Uint16 held) {
    return (uint8_t)(((held & KMOD_SHIFT) != 0 ? MODIFIER_SHIFT : 0) |
                     ((held & KMOD_CTRL) != 0 ? MODIFIER_CTRL : 0) |
                     ((held & (KMOD_LALT | KMOD_GUI)) != 0 ? MODIFIER_ALT : 0));
}

static bool is_printable(int32_t character) {
    return character > ' ' && character <= '~';
}

/* For when no text comes with the key, as under an input method. */
static int shifted_on_a_us_keyboard(int key) {
    const int index = ascii_index("1234567890-=[]\\;'`,./", (uint32_t)key);
    return index >= 0 ? "!@#$%^&*()_+{}|:\"~<>?"[index] : key;
}

key_event keyboard_translate(const SDL_KeyboardEvent *event, const char *typed) {
    const SDL_Keycode keycode = event->keysym.sym;
    const uint8_t modifiers = modifiers_of(event->keysym.mod);
    key_event key = {.key = named_key_of(keycode),
                     .modifiers = modifiers,
                     .place = place_of(event->keysym.scancode),
                     .place_modifiers = modifiers,
                     .released = event->state == SDL_RELEASED,
                     .repeated = event->repeat != 0};
    if (key.key != KEY_NONE) {
        key.place = key.place != KEY_NONE ? key.place : key.key;
        return key;
    }
    /* A letter goes by its keycode, which Caps Lock does not touch, or where the layout is not
     * Latin by its place. A symbol goes by what was typed, since layouts put them anywhere. */
    key.key = is_printable(keycode) ? keycode : key.place;
    const bool typed_symbol =
        is_printable(typed[0]) && typed[1] == '\0' && !ascii_is_letter((uint32_t)typed[0]);
    if (typed_symbol) {
        key.key = (uint8_t)typed[0];
    } else if (ascii_is_letter((uint32_t)key.key)) {
        return key;
    } else if (modifiers == MODIFIER_SHIFT) {
        key.key = shifted_on_a_us_keyboard(key.key);
    }
    key.modifiers &= (uint8_t)~MODIFIER_SHIFT;
    return key;
}

void keyboard_read_caps(key_caps *caps) {
    memset(caps, 0, sizeof *caps);
    for (SDL_Scancode scancode = SDL_SCANCODE_A; scancode <= SDL_SCANCODE_SLASH; scancode++) {
        const int place = place_of(scancode);
        const SDL_Keycode keycode = SDL_GetKeyFromScancode(scancode);
        if (place != KEY_NONE && keycode != place && keycode > ' ' && keycode < 0x2000) {
            unicode_put((uint32_t)keycode, caps->at[place]);
        }
    }
}
