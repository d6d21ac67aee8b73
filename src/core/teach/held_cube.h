/* A legal cube as a learner holds it, and how far it has come through a method's stages. */
#ifndef CORE_TEACH_HELD_CUBE_H
#define CORE_TEACH_HELD_CUBE_H

#include "core/cube/state.h"
#include "core/teach/method.h"

typedef struct held_cube {
    cube_state cube;
    uint8_t wanted[FACE_COUNT]; /* the sticker value that belongs on each face */
    uint8_t base;               /* the one that it is built on, since it was last anchored */
} held_cube;

held_cube held_from(const cube_state *cube);

/* Makes a move. What is wanted on each face goes round with the centres. */
void held_apply(held_cube *held, cube_move move);
void held_apply_all(held_cube *held, const cube_move *moves, int count);

/* The face on which a sticker value is wanted. */
cube_face held_face_of(const held_cube *held, int value);

/* The four sides from left to right when `base` is at the bottom, as sticker values. */
void held_sides(const held_cube *held, uint8_t sides[4]);

bool held_is_home(const held_cube *held, const piece_place *place);

/* The stickers that show what is wanted on their face. */
sticker_set held_matching(const held_cube *held);

/* The fit of the bottom colour, which is 0 if it is not at the bottom. A 3x3 goes by its centre,
 * and has the best fit or none. A 2x2 counts the most bottom corners that belong together, and is
 * anchored to them: they now say what is wanted on each face. A 4x4 is anchored to its centre
 * pieces, and then goes by those as a 3x3 does. */
int held_anchor(held_cube *held, int bottom);

/* Rotates the cube to where `bottom` has its best fit, anchors it, and returns that fit. `rotation`
 * has 0 turns if none is needed. */
int held_bottom_down(held_cube *held, int bottom, cube_move *rotation);

/* How many stages in a row an anchored cube has finished. `goal` gets the stickers that these and
 * the next stage put right. */
int held_stages_finished(const held_cube *held, const teach_method *method, sticker_set *goal);

#endif
