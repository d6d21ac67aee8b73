/* What the trainers' jobs are asked, and what they answer. */
#ifndef VIEWER_GAME_PLACES_TRAIN_DRILL_JOB_H
#define VIEWER_GAME_PLACES_TRAIN_DRILL_JOB_H

#include "core/teach/cfop/own_algorithms.h"
#include "viewer/game/places/train/notation.h"

/* For JOB_DRILL. The scramble depends on these alone. */
typedef struct {
    int cross_length, pairs; /* with neither, it is for the case */
    int case_index;
    uint64_t seed;
} drill_request;

/* For a cross, the result's text is an array of cube_move: every shortest answer in a row. */
typedef struct {
    cube_plan scramble;
} drill_result;

enum { SHEET_MOST_REFUSALS = 60 };

/* JOB_READ_SHEET is given a sheet as its text. The result's text is one of these. */
typedef struct {
    own_algorithms found;                    /* the first for each case */
    char written[CASE_COUNT][NOTATION_SIZE]; /* as the sheet has those */
    size_t alternatives;                     /* later ones, which are right too */
    short_text notes;                        /* on how it was read */
    size_t refused;
    rubik_error refusals[SHEET_MOST_REFUSALS]; /* the first ones */
} checked_sheet;

#endif
