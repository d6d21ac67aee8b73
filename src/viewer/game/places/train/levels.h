/* How far a cube of any colours has come through CFOP. `bottom` is the cross's sticker value. */
#ifndef VIEWER_GAME_PLACES_TRAIN_LEVELS_H
#define VIEWER_GAME_PLACES_TRAIN_LEVELS_H

#include "viewer/game/places/train/topics.h"

/* Each level has all the earlier ones. */
typedef enum {
    LEVEL_NOTHING,
    LEVEL_CROSS,
    LEVEL_F2L,
    LEVEL_TOP_CROSS,
    LEVEL_TOP_FACE,
    LEVEL_TOP_CORNERS, /* they are right among themselves */
    LEVEL_ALL_BUT_A_TURN,
    LEVEL_SOLVED
} cube_level;

/* However the cube is held. */
cube_level level_of(const cube_state *cube, int bottom);

/* The level at which a case is done. */
cube_level level_after(train_case which);

/* The stickers that play no part in a case, wherever they are. */
sticker_set level_idle_stickers(train_case which, const cube_state *cube, int bottom);

/* Repaints a cube whose centres are at home, as if it had been held with `bottom` down all along.
 */
cube_state level_paint(const cube_state *cube, int bottom);

#endif
