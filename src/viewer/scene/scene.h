/* All that the 3D view shows in one frame. Lengths are in pixels of the drawable, from its top
 * left. */
#ifndef VIEWER_SCENE_SCENE_H
#define VIEWER_SCENE_SCENE_H

#include "core/cube/look.h"
#include "viewer/scene/camera.h"

/* sRGB. */
typedef struct {
    uint8_t red, green, blue;
} scene_colour;

typedef struct {
    float x, y;
} scene_point;

typedef struct {
    float x, y, width, height;
} scene_rect;

typedef struct {
    cube_look look;
    scene_camera camera;
    scene_rect area; /* the cube fits in it at zoom 1, also in mid-turn */

    scene_colour palette[STICKER_BLANK + 1]; /* by sticker value */
    scene_colour accent;                     /* of the marks */

    bool symbols;               /* a shape on each sticker, for those who mistake colours */
    uint8_t symbol[FACE_COUNT]; /* which, from 0 to 5, by sticker value */
    bool hidden_faces;          /* floating copies of the stickers that face away */
    bool front_mark;
} cube_scene;

enum { NO_STICKER = -1 };

/* The sticker whose square is under a pixel, or NO_STICKER. Layers count as in line. */
int scene_pick(const cube_scene *scene, scene_point pixel);

/* Where the middle of a sticker is drawn, also in mid-turn. False if it faces away. */
bool scene_locate(const cube_scene *scene, int sticker, scene_point *pixel);

#endif
