/* A move as a small picture for somebody who does not know its letter: the cube from the front, the
 * layer that turns, and an arrow. The window and the summary sheet both draw it. */
#ifndef CORE_TEACH_TURN_ICON_H
#define CORE_TEACH_TURN_ICON_H

#include "core/text/diagram.h"

enum { TURN_ICON_SIZE = 100, TURN_ICON_SHAFT = 9 };

typedef struct {
    struct {
        diagram_box box;
        bool turns;
    } layers[CUBE_MAX_SIZE]; /* in the order in which they are drawn */
    int layer_count;
    diagram_point shaft[3];
    int shaft_count;
    diagram_point heads[2][3]; /* triangles: one for each quarter turn */
    int head_count;
} turn_icon;

/* For any move. All that turn the front layer look alike, as do all that turn only layers behind
 * it. */
turn_icon turn_icon_of(cube_move move);

#endif
