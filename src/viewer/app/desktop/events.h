/* SDL's events in the viewer's terms, with times that are true. */
#ifndef VIEWER_APP_DESKTOP_EVENTS_H
#define VIEWER_APP_DESKTOP_EVENTS_H

#include "viewer/app/desktop/keyboard.h"
#include "viewer/app/desktop/window.h"

/* SDL 2 gives an event the time at which it fetches it, which is up to a frame late if one was
 * being drawn. X11 gives it the time at which it happens, so there the times of keys and the
 * pointer are put right. They are in milliseconds, and wrap round. */
typedef struct {
    bool has_offset;
    Uint32 offset; /* from the server's clock to SDL's: the least that was seen */
    Uint32 lag;    /* of the server's event that SDL is working on */
} event_times;

typedef struct {
    event_times times;
    desktop_keyboard keyboard;
} desktop_events;

/* `events` is all zeros, and must last until SDL_Quit. */
void events_start(desktop_events *events);

void events_pass(desktop_events *events, app_state *app, const SDL_Event *event,
                 const app_window *window);

#endif
