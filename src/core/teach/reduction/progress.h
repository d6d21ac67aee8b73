/* How far a 4x4 or a 5x5 has come towards being a 3x3. The cube may be held in any way.
 *
 * `wanted` is the sticker value that belongs on each face, and `base` the one that is built on. */
#ifndef CORE_TEACH_REDUCTION_PROGRESS_H
#define CORE_TEACH_REDUCTION_PROGRESS_H

#include "core/cube/state.h"
#include "core/teach/method_table.h"

enum { ALL_COLOURS = (1 << FACE_COUNT) - 1 };

/* A 4x4 has no fixed centres, so the pieces that are together say where each colour belongs. This
 * turns `wanted` round to suit them. Of equally good ways it takes one with `base` down. */
void reduction_anchor(const cube_state *cube, uint8_t wanted[FACE_COUNT], int base);

typedef struct {
    unsigned colours;                       /* a bit for each sticker value */
    uint8_t wanted[FACE_COUNT][FACE_COUNT]; /* for each of those, as it is with that on top */
} centre_choice;

/* The centres that may be built on the top face next. If `is_strict`, only those that have come
 * furthest; otherwise any that agrees with the finished ones. */
centre_choice reduction_centres_for_top(const cube_state *cube, const uint8_t wanted[FACE_COUNT],
                                        int base, bool is_strict);

/* A bit for the sticker value of each centre that is finished. */
unsigned reduction_finished_centres(const cube_state *cube, const uint8_t wanted[FACE_COUNT]);

/* Whether some edge of a 5x5 lacks just one wing, and whether the one at the front left does. */
bool reduction_has_half_edge(const cube_state *cube);
bool reduction_holds_half_edge(const cube_state *cube);

/* For an anchored cube that has finished the earlier stages. The count rises with each piece. */
bool reduction_is_done(teach_reduction stage, const cube_state *cube,
                       const uint8_t wanted[FACE_COUNT], int base);
int reduction_progress(teach_reduction stage, const cube_state *cube,
                       const uint8_t wanted[FACE_COUNT], int base);

/* The centre pieces that have one of `colours`, any fixed centres, and the edges if they count. */
sticker_set reduction_stickers(const cube_state *cube, unsigned colours, bool with_edges);

#endif
