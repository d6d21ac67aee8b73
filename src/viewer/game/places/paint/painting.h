/* The stickers that a person has entered, with an undo of their own, and what follows from them.
 * They lie as in the net of the first hold, and their values are cube_colours. */
#ifndef VIEWER_GAME_PLACES_PAINT_PAINTING_H
#define VIEWER_GAME_PLACES_PAINT_PAINTING_H

#include "core/cube/legality.h"
#include "core/cube/repair.h"

enum { PAINTING_VERSIONS = 256, PAINTING_MOST_SLIPS = 3 };

typedef struct {
    cube_state cube;
    int cursor_before, cursor_after; /* the change that made it */
    sticker_set repaired;            /* by that change */
} painting_version;

typedef struct {
    painting_version versions[PAINTING_VERSIONS]; /* the oldest first */
    int count, current;
    int cursor; /* a place of the walk; the count of stickers is the review */
} cube_painting;

void painting_start(cube_painting *painting, const cube_state *cube, int cursor);
const painting_version *painting_now(const cube_painting *painting);
cube_state painting_blank(int size);

/* One step for undo, unless the stickers stay as they are. */
void painting_change(cube_painting *painting, const cube_state *cube, int cursor,
                     sticker_set repaired);

/* Whether a legal cube has the Western colours as a mirror shows them, and the cube in a mirror. */
bool painting_is_mirrored(const cube_state *cube);
cube_state painting_mirrored(const cube_state *cube);

bool painting_can_undo(const cube_painting *painting);
void painting_undo(cube_painting *painting);
void painting_redo(cube_painting *painting);

typedef enum {
    VERDICT_UNFINISHED,
    VERDICT_CONTRADICTORY, /* unfinished, and no way of finishing it makes a real cube */
    VERDICT_IMPOSSIBLE,
    VERDICT_LEGAL
} verdict_kind;

typedef struct {
    verdict_kind kind;
    cube_state cube; /* with the forced stickers */
    sticker_set forced, suspects;
    int counts[STICKER_BLANK + 1];

    /* For VERDICT_IMPOSSIBLE: the likeliest slips, and then any way to mend the real cube. */
    cube_fault fault;
    cube_repair offers[PAINTING_MOST_SLIPS + 1];
    int offer_count;
} painting_verdict;

painting_verdict painting_judge(const cube_state *painted);

/* For a scan with blanks. They are marked, and none is filled in: each is to be looked at. */
painting_verdict painting_in_doubt(const cube_state *painted);

#endif
