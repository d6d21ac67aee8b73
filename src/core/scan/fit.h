/* From six faces to the legal cube that fits them best. */
#ifndef CORE_SCAN_FIT_H
#define CORE_SCAN_FIT_H

#include "core/scan/face.h"

/* The faces are all of one size, in any order and any way up. The first stays on top, as it
 * was seen. False if there is no memory. */
bool scan_fit(const scan_face faces[FACE_COUNT], scan_reading *reading);

/* The same for faces that are known to be U, R, F, D, L and B, as they lie in the net. */
bool scan_fit_in_order(const scan_face faces[FACE_COUNT], scan_reading *reading);

#endif
