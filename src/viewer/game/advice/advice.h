/* The plan of the chosen method, and how much of it a person has asked to see. */
#ifndef VIEWER_GAME_ADVICE_ADVICE_H
#define VIEWER_GAME_ADVICE_ADVICE_H

#include "viewer/game/advice/method.h"
#include "viewer/game/modes/mode.h"

typedef struct {
    bool hinting;   /* a hint was asked for, and no turn made since */
    bool following; /* the plan has been stepped through or played, and not left */

    int lines_owed; /* presses of the hint key that have not printed their line yet */
    size_t told_length;
    bool told_shortest;

    cube_move expected; /* the plan's next move when the cube last changed, or 0 turns */
} game_advice;

const game_method *advice_method(const game_state *game);

/* Whether the plan is on show, or would be if it were ready. */
bool advice_is_asked_for(const game_state *game);

/* Whether it is asked for and ready. Only then may the next four be called. */
bool advice_is_shown(const game_state *game);
size_t advice_count(const game_state *game); /* with rotations */
cube_move advice_move(const game_state *game, size_t index);
size_t advice_length(const game_state *game); /* in face turns */
bool advice_is_shortest(const game_state *game);

/* Whether a shorter plan has been found than the one being followed. */
bool advice_has_shorter(const game_state *game);
void advice_take_shorter(game_state *game);

void advice_hint(game_state *game);
void advice_follow(game_state *game);

/* Hides the plan and stops playing it. */
void advice_put_away(game_state *game);
void advice_change_method(game_state *game);

/* Adds the arrow, and the tutor's marks. */
void advice_mark(const game_state *game, cube_look *look);

/* Brings all of it up to date. It is called after everything that happens. */
void advice_update(game_state *game);

/* play.c calls the first before the cube changes, and one of the others after. */
void advice_before_change(game_state *game);
void advice_note_move(game_state *game, cube_move move, move_cause cause);
void advice_start_over(game_state *game);

#endif
