/* How mixed the colours of a big cube's faces are. With so many stickers, a labelling can always
 * gain a little by splitting two like colours along the noise. But a face of one colour, or with
 * its centre solved, is no coincidence: real cubes are often like that. */
#ifndef CORE_SCAN_FIT_MIXING_H
#define CORE_SCAN_FIT_MIXING_H

#include "core/scan/fit/lighting.h"

/* Beside that of scrambled faces, so it is never above 0. It is 0 for a 2x2 or 3x3. */
float mixing_cost(int size, const labelling *labels);

/* On a face that these labels make far from scrambled, makes its rarer colours cost more. */
void mixing_add_costs(const labelling *labels, colour_costs *costs);

#endif
