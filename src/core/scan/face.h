/* The values that scanning passes about: where a face is in a picture, what was seen there, and
 * the cube that six faces make. */
#ifndef CORE_SCAN_FACE_H
#define CORE_SCAN_FACE_H

#include "core/base/graphics.h"
#include "core/cube/colours.h"
#include "core/cube/state.h"

enum { FACE_MAX_STICKERS = CUBE_MAX_SIZE * CUBE_MAX_SIZE, FACE_TURNS = 4, GRID_CORNERS = 4 };

/* How a face differs from a flat grid of equal squares, which is all zeros. */
typedef struct {
    float widening; /* of the outer layers, as a share of the others' width */
    float bulge;    /* of each side at its middle, as a share of half the face's width */
} face_shape;

/* The outline of a face, in pixels: clockwise, from the corner that counts as its top left. */
typedef struct {
    int size;
    draw_point corners[GRID_CORNERS];
    face_shape shape;
} scan_grid;

typedef struct {
    uint8_t red, green, blue;
} scan_rgb;

/* Row by row, from the grid's first corner. */
typedef struct {
    int size;
    scan_rgb stickers[FACE_MAX_STICKERS];
} scan_face;

/* The sticker of a face that comes to this one's place, when the face is turned clockwise. */
int sticker_before_turns(int size, int sticker, int turns);

/* Given how many pictures show each size. It is 0 if none shows any. */
int scan_commonest_size(const int votes[CUBE_MAX_SIZE + 1]);

enum { SCAN_MAX_RIVALS = 24 };

typedef struct {
    cube_state colours; /* the legal cube that fits best; its stickers are cube_colours */
    bool sure;          /* no other legal cube is plausible, and this one is */

    /* Every plausible cube is like `colours` outside these stickers. So whoever is told what
     * they are has the right cube. Empty exactly if it is sure. */
    sticker_set doubtful;

    /* Why it may not be sure. These doubtful stickers do not look like their colours; and the
     * stickers look most like a cube with a piece twisted, flipped or swapped. */
    sticker_set unexplained;
    bool misassembled;

    /* The other plausible cubes, the likeliest first, each held so as to be most like `colours`.
     * If `all_listed`, the real cube is `colours` or one of them. */
    cube_state rivals[SCAN_MAX_RIVALS];
    int rival_count;
    bool all_listed;

    /* Where each face of `colours` was seen: in which of the six, and how many clockwise quarter
     * turns bring that one upright. */
    uint8_t source[FACE_COUNT], turns[FACE_COUNT];
} scan_reading;

#endif
