/* Sequences of moves: lists that grow, the plans that searches find, and plain arrays. */
#ifndef CORE_CUBE_MOVE_LIST_H
#define CORE_CUBE_MOVE_LIST_H

#include "core/cube/move.h"

#include <stddef.h>

/* All zeros is an empty list. A call that finds no memory returns false and changes nothing. */
typedef struct {
    cube_move *moves;
    size_t count;
    size_t capacity;
} move_list;

bool move_list_reserve(move_list *list, size_t capacity);
bool move_list_push(move_list *list, cube_move move);
bool move_list_append(move_list *list, const cube_move *moves, size_t count);

/* Frees the moves and leaves the list empty. */
void move_list_free(move_list *list);

enum { PLAN_MAX_MOVES = 32 };

/* What a search has found for one cube, as a plain value. */
typedef struct {
    cube_move moves[PLAN_MAX_MOVES]; /* face turns, for the cube as it is held */
    int length;
    int lower_bound; /* proven: no solution is shorter. Equal to `length` when it is shortest. */
} cube_plan;

static inline bool plan_is_shortest(const cube_plan *plan) {
    return plan->lower_bound >= plan->length;
}

/* Turns a sequence into the one that undoes it. */
void moves_invert(cube_move *moves, size_t count);

/* The sum of move_length. */
size_t moves_length(const cube_move *moves, size_t count);

/* Reads face turns that the source spells out, like "R U2 R'", and returns how many they are. It
 * trusts the text: what a user gives goes to core/text's reader. */
int moves_from_notation(const char *notation, int size, cube_move *moves, int capacity);

#endif
