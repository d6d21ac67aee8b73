/* All that the 3D view shows in one frame. Lengths are in pixels of the drawable, from its top
 * left. */
#ifndef VIEWER_SCENE_SCENE_H
#define VIEWER_SCENE_SCENE_H

#include "core/base/graphics.h"
#include "core/cube/state.h"

/* Where the cube is seen from. Angles are in radians, and if all are 0 the front is square on. */
typedef struct {
    float yaw;   /* towards the right face */
    float pitch; /* towards the up face */
    float zoom;  /* 1 fits the cube to its area */
    /* A further turn of the cube, as its axis times its angle. It is what hides the jump when the
     * cube is rotated under the camera, and it is 0 at rest. */
    float lag[AXIS_COUNT];
} scene_camera;

typedef struct {
    cube_look look;
    scene_camera camera;
    draw_rect area; /* the cube fits in it at zoom 1, also in mid-turn */

    draw_colour palette[STICKER_BLANK + 1]; /* by sticker value; alpha is not used */
    draw_colour accent;                     /* of the marks */

    bool symbols;               /* a shape on each sticker, for those who mistake colours */
    uint8_t symbol[FACE_COUNT]; /* which, from 0 to 5, by sticker value */
    bool hidden_faces;          /* floating copies of the stickers that face away */
    bool front_mark;
} cube_scene;

#endif
