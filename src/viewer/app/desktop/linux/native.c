#include "viewer/app/desktop/native.h"

#include "viewer/game/input.h"

#include <SDL_syswm.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_DPI = 96, LARGEST_SCALE = 8 };

/* SDL shows its own connection only once there is a window, and that needs the scale first. */
float native_scale(void) {
    const bool on_x11 = SDL_strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0;
    Display *display = on_x11 ? XOpenDisplay(NULL) : NULL;
    if (display == NULL) {
        return 0;
    }
    const char *setting = XGetDefault(display, "Xft", "dpi");
    const float dpi = setting != NULL ? strtof(setting, NULL) : 0;
    XCloseDisplay(display);
    const float in_quarters = roundf(4 * dpi / USUAL_DPI) / 4;
    return dpi > 0 ? fminf(fmaxf(in_quarters, 1), LARGEST_SCALE) : 0;
}

/* Xlib gives its handler no context, and calls it on whichever thread hears of the error. */
static XErrorHandler usual_handler;
static _Atomic Window needed_window;

/* Xlib ends the program if a request names a window that has gone. That is no fault when another
 * program asks for the clipboard and ends, or when SDL's wake-up, which takes a second connection,
 * arrives after our window has closed. */
static int handle_error(Display *display, XErrorEvent *error) {
    const bool harmless =
        error->error_code == BadWindow && error->resourceid != atomic_load(&needed_window);
    return harmless ? 0 : usual_handler(display, error);
}

/* SDL 2 shows every key to an X input method, also while text input is off. Only IBus and Fcitx,
 * which it reaches by D-Bus instead, can be kept to the text field. Moves need none of the others.
 */
static void keep_keys_from_xim(void) {
    const char *method = getenv("XMODIFIERS");
    if (method != NULL && strstr(method, "@im=ibus") == NULL &&
        strstr(method, "@im=fcitx") == NULL) {
        SDL_setenv("XMODIFIERS", "@im=none", 1); /* if that fails, the method merely stays */
    }
}

void native_prepare(void) {
    if (usual_handler == NULL) { /* set before SDL's own, so that it outlasts SDL */
        usual_handler = XSetErrorHandler(handle_error);
    }
    keep_keys_from_xim();
    /* Asked for a display where there can be none, Wayland's library prints an error of its own. */
    if (getenv("DISPLAY") == NULL && getenv("WAYLAND_DISPLAY") == NULL &&
        getenv("XDG_RUNTIME_DIR") == NULL) {
        SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,offscreen");
    }
}

void native_need_window(SDL_Window *window) {
    SDL_SysWMinfo info = {.version = {SDL_MAJOR_VERSION, SDL_MINOR_VERSION, SDL_PATCHLEVEL}};
    const bool on_x11 =
        window != NULL && SDL_GetWindowWMInfo(window, &info) && info.subsystem == SDL_SYSWM_X11;
    atomic_store(&needed_window, on_x11 ? info.info.x11.window : None);
}

bool native_resizing_blocks(void) {
    return false;
}

const char *native_driver_advice(void) {
    return "It needs a graphics driver, or Mesa's software one (libgl1-mesa-dri).";
}

static native_key key_of(XKeyEvent event) {
    char text[2] = "";
    const bool types = XLookupString(&event, text, sizeof text, NULL, NULL) == 1 &&
                       text[0] >= ' ' && text[0] <= '~';
    const unsigned modifiers = ((event.state & ShiftMask) != 0 ? MODIFIER_SHIFT : 0U) |
                               ((event.state & ControlMask) != 0 ? MODIFIER_CTRL : 0U) |
                               ((event.state & (Mod1Mask | Mod4Mask)) != 0 ? MODIFIER_ALT : 0U);
    return (native_key){(uint8_t)event.keycode, event.type == KeyPress, (uint8_t)modifiers,
                        (char)(types ? text[0] : '\0')};
}

static Time time_of(const XEvent *event) {
    switch (event->xany.send_event ? 0 : event->type) {
    case KeyPress:
    case KeyRelease:
        return event->xkey.time;
    case ButtonPress:
    case ButtonRelease:
        return event->xbutton.time;
    case MotionNotify:
        return event->xmotion.time;
    default:
        return 0;
    }
}

native_input native_read(const SDL_SysWMmsg *message) {
    if (message->subsystem != SDL_SYSWM_X11) {
        return (native_input){0};
    }
    const XEvent *event = &message->msg.x11.event;
    const bool is_key = event->type == KeyPress || event->type == KeyRelease;
    return (native_input){(Uint32)time_of(event), is_key ? key_of(event->xkey) : (native_key){0}};
}
