/* What a real cube may have become through one slip in following some moves. An odd cube is taken
 * as held by its centres, the way the moves assume. An even one has none, so it is taken as it lies
 * in the hand.
 *
 * A 7x7's moves have some 20,000 suspects, and most are ruled out by a sticker or two. So none
 * keeps its cube: a sticker is traced back to the slip when it is wanted. */
#ifndef VIEWER_GAME_PLACES_MY_CUBE_SUSPECTS_H
#define VIEWER_GAME_PLACES_MY_CUBE_SUSPECTS_H

#include "core/cube/state.h"

/* The likeliest first. */
typedef enum {
    SLIP_NONE,
    SLIP_WRONG_LAYERS, /* of a big cube: too many, or too few */
    SLIP_WRONG_WAY,
    SLIP_MISSED,
    SLIP_TWICE,
    SLIP_WRONG_AMOUNT,
    SLIP_WRONG_SIDE,
    SLIP_ROTATED /* the whole cube, before the move */
} slip_kind;

typedef struct {
    float stickers, all; /* sticker by sticker, and in all. 1 more is about e times less likely */
} slip_misfit;

typedef struct {
    uint16_t at;  /* the move that it happened to, from 0 */
    uint16_t end; /* how many of the moves the person has been through */
    uint8_t kind; /* a slip_kind */
    uint8_t instead_count;
    cube_move instead[3]; /* of that move */

    /* If this is the cube: which face each of a camera's sightings is and which way up, as
     * FACE_TURNS * face + turns, and how badly they fit without and with the one being weighed. */
    uint8_t seen_as[FACE_COUNT];
    slip_misfit misfit, next_misfit;
} slip_suspect;

typedef struct slip_trail slip_trail;

/* All zeros is an empty one. */
typedef struct {
    slip_suspect *items; /* the likeliest first */
    size_t count, capacity;
    slip_trail *trail;
} suspect_list;

/* Replaces the list. So many of the moves are said to be made, and the next one may have been made
 * too. False, with an empty list, if there is no memory. */
bool suspects_list(suspect_list *list, const cube_state *start, const cube_plan *moves, int made);
void suspects_free(suspect_list *list);

/* The values of so many of its stickers, from `first` on. */
void suspect_stickers(const suspect_list *list, const slip_suspect *suspect, int first, int count,
                      uint8_t *values);
cube_state suspect_cube(const suspect_list *list, const slip_suspect *suspect);

/* Back to the slip and on from there, for a solver to beat. It has no moves if that is too long. */
cube_plan suspect_way_home(const suspect_list *list, const slip_suspect *suspect);

#endif
