/* What SDL 2 leaves out on X11: the desktop's scale, errors, and input as the server sent it. */
#ifndef VIEWER_APP_DESKTOP_X11_H
#define VIEWER_APP_DESKTOP_X11_H

#include <SDL.h>
#include <stdbool.h>

/* The desktop's Xft.dpi as a factor, which is 2 for 192. 0 if it sets none. */
float x11_scale(void);

/* Xlib ends the program if a request names a window that has gone. That is no fault when another
 * program asks for the clipboard and ends, or when SDL's wake-up, which takes a second connection,
 * arrives after our window has closed. Call this before SDL starts, so that it outlasts SDL. */
void x11_ignore_lost_windows(void);

/* The one window whose loss still ends the program, or NULL for none. */
void x11_need_window(SDL_Window *window);

typedef struct {
    uint8_t number; /* the server's for this key; 0 for no key */
    bool pressed;
    uint8_t modifiers; /* as in a key_event */
    char typed;        /* if the layout gives printable ASCII for it, and otherwise NUL */
} x11_key;

typedef struct {
    Uint32 time; /* on the server's clock; 0 if it is not input, or another program made it up */
    x11_key key;
} x11_input;

/* All zeros for another system's message. */
x11_input x11_read(const SDL_SysWMmsg *message);

#endif
