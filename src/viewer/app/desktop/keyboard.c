#include "viewer/app/desktop/keyboard.h"

#include "core/base/array.h"
#include "core/base/unicode.h"

/* ---- What a key means ---- */

// clang-format off
static const struct {
    SDL_Scancode scancode;
    int key;
} positions[] = {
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

/* Where common layouts have the symbols of the presets under Shift. */
static const struct {
    SDL_Scancode scancode;
    SDL_Keycode keycode;
    char shifted;
} shifted_symbols[] = {
    {SDL_SCANCODE_MINUS, 0xdf, '?'}, /* German */
    {SDL_SCANCODE_MINUS, '+', '?'},  /* Nordic */
    {SDL_SCANCODE_MINUS, '\'', '?'}, /* Spanish, Italian and Swiss */
    {SDL_SCANCODE_M, ',', '?'}, {SDL_SCANCODE_COMMA, ';', '.'}, /* French */
};
// clang-format on

static int position_of(SDL_Scancode scancode) {
    if (scancode >= SDL_SCANCODE_A && scancode <= SDL_SCANCODE_Z) {
        return 'a' + (int)(scancode - SDL_SCANCODE_A);
    }
    if (scancode >= SDL_SCANCODE_1 && scancode <= SDL_SCANCODE_9) {
        return '1' + (int)(scancode - SDL_SCANCODE_1);
    }
    for (size_t i = 0; i < COUNT_OF(positions); i++) {
        if (positions[i].scancode == scancode) {
            return positions[i].key;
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

static bool is_printable(int32_t character) {
    return character > ' ' && character <= '~';
}

/* A guess, for where the system does not tell what was typed. Most layouts follow the US one. */
static int shifted(SDL_Keysym keysym, int key) {
    for (size_t i = 0; i < COUNT_OF(shifted_symbols); i++) {
        if (shifted_symbols[i].scancode == keysym.scancode &&
            shifted_symbols[i].keycode == keysym.sym) {
            return shifted_symbols[i].shifted;
        }
    }
    const int index = ascii_index("1234567890-=[]\\;'`,./", (uint32_t)key);
    return index >= 0 ? "!@#$%^&*()_+{}|:\"~<>?"[index] : key;
}

key_event keyboard_translate(SDL_Keysym keysym, uint8_t modifiers, char typed) {
    key_event key = {.key = named_key_of(keysym.sym),
                     .modifiers = modifiers,
                     .position = position_of(keysym.scancode),
                     .position_modifiers = modifiers};
    if (key.key != KEY_NONE) {
        key.position = key.position != KEY_NONE ? key.position : key.key;
        return key;
    }
    /* A letter goes by its keycode, which Caps Lock does not touch, or where the layout is not
     * Latin by its position. A symbol goes by what was typed, since layouts put them anywhere. */
    key.key = is_printable(keysym.sym) ? keysym.sym : key.position;
    if (is_printable(typed) && !ascii_is_letter((uint32_t)typed)) {
        key.key = (uint8_t)typed;
    } else if (ascii_is_letter((uint32_t)key.key)) {
        return key;
    } else if (modifiers == MODIFIER_SHIFT) {
        key.key = shifted(keysym, key.key);
    }
    key.modifiers &= (uint8_t)~MODIFIER_SHIFT;
    return key;
}

void keyboard_pass_layout(app_state *app) {
    key_caps caps = {0};
    for (SDL_Scancode scancode = SDL_SCANCODE_A; scancode <= SDL_SCANCODE_SLASH; scancode++) {
        const int position = position_of(scancode);
        const SDL_Keycode keycode = SDL_GetKeyFromScancode(scancode);
        if (position != KEY_NONE && keycode != position && keycode > ' ' && keycode < 0x2000) {
            unicode_put((uint32_t)keycode, caps.at[position]);
        }
    }
    app_handle(app, &(app_event){.kind = EVENT_LAYOUT, .layout = &caps});
}

/* ---- Text input ---- */

static void stop_text(void) {
    SDL_StopTextInput();
    /* That has sent Wayland's input method away. The layout's own characters can still be had. */
    if (SDL_strcmp(SDL_GetCurrentVideoDriver(), "wayland") == 0) {
        SDL_EventState(SDL_TEXTINPUT, SDL_ENABLE);
    }
}

void keyboard_start(app_state *app) {
    stop_text();
    keyboard_pass_layout(app);
}

void keyboard_take_text(desktop_keyboard *keyboard, bool wanted) {
    if (wanted != keyboard->takes_text && !SDL_HasEvents(SDL_KEYDOWN, SDL_TEXTINPUT)) {
        keyboard->takes_text = wanted;
        (wanted ? SDL_StartTextInput : stop_text)();
    }
}

/* The text that a press types comes as the next keyboard event. */
static bool peek_text(char *typed) {
    SDL_Event next;
    const bool comes = SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) == 1 &&
                       next.type == SDL_TEXTINPUT;
    *typed = (char)(comes && next.text.text[1] == '\0' ? next.text.text[0] : '\0');
    return comes;
}

/* Keys that follow the one that opens a text field may be fetched before text input is on. */
static void pass_text_of(app_state *app, const key_event *key, bool caps_lock) {
    const bool capital = ((key->modifiers & MODIFIER_SHIFT) != 0) != caps_lock;
    const char text[] = {(char)(capital ? (int)ascii_upper((uint32_t)key->key) : key->key), '\0'};
    if ((key->key == KEY_SPACE || is_printable(key->key)) &&
        key_is_for_typing(key->key, key->modifiers)) {
        app_handle(app, &(app_event){EVENT_INPUT, .input = {INPUT_TEXT, .text = text}});
    }
}

/* ---- Presses and releases ---- */

/* The right Alt is left out, because many layouts type symbols with it. */
static uint8_t modifiers_of(Uint16 held) {
    return (uint8_t)(((held & KMOD_SHIFT) != 0 ? MODIFIER_SHIFT : 0) |
                     ((held & KMOD_CTRL) != 0 ? MODIFIER_CTRL : 0) |
                     ((held & (KMOD_LALT | KMOD_GUI)) != 0 ? MODIFIER_ALT : 0));
}

/* By its place, unless it has been given another use, or else by its meaning. */
static bool is_modifier(SDL_Keysym keysym) {
    const bool by_place =
        (keysym.scancode >= SDL_SCANCODE_LCTRL && keysym.scancode <= SDL_SCANCODE_RGUI) ||
        keysym.scancode == SDL_SCANCODE_CAPSLOCK || keysym.scancode == SDL_SCANCODE_NUMLOCKCLEAR;
    return (by_place && named_key_of(keysym.sym) == KEY_NONE) || keysym.sym == SDLK_MODE ||
           (keysym.sym >= SDLK_LCTRL && keysym.sym <= SDLK_RGUI);
}

static void release(desktop_keyboard *keyboard, app_state *app, SDL_Keysym keysym,
                    uint8_t modifiers, game_time time) {
    if (keyboard->is_down[keysym.scancode]) {
        keyboard->is_down[keysym.scancode] = false;
        key_event key = keyboard_translate(keysym, modifiers, '\0');
        key.released = true;
        key.time = time;
        app_handle(app, &(app_event){EVENT_INPUT, .input = {INPUT_KEY, .key = key}});
    }
}

/* SDL can miss that a modifier was let go, as it can any key, so the system's word comes first. */
static void press(desktop_keyboard *keyboard, app_state *app, const SDL_KeyboardEvent *event,
                  game_time time) {
    const SDL_Keysym keysym = event->keysym;
    const native_key announced = keyboard->announced;
    char typed = '\0';
    const bool text_comes = peek_text(&typed);
    key_event key = announced.number != 0
                        ? keyboard_translate(keysym, announced.modifiers, announced.typed)
                        : keyboard_translate(keysym, modifiers_of(keysym.mod), typed);
    key.time = announced.number != 0 ? keyboard->announced_at : time;
    key.repeated = event->repeat != 0 && keyboard->is_down[keysym.scancode];
    keyboard->is_down[keysym.scancode] = true;
    keyboard->pressed_as[announced.number] = keysym;
    app_handle(app, &(app_event){EVENT_INPUT, .input = {INPUT_KEY, .key = key}});
    if (!keyboard->takes_text && !text_comes) {
        pass_text_of(app, &key, (keysym.mod & KMOD_CAPS) != 0);
    }
}

void keyboard_pass_native(desktop_keyboard *keyboard, app_state *app, native_key key,
                          game_time time) {
    keyboard->announced = key.pressed ? key : (native_key){0};
    keyboard->announced_at = time;
    if (!key.pressed) {
        release(keyboard, app, keyboard->pressed_as[key.number], key.modifiers, time);
    }
}

void keyboard_pass(desktop_keyboard *keyboard, app_state *app, const SDL_KeyboardEvent *event,
                   game_time time) {
    if (event->state == SDL_RELEASED) {
        release(keyboard, app, event->keysym, modifiers_of(event->keysym.mod), time);
    } else if (!is_modifier(event->keysym)) {
        press(keyboard, app, event, time);
    }
    keyboard->announced = (native_key){0};
}
