/* A growing list of moves. All zeros is an empty one. */
#ifndef CORE_CUBE_MOVE_LIST_H
#define CORE_CUBE_MOVE_LIST_H

#include "core/cube/move.h"

#include <stddef.h>

typedef struct {
    cube_move *moves;
    size_t count;
    size_t capacity;
} move_list;

/* These return false, and leave the list as it was, when there is no memory. */
bool move_list_reserve(move_list *list, size_t capacity);
bool move_list_push(move_list *list, cube_move move);
bool move_list_append(move_list *list, const cube_move *moves, size_t count);

/* Frees the moves and leaves the list empty. */
void move_list_free(move_list *list);

/* Turns a sequence into the one that undoes it. */
void moves_invert(cube_move *moves, size_t count);

/* In face turns. */
size_t moves_length(const cube_move *moves, size_t count);

#endif
