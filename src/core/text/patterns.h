/* Classic patterns for each size, each made by moves from a solved cube. */
#ifndef CORE_TEXT_PATTERNS_H
#define CORE_TEXT_PATTERNS_H

#include "core/cube/move.h"

enum { PATTERN_MAX_MOVES = 60 };

typedef struct {
    const char *name;                                 /* "Checkerboard" */
    char notation[PATTERN_MAX_MOVES * sizeof "3Rw2"]; /* "U2 D2 F2 B2 L2 R2" */
    cube_move moves[PATTERN_MAX_MOVES];
    int move_count;
} cube_pattern;

/* A size's patterns are numbered from 0. */
int pattern_count(int size);
cube_pattern pattern_at(int size, int number);

#endif
