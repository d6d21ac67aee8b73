/* Made-up photos of one face of a cube, whose place and colours are known. */
#ifndef TESTS_SUPPORT_FACE_PAINTER_H
#define TESTS_SUPPORT_FACE_PAINTER_H

#include "core/base/random.h"
#include "core/scan/face.h"

typedef enum { BODY_BLACK, BODY_WHITE, BODY_STICKERLESS, BODY_COUNT } cube_body;

typedef struct {
    int size;                           /* 0 for a scene with no cube */
    uint8_t colours[FACE_MAX_STICKERS]; /* cube_colours, row by row */
    cube_body body;
    bool logo;         /* on the middle sticker */
    float outer_width; /* of the outer layers, in the others' widths */
    float pillow; /* how much nearer the face's middle looks than its corners, as 0.1 for 10% */

    int width, height; /* of the picture */
    draw_point middle; /* of the face, in the picture's widths and heights */
    float extent;      /* the face's width, in the picture's shorter sides */
    float roll;        /* clockwise, in radians */
    draw_point tilt;   /* how much further off the right and the bottom edges are, as 0.2 for 20% */

    float light[PICTURE_CHANNELS]; /* 1 is white and well exposed */
    float shade;                   /* the share of light that is lost from left to right */
    float glare;                   /* how white a spot on the face is, from 0 to 1 */
    int blur;                      /* a radius, in pixels */
    int noise;                     /* the most that is added or taken, of 255 */
    int clutter;                   /* how many things lie behind the cube */
    uint64_t seed;                 /* of the background, the glare's place and the noise */
} face_scene;

/* 640 by 480: a black cube, upright in the middle, in perfect light. With no `colours`, white. */
face_scene scene_plain(int size, const uint8_t *colours);

/* The same as a careless person would take it, rolled by under an eighth of a turn. */
face_scene scene_careless(int size, const uint8_t *colours, cube_body body, random_source *random);

/* Where the face is. */
scan_grid scene_grid(const face_scene *scene);

/* A cube_colour as the scene shows it, apart from shade and glare. */
scan_rgb scene_colour(const face_scene *scene, int colour);

/* The caller frees the pixels. It stops the program if there is no memory. */
picture scene_paint(const face_scene *scene);

#endif
