/* What is said to somebody who holds a real cube and knows no notation. Directions are those that
 * they see from the front. */
#ifndef VIEWER_GAME_PLACES_MY_CUBE_FOLLOW_WORDS_H
#define VIEWER_GAME_PLACES_MY_CUBE_FOLLOW_WORDS_H

#include "core/base/text_buffer.h"
#include "viewer/game/places/my_cube/slips.h"

typedef struct {
    short_text turn;   /* "Turn the right side (red) downwards" */
    int centre;        /* the sticker value that it names, or STICKER_BLANK on a 2x2 */
    short_text detail; /* may be empty */
} turn_words;

/* `move` is a face turn or a rotation that is about to be made on `cube`. */
turn_words words_for_turn(const cube_state *cube, cube_move move, const colour_names *names);

/* "front", "top", "right side". */
const char *words_for_face(cube_face face);

/* The colour of a 3x3's centre. */
const char *words_for_centre(const cube_state *cube, cube_face face, const colour_names *names);

/* How to get a face in front, so that it reads as in the net. */
short_text words_for_looking(const cube_state *cube, cube_face face, const colour_names *names);

/* How to hold the cube for the moves. */
short_text words_for_holding(const cube_state *cube, const colour_names *names);

/* What happened. `made` is how many moves were said to be made, and `numbered` whether the person
 * has seen their numbers. */
short_text words_for_slip(const slip_suspect *slip, int made, bool numbered);

#endif
