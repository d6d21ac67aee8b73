/* A layer that follows the pointer: which one, how far it has turned, and where it will settle. */
#ifndef VIEWER_SCENE_LAYER_DRAG_H
#define VIEWER_SCENE_LAYER_DRAG_H

#include "viewer/scene/scene.h"

enum { DRAG_SAMPLES = 32 };

typedef struct {
    cube_move layer; /* or a block of them, with 0 turns */
    float turned;    /* as cube_look.turned */
    draw_point pointer;
    /* The quarter turns that one pixel to the right, or down, makes on each side of the layer. */
    draw_point gains[FACE_COUNT];
    cube_face grabbed;
    bool half_turn_shown; /* by an arrow on this layer, when it was grabbed */
    struct {
        double time;
        float turned;
    } samples[DRAG_SAMPLES]; /* a ring of the latest samples, to tell a flick by */
    unsigned sample_count;
} layer_drag;

/* Of the two layers that can carry a sticker across its face, takes the one that moves it most
 * nearly from `origin` towards `towards`. With a `depth` over 1, all layers out to the nearer face
 * go with it, and at least so many. On a big cube, so do those that an arrow is on too. */
layer_drag layer_drag_start(const cube_scene *scene, int sticker, int depth, draw_point origin,
                            draw_point towards, double pressed_at);

/* The pointer may go straight on, or round an edge of the cube as the stickers do. */
void layer_drag_follow(layer_drag *drag, const cube_scene *scene, draw_point at, double now);

/* The whole number of quarter turns to settle on, if it is let go now. */
int layer_drag_target(const layer_drag *drag, double now);

#endif
