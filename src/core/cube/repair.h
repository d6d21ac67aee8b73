/* What an impossible cube was probably meant to be. Any colour scheme, held any way. */
#ifndef CORE_CUBE_REPAIR_H
#define CORE_CUBE_REPAIR_H

#include "core/cube/colours.h"
#include "core/cube/state.h"

typedef enum {
    /* Slips in entering a good cube. */
    REPAIR_WRONG_STICKER,      /* at[0] is the sticker */
    REPAIR_STICKERS_EXCHANGED, /* at[] are the stickers */
    REPAIR_FACE_TURNED,        /* at[0] is the face */
    REPAIR_FACES_EXCHANGED,    /* at[] are the faces */
    REPAIR_TWO_SLIPS,          /* any two of those */
    /* A cube that was entered rightly, but put together wrongly. */
    REPAIR_REASSEMBLE
} repair_kind;

/* The undoing of one slip. */
typedef struct {
    repair_kind kind; /* one of the first four */
    int at[2];
    int value; /* what a wrong sticker should be, or the clockwise quarter turns that a face needs
                */
} repair_step;

void repair_step_apply(cube_state *cube, repair_step step);

enum { REPAIR_MAX_STEPS = 2 };

typedef struct {
    repair_kind kind;
    cube_state cube;     /* legal */
    sticker_set changed; /* where it differs from the impossible one */

    repair_step steps[REPAIR_MAX_STEPS]; /* in order, with faces before stickers */
    int step_count;

    /* REPAIR_REASSEMBLE: a sticker of each piece to move, or -1. The exchange comes last. */
    int exchange[2];
    int flip;
    int twist;
    bool twist_clockwise;
} cube_repair;

enum { REPAIR_MAX_OFFERS = 6 };

typedef struct {
    cube_repair offers[REPAIR_MAX_OFFERS]; /* different cubes, the likeliest first */
    int count;
} repair_list;

/* The one or two slips that would explain a cube: none if it is legal or has blanks. `scheme` tells
 * which sticker values look alike, as red and orange do. */
repair_list repair_slips(const cube_state *cube, cube_scheme scheme);

/* Mends a cube whose pieces are all there, but twisted, flipped or swapped. Any piece would do;
 * it takes those that leave the cube nearest to solved. False for any other cube. */
bool repair_reassemble(const cube_state *cube, cube_repair *repair);

#endif
