/* What can be told from a few faces, before all six are there. */
#ifndef CORE_SCAN_LIKENESS_H
#define CORE_SCAN_LIKENESS_H

#include "core/scan/face.h"

/* A cube_colour for each sticker, good enough for a preview. */
void face_guess_colours(const scan_face *face, uint8_t colours[FACE_MAX_STICKERS]);

/* Whether two sightings look like the same face, any way up and in any light. Those of
 * different sizes do not. */
bool faces_alike(const scan_face *a, const scan_face *b);

/* How badly each sticker suits each cube_colour, where 1 more is e times less likely. It is rough,
 * and is for sifting out the colourings that are worth faces_misfit. */
void face_colour_costs(const scan_face *face, float costs[FACE_MAX_STICKERS][COLOUR_COUNT]);

/* The same for a whole colouring of up to six faces of one cube, in the light that suits it best.
 * The colours go face by face and row by row, as they were seen. The faces share one palette, so a
 * red on one tells what is orange on another. Only differences between colourings mean anything. */
float faces_misfit(const scan_face *faces, int count, const uint8_t *colours);

/* By how much another colouring fits better. For the true one that is mostly 0. */
float faces_mismatch(const scan_face *faces, int count, const uint8_t *colours);

#endif
