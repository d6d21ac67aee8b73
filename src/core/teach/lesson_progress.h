/* How far a legal cube has come on its way through the stages. */
#ifndef CORE_TEACH_LESSON_PROGRESS_H
#define CORE_TEACH_LESSON_PROGRESS_H

#include "core/teach/lesson.h"

/* A cube as it is held, and the sticker value that is wanted on each face. */
typedef struct {
    cube_state cube;
    uint8_t wanted[FACE_COUNT];
} held_cube;

held_cube held_from(const cube_state *cube);

/* Makes a face turn or a rotation. */
void held_apply(held_cube *held, cube_move move);

/* The stickers that show what is wanted on their face. */
sticker_set held_matching(const held_cube *held);

/* How firmly `bottom` is at the bottom: 0 if it is not. On a 3x3 that is 1 for the centre. A 2x2
 * has only corners to go by: it counts those in the bottom layer that fit together, and takes what
 * is wanted on each face from them. */
int held_anchor(held_cube *held, int bottom);

/* Rotates the cube to where `bottom` is most firmly at the bottom, and anchors it. Gives that
 * rotation, which has 0 turns if none is needed, and returns the firmness. */
int held_bottom_down(held_cube *held, int bottom, cube_move *rotation);

/* For an anchored cube: how many stages in a row are finished. */
int held_stages_finished(const held_cube *held);

/* With the bottom colour down: the stickers that this stage and the earlier ones put right. */
sticker_set stage_stickers(int size, lesson_stage stage);

#endif
