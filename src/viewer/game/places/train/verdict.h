/* Judging a try on screen: whether it has gone wrong, why, and how a cross compares. */
#ifndef VIEWER_GAME_PLACES_TRAIN_VERDICT_H
#define VIEWER_GAME_PLACES_TRAIN_VERDICT_H

#include "viewer/game/places/train/topics.h"

typedef struct {
    train_case which;
    cube_state start;      /* with the cross down */
    cube_move to_slot;     /* the rotation that brings a pair's slot to the front right */
    case_algorithm answer; /* for that very cube, with that rotation and its turns of the top */
} case_question;

/* Whether a cube looks like the end of an algorithm, but not of a right one. One that the answer
 * passes through is not: many algorithms are two shorter ones in a row. */
bool verdict_is_wrong_result(const case_question *question, const cube_state *cube);

/* What the moves have left, and the slip behind that if it can be told. */
short_text verdict_on_miss(const case_question *question, const cube_move *moves, size_t count);

/* The answer's next move for a cube on its way, or one of 0 turns. */
cube_move verdict_next_move(const case_question *question, const cube_state *cube);

/* Compares the face turns of a finished cross with the shortest answers, which lie one after
 * another and have `length` turns each. */
short_text verdict_on_cross(const move_list *turns, const move_list *answers, size_t length);

#endif
