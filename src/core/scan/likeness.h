/* What can be told from one or two faces, before all six are there. Each call takes about a tenth
 * of a millisecond, or less. */
#ifndef CORE_SCAN_LIKENESS_H
#define CORE_SCAN_LIKENESS_H

#include "core/scan/face.h"

/* A cube_colour for each sticker, good enough for a preview. */
void face_guess_colours(const scan_face *face, uint8_t colours[FACE_MAX_STICKERS]);

/* Whether two sightings look like the same face, any way up and in any light. Those of
 * different sizes do not. */
bool faces_alike(const scan_face *a, const scan_face *b);

/* How badly a face fits these cube_colours, row by row as it was seen, in the light that suits
 * them best. The true colours nearly always give under 1, and each wrong one adds about 1 or more.
 */
float face_mismatch(const scan_face *face, const uint8_t *colours);

#endif
