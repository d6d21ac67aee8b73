#include "viewer/app/stamps.h"

#include <SDL_syswm.h>

#ifdef SDL_VIDEO_DRIVER_X11

enum { LONGEST_LAG_MS = 5000 }; /* more than this is a clock that has jumped */

/* 0 for an event that is not input, or that another program made up. */
static Uint32 server_time(const XEvent *event) {
    switch (event->xany.send_event ? 0 : event->type) {
    case KeyPress:
    case KeyRelease:
        return (Uint32)event->xkey.time;
    case ButtonPress:
    case ButtonRelease:
        return (Uint32)event->xbutton.time;
    case MotionNotify:
        return (Uint32)event->xmotion.time;
    default:
        return 0;
    }
}

static Uint32 lag_of(event_stamps *stamps, const SDL_SysWMEvent *event) {
    const bool from_x11 = event->msg->subsystem == SDL_SYSWM_X11;
    const Uint32 happened = from_x11 ? server_time(&event->msg->msg.x11.event) : 0;
    if (happened == 0) {
        return 0;
    }
    const Uint32 offset = event->timestamp - happened;
    /* A lesser offset wraps round to a huge lag, so it is taken too. */
    if (!stamps->has_offset || offset - stamps->offset > LONGEST_LAG_MS) {
        stamps->has_offset = true;
        stamps->offset = offset;
    }
    return offset - stamps->offset;
}

/* SDL offers each of the server's events as it is, and then what it has made of it. */
static int filter(void *context, SDL_Event *event) {
    event_stamps *stamps = context;
    switch (event->type) {
    case SDL_SYSWMEVENT:
        stamps->lag = lag_of(stamps, &event->syswm);
        return 0;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
    case SDL_MOUSEMOTION:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        event->common.timestamp -= stamps->lag;
        return 1;
    default:
        return 1;
    }
}

void stamps_correct(event_stamps *stamps) {
    SDL_SetEventFilter(filter, stamps);
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
}

#else

void stamps_correct(event_stamps *stamps) {
    (void)stamps;
}

#endif
