/* The pieces that a permutation moves, in Singmaster's notation. */
#ifndef CORE_TEXT_CYCLES_H
#define CORE_TEXT_CYCLES_H

#include "core/base/text_buffer.h"
#include "core/cube/permutation.h"

/* "URF UBR UR UL": the corners, the edges and then the centres. */
short_text text_pieces_moved(const cube_permutation *effect);

/* "(URF UBR) (UR LU) (DFR)+". Names follow the stickers: in the second cycle the U side of UR goes
 * to the L side of UL. A sign says that a full round leaves its pieces turned. */
short_text text_cycles(const cube_permutation *effect);

#endif
