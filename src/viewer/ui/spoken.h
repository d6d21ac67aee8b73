/* The cube and its moves in words, for somebody who cannot see them. */
#ifndef VIEWER_UI_SPOKEN_H
#define VIEWER_UI_SPOKEN_H

#include "viewer/game/command.h"

/* "R prime". */
short_text spoken_notation(cube_move move);
/* "R prime: right face anticlockwise". */
short_text spoken_move(cube_move move);

/* A colour's name, or "blank". */
const char *spoken_colour(const colour_names *names, int value);
/* "red, red, blue; green, …", row by row. */
short_text spoken_face(const colour_names *names, int size, const uint8_t *stickers);
/* That it is solved, or else the colours of its front, or of `every_face`. */
short_text spoken_cube(const colour_names *names, const cube_state *cube, bool every_face);

/* What the timer shows by its colour or its count alone. */
typedef struct {
    bool is_set, is_running;
    int calls;        /* of the inspection: its start, and then a judge's at 8 and 12 s */
    uint64_t deleted; /* the id of the solve that Undo would bring back, or 0 */
} timer_signs;

/* All zeros has said nothing yet. */
typedef struct {
    short_text words;
    uint64_t serial; /* rises each time that there are words, even the same again */

    /* What was last seen. */
    const game_board *board;
    place_id place;
    size_t cursor, start;
    cube_state cube;
    cube_move instruction;
    timer_signs timer;
} move_announcer;

/* Call it after each thing that the game has taken. It has words for the moves made since, or for
 * the next move where a real cube is followed, and for what the timer has done. */
void announcer_update(move_announcer *announcer, const game_view *view);

#endif
