/* SDL 2 stamps an event when it fetches it, which is up to a frame late if one was being drawn.
 * X11 stamps it when it happens, so there the stamps of keys and the pointer are put right. */
#ifndef VIEWER_APP_STAMPS_H
#define VIEWER_APP_STAMPS_H

#include <SDL.h>
#include <stdbool.h>

/* Only the window's thread uses it. Times are in milliseconds, and wrap round. */
typedef struct {
    bool has_offset;
    Uint32 offset; /* from the server's clock to SDL's: the least that was seen */
    Uint32 lag;    /* of the server's event that SDL is working on */
} event_stamps;

/* `stamps` is all zeros, and must last until SDL_Quit. */
void stamps_correct(event_stamps *stamps);

#endif
