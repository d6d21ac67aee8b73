/* Fingers. One does what the mouse does, or scrolls what it is on. Two zoom, and any number hold
 * the timer's pad. */
#ifndef VIEWER_APP_TOUCH_H
#define VIEWER_APP_TOUCH_H

#include "viewer/app/mouse.h"

enum { TOUCH_MAX_FINGERS = 10 };

typedef struct {
    enum { TOUCH_DOWN, TOUCH_MOVE, TOUCH_UP, TOUCH_CANCEL } kind;
    int32_t finger; /* any number that no other finger on the screen has */
    draw_point at;  /* in pixels */
    game_time time;
} touch_event;

typedef enum {
    TOUCH_SPENT,     /* nothing happens until every finger has gone */
    TOUCH_UNDECIDED, /* on a region that scrolls: too short a way yet to tell a drag from a tap */
    TOUCH_POINTING,
    TOUCH_SCROLLING,
    TOUCH_PINCHING,
    TOUCH_HOLDING
} touch_phase;

/* All zeros is no finger. */
typedef struct {
    struct {
        int32_t id;
        draw_point at;
    } fingers[TOUCH_MAX_FINGERS]; /* in the order in which they came */
    int count;
    touch_phase phase;
    draw_point pressed_at;

    /* The region that is dragged, or that glides on after it was let go. */
    int region;
    draw_point speed; /* pixels in a millisecond */
    game_time moved_at;
    bool glides;
} app_touch;

void touch_handle(app_touch *touch, app_mouse *mouse, game_state *game, app_display *display,
                  const touch_event *event);

/* Moves a gliding region on. True while it wants more frames. */
bool touch_tick(app_touch *touch, app_display *display, game_time now);

#endif
