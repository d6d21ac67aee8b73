/* What the pointer does in the 3D view: it turns layers, looks around and zooms.
 *
 * A gesture owns the camera. `scene` is the one last drawn, of which only the cube's size, its
 * arrow, the area and the options are read. `now` is in seconds on any steady clock. */
#ifndef VIEWER_SCENE_GESTURE_H
#define VIEWER_SCENE_GESTURE_H

#include "viewer/scene/layer_drag.h"

typedef enum { POINTER_LEFT, POINTER_RIGHT } pointer_button;

typedef enum {
    OUTCOME_NONE,
    /* A layer was let go. Commit `move`, unless it has 0 turns, and animate its layers from
     * `turned` to `target`. */
    OUTCOME_TURN,
    /* The view was let go with another face in front. Commit `move`, a rotation, at once and with
     * no animation: the camera has made up for it. */
    OUTCOME_ROTATION,
    /* The left button went down and up on `sticker` without a drag. */
    OUTCOME_CLICK
} outcome_kind;

typedef struct {
    outcome_kind kind;
    cube_move move;
    float turned, target; /* as cube_look.turned; `target` is whole, and may be negative */
    int sticker;
} gesture_outcome;

typedef enum {
    GESTURE_IDLE,
    GESTURE_PRESSED, /* too short a way yet to tell a drag from a click */
    GESTURE_TURNING,
    GESTURE_LOOKING,
    GESTURE_PEEKING
} gesture_phase;

typedef struct {
    /* The owner may set these at any time. */
    bool reduced_motion; /* the camera jumps where it would glide */
    bool look_only;      /* dragging a sticker looks around, as the background does */
    bool no_rotations;   /* looking around never gives OUTCOME_ROTATION */
    int depth;           /* as layer_drag_start takes it */
    float pixel_scale;   /* drawable pixels to one of the window */

    /* The owner may read these. */
    scene_camera camera;
    gesture_phase phase;

    bool from_below;
    scene_camera rest;  /* where the camera is going */
    scene_camera speed; /* of each of its numbers, in a second */
    double time;        /* up to which it has been moved */

    pointer_button button;
    int sticker;        /* under the press, or STICKER_NONE */
    draw_point pointer; /* where it was pressed, and then where it was last followed to */
    double pressed_at;
    layer_drag drag;
} gesture;

/* The usual view: the front, with the up and right faces beside it. */
scene_camera gesture_home(void);

gesture gesture_start(void);

/* True if it has grabbed a sticker to turn: moves that still animate should then be finished. A
 * press is ignored while the other button is down, and so is its release. */
bool gesture_press(gesture *self, const cube_scene *scene, pointer_button button, draw_point at,
                   double now);
void gesture_move(gesture *self, const cube_scene *scene, draw_point at, double now);
gesture_outcome gesture_release(gesture *self, const cube_scene *scene, pointer_button button,
                                draw_point at, double now);

/* Ends a drag with nothing to commit, as when the focus is lost or a key changes the cube. A held
 * layer gives an OUTCOME_TURN of 0 turns, so that it can spring back. */
gesture_outcome gesture_cancel(gesture *self, double now);

/* Positive notches come closer. */
void gesture_wheel(gesture *self, float notches, double now);
/* Two fingers have come `factor` times as far apart. The cube keeps up with them. */
void gesture_pinch(gesture *self, float factor, double now);
void gesture_reset_view(gesture *self, double now);
/* Whether the usual view is from below. The camera goes there when that changes. */
void gesture_aim(gesture *self, bool from_below, double now);

/* Moves the camera on. Call it before each frame, and draw frames while it is moving. */
void gesture_tick(gesture *self, double now);
bool gesture_is_moving(const gesture *self);

/* While a layer is held, sets `turning` and `turned` and returns true. */
bool gesture_preview(const gesture *self, cube_look *look);

#endif
