/* The pieces that moves take elsewhere, in Singmaster's notation.
 *
 * On a big cube, small letters follow for the faces that a piece lies towards, each after the
 * number of its layer if that is not 2: the wings UFr and UF3r, the centres Ufr, Uf and U3f3r. */
#ifndef CORE_TEXT_CYCLES_H
#define CORE_TEXT_CYCLES_H

#include "core/base/text_buffer.h"
#include "core/cube/algorithm.h"

/* Adds "URF UBR UR UL": the corners, the edges and then the centres. */
void text_pieces_moved(const sticker_map *effect, text_buffer *text);

/* Adds "(URF UBR) (UR LU) (DFR)+". Names follow the stickers: in the second cycle the U side of UR
 * goes to the L side of UL. A sign says that a full round leaves its pieces turned. */
void text_cycles(const sticker_map *effect, text_buffer *text);

#endif
