/* The legal cubes that differ from a cube in only a few stickers, in any colour scheme. */
#ifndef CORE_CUBE_NEARBY_H
#define CORE_CUBE_NEARBY_H

#include "core/cube/state.h"

typedef void nearby_visitor(void *context, const cube_state *legal);

/* Calls `visit` once for each that differs in at most `most_changes` stickers. `cube` has no
 * blanks. The time grows steeply with the changes: four take milliseconds.
 *
 * Any two wings or centres of an orbit can change places on a legal cube, so of those it changes
 * only as many as their orbit lacks. */
void nearby_visit(const cube_state *cube, int most_changes, nearby_visitor *visit, void *context);

#endif
