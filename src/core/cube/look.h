/* How a cube should look at one moment. The game makes it; the 3D scene and the net show it. */
#ifndef CORE_CUBE_LOOK_H
#define CORE_CUBE_LOOK_H

#include "core/cube/state.h"

typedef struct {
    cube_state cube;   /* before `turning` is made; stickers may be STICKER_BLANK */
    cube_move turning; /* the layers that are out of line, if any; its `turns` is not used */
    float turned;      /* how far, in quarter turns, clockwise from the positive end of the axis */
    cube_move arrow;   /* the move to point out, unless it has 0 turns */

    /* Marks on the stickers of `cube`. They turn with them. */
    sticker_set dimmed;   /* does not matter yet */
    sticker_set lit;      /* the piece to look at, or the paint cursor */
    sticker_set home;     /* where that piece is going */
    sticker_set suspect;  /* may be painted wrongly */
    sticker_set inferred; /* filled in by the program, not by the person */
} cube_look;

#endif
