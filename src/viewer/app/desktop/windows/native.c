#include "viewer/app/desktop/native.h"

#include "viewer/game/input.h"

#include <SDL_syswm.h>
#include <windows.h>

enum {
    HELD = 0x80,          /* in a key's state */
    KEEP_DEAD_KEYS = 0x04 /* so that asking what a key types does not use up an accent */
};

/* SDL's units are then those of 96 dots an inch, on whichever monitor the window is. */
void native_prepare(void) {
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1"); /* or an input method would offer no words */
}

float native_scale(void) {
    return 0;
}

void native_need_window(SDL_Window *window) {
    (void)window;
}

bool native_resizing_blocks(void) {
    return true;
}

const char *native_driver_advice(void) {
    return "Install the driver from the maker of the graphics card. A remote desktop or a virtual "
           "machine may have none.";
}

static native_key key_of(UINT virtual_key, WORD flags, bool pressed) {
    BYTE state[256];
    wchar_t text[2];
    if (!GetKeyboardState(state)) {
        return (native_key){0};
    }
    /* AltGr, with which many layouts type symbols, arrives as the left Ctrl and the right Alt. */
    const bool alt_gr = (state[VK_RMENU] & HELD) != 0;
    const bool ctrl = (state[alt_gr ? VK_RCONTROL : VK_CONTROL] & HELD) != 0;
    const bool alt = ((state[VK_LMENU] | state[VK_LWIN] | state[VK_RWIN]) & HELD) != 0;
    const unsigned modifiers = ((state[VK_SHIFT] & HELD) != 0 ? MODIFIER_SHIFT : 0U) |
                               (ctrl ? MODIFIER_CTRL : 0U) | (alt ? MODIFIER_ALT : 0U);
    const UINT scancode = flags & 0x7f;
    const bool types = pressed &&
                       ToUnicode(virtual_key, scancode, state, text, 2, KEEP_DEAD_KEYS) == 1 &&
                       text[0] >= ' ' && text[0] <= '~';
    return (native_key){(uint8_t)(scancode | ((flags & KF_EXTENDED) != 0 ? 0x80U : 0U)), pressed,
                        (uint8_t)modifiers, (char)(types ? text[0] : '\0')};
}

/* A message's time goes in steps of 16 ms, which is no better than SDL's, so it is left out. */
native_input native_read(const SDL_SysWMmsg *message) {
    const UINT kind = message->subsystem == SDL_SYSWM_WINDOWS ? message->msg.win.msg : WM_NULL;
    const bool pressed = kind == WM_KEYDOWN || kind == WM_SYSKEYDOWN;
    if (!pressed && kind != WM_KEYUP && kind != WM_SYSKEYUP) {
        return (native_input){0};
    }
    return (native_input){
        .key = key_of((UINT)message->msg.win.wParam, HIWORD(message->msg.win.lParam), pressed)};
}
