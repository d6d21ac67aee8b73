/* Finds every algorithm in some moves that keeps some pieces, by meeting in the middle: if two
 * sequences take those pieces to the same places, then one and the other's inverse keep them. So
 * one search serves all cases at once. */
#ifndef TESTS_FINDER_HALVES_H
#define TESTS_FINDER_HALVES_H

#include "core/cube/move.h"

enum { HALF_MAX_MOVES = 12 };

typedef struct {
    const char *rotation; /* that comes first, or "" */
    const char *moves;    /* each stands for its inverse and its half turn too */
    const char *pieces;   /* to keep, as method_table.h names them */
    int reach;            /* the most that fingers_weight() may add up to in each half */
} half_search;

/* The moves start with the rotation, and not with a turn of the top. The same may come again. */
typedef void algorithm_callback(void *context, const cube_move *moves, int count);

/* False if there is no memory. */
bool halves_search(const half_search *search, algorithm_callback *each, void *context);

#endif
