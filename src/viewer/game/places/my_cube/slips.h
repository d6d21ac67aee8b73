/* The questions that tell which slip was made in following some moves. */
#ifndef VIEWER_GAME_PLACES_MY_CUBE_SLIPS_H
#define VIEWER_GAME_PLACES_MY_CUBE_SLIPS_H

#include "core/scan/face.h"
#include "viewer/game/places/my_cube/suspects.h"

enum { SLIP_MAX_PICTURES = 12 };

/* All zeros is one that has not been started. Its owner frees `suspects`. */
typedef struct {
    cube_state start;
    suspect_list suspects; /* that fit all that is known */

    int faces_seen;
    bool is_seen[FACE_COUNT];
    cube_face last_seen;
    scan_face sightings[FACE_COUNT]; /* those that a camera has seen */
    int sighting_count;
    cube_scheme scheme; /* of those */

    /* The question: which picture is this face? They read as the net does. If there would be too
     * many, they show only so many stickers, and the rest are blank until the next question. */
    cube_face face;
    int shown, known; /* of which so many are alike in all, as they have been picked already */
    uint8_t pictures[SLIP_MAX_PICTURES][FACE_MAX_STICKERS];
    int picture_count;
    bool needs_picture; /* as a camera could not tell the suspects apart */
} slip_search;

/* So many of the moves are said to be made. The next one may have been made too. False if there is
 * no memory, and then nothing may be asked. */
bool slips_start(slip_search *search, const cube_state *start, const cube_plan *moves, int made);

void slips_pick(slip_search *search, int picture_number);

/* The suspects have been held against a whole face, so this asks about another. */
void slips_note_seen(slip_search *search, cube_face face, bool by_camera);

/* The one cube that at least two faces clearly point to, or NULL. */
const slip_suspect *slips_found(const slip_search *search);

static inline int slip_face_stickers(const slip_search *search) {
    return search->start.size * search->start.size;
}

static inline bool slips_ask_about_one_sticker(const slip_search *search) {
    return search->shown == search->known + 1 && search->picture_count > 1;
}

typedef struct {
    uint8_t stickers[FACE_MAX_STICKERS];
} slip_face;

/* Only its first so many stickers are set. */
slip_face slips_face(const slip_search *search, const slip_suspect *suspect, cube_face face,
                     int count);

/* The cube_colours that a suspect has where a camera has looked, in the first so many sightings. */
void slips_colours_seen(const slip_search *search, const slip_suspect *suspect, int count,
                        uint8_t colours[CUBE_MAX_STICKERS]);

#endif
