/* What is said to somebody who holds a real cube and knows no notation. Directions are those that
 * they see from the front. */
#ifndef VIEWER_GAME_PLACES_MY_CUBE_FOLLOW_WORDS_H
#define VIEWER_GAME_PLACES_MY_CUBE_FOLLOW_WORDS_H

#include "core/base/text_buffer.h"
#include "core/cube/colours.h"
#include "viewer/game/places/my_cube/suspects.h"

typedef struct {
    short_text turn;   /* "Turn the right side (red) downwards" */
    int centre;        /* the sticker value that it names, or STICKER_BLANK on an even cube */
    short_text detail; /* may be empty */
} turn_words;

/* `move` is about to be made on `cube`. On a 2x2 or a 3x3 it is a face turn or a rotation. */
turn_words words_for_turn(const cube_state *cube, cube_move move, const colour_names *names);

/* "front", "top", "right side". */
const char *words_for_face(cube_face face);

/* The colour of an odd cube's centre. */
const char *words_for_centre(const cube_state *cube, cube_face face, const colour_names *names);

/* How to get a face in front, so that it reads as in the net. */
short_text words_for_looking(const cube_state *cube, cube_face face, const colour_names *names);

/* The values of the two stickers that a cube is held by: an odd one's centres, or those of an even
 * one's top right corner. No other corner can have the same two there. */
typedef struct {
    int front, top;
} hold_marks;

hold_marks words_hold_marks(const cube_state *cube);

/* How to hold the cube for the moves. */
short_text words_for_holding(const cube_state *cube, const colour_names *names);

/* What happened. `made` is how many moves were said to be made, and `numbered` whether the person
 * has seen their numbers. */
short_text words_for_slip(const slip_suspect *slip, int made, bool numbered);

#endif
