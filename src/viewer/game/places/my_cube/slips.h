/* What a real cube may have become through one slip in following some moves, and the questions
 * that tell those cubes apart. A 3x3 is taken as held by its centres, the way the moves assume. A
 * 2x2 has none, so it is taken as it lies in the hand. */
#ifndef VIEWER_GAME_PLACES_MY_CUBE_SLIPS_H
#define VIEWER_GAME_PLACES_MY_CUBE_SLIPS_H

#include "core/cube/orientation.h"
#include "core/scan/face.h"

/* The likeliest first. */
typedef enum {
    SLIP_NONE,
    SLIP_WRONG_WAY,
    SLIP_MISSED,
    SLIP_TWICE,
    SLIP_WRONG_AMOUNT,
    SLIP_WRONG_SIDE,
    SLIP_ROTATED /* the whole cube, before the move */
} slip_kind;

enum {
    SLIP_FACE_STICKERS = CUBE_MAX_OFFERED_SIZE * CUBE_MAX_OFFERED_SIZE,
    SLIP_MAX_PICTURES = 12,
    /* Any other face turn, none, the same one twice, or any rotation. */
    SLIPS_A_MOVE = 3 * FACE_COUNT - 1 + 2 + ORIENTATION_COUNT - 1,
    SLIP_MAX_SUSPECTS = (2 * SLIPS_A_MOVE + 1) * (PLAN_MAX_MOVES + 1)
};

typedef struct {
    slip_kind kind;
    int at;               /* the move that it happened to, from 0 */
    int end;              /* how many of the moves the person has been through */
    cube_move instead[3]; /* of that move */
    int instead_count;
    uint8_t stickers[FACE_COUNT * SLIP_FACE_STICKERS];

    /* If this is the cube: the cube_colours that a camera has seen, and how badly they fit,
     * sticker by sticker and in all. 1 more is about e times less likely. */
    uint8_t seen_as[FACE_COUNT * SLIP_FACE_STICKERS];
    float sticker_misfit, misfit;
} slip_suspect;

typedef struct {
    cube_state start;
    cube_plan moves;
    slip_suspect suspects[SLIP_MAX_SUSPECTS]; /* that fit all that is known, the likeliest first */
    int count;

    int faces_seen;
    bool is_seen[FACE_COUNT];
    cube_face last_seen;
    scan_face sightings[FACE_COUNT]; /* those that a camera has seen */
    int sighting_count;

    /* The question: which picture is this face? They read as the net does. If there would be too
     * many, they show only so many stickers, and the rest are blank until the next question. */
    cube_face face;
    int shown, known; /* of which so many are alike in all, as they have been picked already */
    uint8_t pictures[SLIP_MAX_PICTURES][SLIP_FACE_STICKERS];
    int picture_count;
    bool needs_picture; /* as a camera could not tell the suspects apart */
} slip_search;

/* So many of the moves are said to be made. The next one may have been made too. */
void slips_start(slip_search *search, const cube_state *start, const cube_plan *moves, int made);

void slips_pick(slip_search *search, int picture_number);

/* The suspects have been held against a whole face, so this asks about another. */
void slips_note_seen(slip_search *search, cube_face face, bool by_camera);

/* The one cube that at least two faces clearly point to, or NULL. */
const slip_suspect *slips_found(const slip_search *search);

static inline int slip_face_stickers(const slip_search *search) {
    return search->start.size * search->start.size;
}

static inline const uint8_t *slip_face(const slip_search *search, int suspect, cube_face face) {
    return &search->suspects[suspect].stickers[sticker_index(search->start.size, face, 0, 0)];
}

cube_state slip_cube(const slip_search *search, const slip_suspect *suspect);

/* Back to the slip and on from there, for a solver to beat. It has no moves if that is too long. */
cube_plan slip_way_home(const slip_search *search, const slip_suspect *suspect);

#endif
