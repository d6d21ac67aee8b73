/* SDL's events in the viewer's terms: keys on any layout, and times that are true. */
#ifndef VIEWER_APP_DESKTOP_EVENTS_H
#define VIEWER_APP_DESKTOP_EVENTS_H

#include "viewer/app/app.h"

#include <SDL.h>

/* SDL 2 gives an event the time at which it fetches it, which is up to a frame late if one was
 * being drawn. X11 gives it the time at which it happens, so there the times of keys and the
 * pointer are put right. They are in milliseconds, and wrap round. */
typedef struct {
    bool has_offset;
    Uint32 offset; /* from the server's clock to SDL's: the least that was seen */
    Uint32 lag;    /* of the server's event that SDL is working on */
} event_times;

/* `times` is all zeros, and must last until SDL_Quit. */
void events_correct_times(event_times *times);

void events_pass(app_state *app, const SDL_Event *event, float pixel_ratio);

/* Tells the viewer what the keyboard layout in force has on its keys. */
void events_pass_layout(app_state *app);

/* `typed` is the text that the press gave, which may be empty. The time is left 0. */
key_event events_translate_key(const SDL_KeyboardEvent *event, const char *typed);

#endif
