/* A flat picture of a cube, as shapes. The SVG writer and the window both draw from it. Lengths are
 * whole numbers, and y goes down. */
#ifndef CORE_TEXT_DIAGRAM_H
#define CORE_TEXT_DIAGRAM_H

#include "core/cube/state.h"

enum { DIAGRAM_MOST_ARROWS = 4, DIAGRAM_RIM = 18, DIAGRAM_ROUNDING = 50, DIAGRAM_PLASTIC = -1 };

/* From one sticker that is in view to another. */
typedef struct {
    uint16_t from, to;
    bool two_heads;
} diagram_arrow;

typedef struct {
    rubik_view view;
    bool from_below;      /* the 3D view shows the down face, and not the up face */
    sticker_set coloured; /* the others are grey, as are blanks */
    bool shows_homes;     /* of a legal cube: an arrow for each corner or edge not all grey */
    diagram_arrow arrows[DIAGRAM_MOST_ARROWS];
    int arrow_count;
} diagram_style;

typedef struct {
    int x, y;
} diagram_point;

typedef struct {
    diagram_point corner, extent;
} diagram_box;

/* A rectangle on a face, as it is seen. Each corner is rounded from `in` to `out`. */
typedef struct {
    int sticker; /* or DIAGRAM_PLASTIC for a whole face, which wants a rim round it */
    int value;   /* STICKER_BLANK if it is grey */
    struct {
        diagram_point in, tip, out;
    } corners[4];
} diagram_patch;

typedef struct {
    void *context;
    void (*patch)(void *context, const diagram_patch *patch);
    void (*arrow)(void *context, diagram_point from, diagram_point to, bool two_heads);
} diagram_painter;

/* A length that suits a 3x3's stickers, made to suit a larger cube's. */
static inline int diagram_scaled(int size, int length) {
    return size > 3 ? length * 4 / (size + 1) : length;
}

/* With a margin. */
diagram_box diagram_bounds(const diagram_style *style);

/* Gives the shapes in the order in which they are drawn. */
void diagram_paint(const cube_state *cube, const diagram_style *style,
                   const diagram_painter *painter);

#endif
