/* What SDL 2 does not tell of X11: the desktop's scale, and input as the server sent it. */
#ifndef VIEWER_APP_DESKTOP_X11_H
#define VIEWER_APP_DESKTOP_X11_H

#include <SDL.h>
#include <stdbool.h>

/* The desktop's Xft.dpi as a factor, which is 2 for 192. 0 if it sets none. */
float x11_scale(void);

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
