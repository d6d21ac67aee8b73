/* The order in which a real cube is read, and how it is held meanwhile. A place counts stickers
 * along that walk, and a stage is one face of it. After the last comes the review, for which the
 * cube is held as at first. */
#ifndef VIEWER_GAME_PLACES_PAINT_WALK_H
#define VIEWER_GAME_PLACES_PAINT_WALK_H

#include "core/base/text_buffer.h"
#include "core/cube/colours.h"
#include "core/cube/state.h"

enum { STAGE_REVIEW = FACE_COUNT };

int walk_stage_at(int size, int place);
int walk_sticker_at(int size, int place);
int walk_place_of(int size, int sticker);

/* The face that is in front. */
cube_face walk_face(int stage);
const char *walk_stage_name(int stage);

/* The rotation from the first hold, after which the stage's face is in front and reads as it does
 * in the net. It may have 0 turns. */
cube_move walk_hold(int size, int stage);

/* What to do with the real cube, having come from another stage. */
const char *walk_instruction(int from, int stage);

/* How to tell that it is held rightly: "green centre towards you, white on top". It is empty while
 * too little is painted. */
short_text walk_landmarks(const cube_state *painted, int stage, const colour_names *names);

/* "Right row 1, columns 2 and 3; Bottom row 4, column 1", with the faces as they lie in the net. */
short_text walk_whereabouts(int size, sticker_set stickers);

#endif
