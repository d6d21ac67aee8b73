/* What SDL 2 leaves out of the window system, which is X11 or Windows: the desktop's scale, errors,
 * and input as the system sent it. */
#ifndef VIEWER_APP_DESKTOP_NATIVE_H
#define VIEWER_APP_DESKTOP_NATIVE_H

#include <SDL.h>
#include <stdbool.h>

/* Call it before SDL starts. */
void native_prepare(void);

/* A factor that SDL's units do not carry, such as 2 for an Xft.dpi of 192. 0 if there is none. */
float native_scale(void);

/* The one window whose loss ends the program, or NULL for none. */
void native_need_window(SDL_Window *window);

/* Whether a wait for events lasts for as long as the user drags the window's edge. */
bool native_resizing_blocks(void);

/* A sentence on where to get OpenGL 3.3. */
const char *native_driver_advice(void);

typedef struct {
    uint8_t number; /* the system's for this key; 0 for no key */
    bool pressed;
    uint8_t modifiers; /* as in a key_event */
    char typed;        /* if the layout gives printable ASCII for it, and otherwise NUL */
} native_key;

typedef struct {
    Uint32 time; /* on the system's clock; 0 if it is not input, or that time cannot be trusted */
    native_key key;
} native_input;

/* All zeros for another system's message. */
native_input native_read(const SDL_SysWMmsg *message);

#endif
