/* What a stage's teach_finder gives. */
#ifndef CORE_TEACH_FOUND_STEP_H
#define CORE_TEACH_FOUND_STEP_H

#include "core/teach/cfop/own_algorithms.h"
#include "core/teach/held_cube.h"

typedef struct found_step {
    const teach_case *words;          /* only its name and its words are read */
    const cfop_case *known;           /* or NULL */
    const teach_algorithm *algorithm; /* if it has a name, or NULL */
    bool mirrored;

    cube_move moves[CASE_MAX_MOVES + 1];
    int count;
    int set_up_count; /* the first so many are a rotation, a turn of the top, or both */

    sticker_set looked_at; /* after the set-up: a sticker of each piece to point out */
    uint8_t colours[2];    /* for {0} and {1} */
    int colour_count;
} found_step;

/* Adds moves to a step that has at most a rotation so far. If they start by turning the top, that
 * counts as set-up. */
static inline void found_step_add(found_step *step, const cube_move *moves, int count) {
    const bool turns_top = count > 0 && move_same_layers(moves[0], move_face(3, FACE_U, 1));
    step->set_up_count = step->count + turns_top;
    for (int i = 0; i < count; i++) {
        step->moves[step->count++] = moves[i];
    }
}

#endif
