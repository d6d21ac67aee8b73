#include "viewer/app/desktop/x11.h"

#include "viewer/game/input.h"

#include <SDL_syswm.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <stdatomic.h>

enum { USUAL_DPI = 96, LARGEST_SCALE = 8 };

/* SDL shows its own connection only once there is a window, and that needs the scale first. */
float x11_scale(void) {
    Display *display = XOpenDisplay(NULL);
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

static int handle_error(Display *display, XErrorEvent *error) {
    const bool harmless =
        error->error_code == BadWindow && error->resourceid != atomic_load(&needed_window);
    return harmless ? 0 : usual_handler(display, error);
}

void x11_ignore_lost_windows(void) {
    if (usual_handler == NULL) {
        usual_handler = XSetErrorHandler(handle_error);
    }
}

void x11_need_window(SDL_Window *window) {
    SDL_SysWMinfo info = {.version = {SDL_MAJOR_VERSION, SDL_MINOR_VERSION, SDL_PATCHLEVEL}};
    const bool on_x11 =
        window != NULL && SDL_GetWindowWMInfo(window, &info) && info.subsystem == SDL_SYSWM_X11;
    atomic_store(&needed_window, on_x11 ? info.info.x11.window : None);
}

static x11_key key_of(XKeyEvent event) {
    char text[2] = "";
    const bool types = XLookupString(&event, text, sizeof text, NULL, NULL) == 1 &&
                       text[0] >= ' ' && text[0] <= '~';
    const unsigned modifiers = ((event.state & ShiftMask) != 0 ? MODIFIER_SHIFT : 0U) |
                               ((event.state & ControlMask) != 0 ? MODIFIER_CTRL : 0U) |
                               ((event.state & (Mod1Mask | Mod4Mask)) != 0 ? MODIFIER_ALT : 0U);
    return (x11_key){(uint8_t)event.keycode, event.type == KeyPress, (uint8_t)modifiers,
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

x11_input x11_read(const SDL_SysWMmsg *message) {
    if (message->subsystem != SDL_SYSWM_X11) {
        return (x11_input){0};
    }
    const XEvent *event = &message->msg.x11.event;
    const bool is_key = event->type == KeyPress || event->type == KeyRelease;
    return (x11_input){(Uint32)time_of(event), is_key ? key_of(event->xkey) : (x11_key){0}};
}
