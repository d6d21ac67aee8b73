/* The mouse works the overlay where that covers the window, and the cube elsewhere. */
#ifndef VIEWER_APP_MOUSE_H
#define VIEWER_APP_MOUSE_H

#include "viewer/app/display.h"
#include "viewer/game/game.h"

typedef struct {
    enum {
        MOUSE_MOVE,
        MOUSE_SLIDE,
        /* a finger's move, which does not hover */ MOUSE_PRESS,
        MOUSE_RELEASE,
        MOUSE_WHEEL,
        MOUSE_LEAVE,
        MOUSE_CANCEL
    } kind;
    draw_point at; /* in pixels. For the wheel it is notches, to the right and upwards */
    pointer_button button;
    game_time time;
} mouse_event;

typedef struct {
    gesture gesture;
    uint64_t grabbed_revision; /* of the history, when a layer began to follow the pointer */
    place_id place;            /* a drag does not outlast it */
} app_mouse;

void mouse_handle(app_mouse *mouse, game_state *game, app_display *display,
                  const mouse_event *event);

/* Lets go of a layer if the cube has changed under it. */
void mouse_drop_stale_drag(app_mouse *mouse, const game_view *view);

#endif
