/* Putting the pieces of a cube into their places, once the faces are arranged and the scheme
 * is chosen. Cubes that were put together wrongly are found too, at a cost: were they left out, one
 * would be taken for the nearest legal cube. Of a big cube's wings and centres only the best
 * order is taken, since the near misses of so many orbits would multiply. */
#ifndef CORE_SCAN_FIT_ASSEMBLY_H
#define CORE_SCAN_FIT_ASSEMBLY_H

#include "core/cube/pieces.h"
#include "core/scan/fit/inner.h"

typedef enum { FAMILY_CORNERS, FAMILY_EDGES, FAMILY_COUNT } family_kind;

/* Which stickers make up each place. It is looked up far too often to work out each time. */
typedef struct {
    int size;
    int family_count;
    struct {
        int count, sides;
        uint16_t sticker[EDGE_COUNT][CORNER_SIDES];
        /* Each one's number within its face as that was seen, for each number of turns. */
        uint8_t seen[EDGE_COUNT][CORNER_SIDES][FACE_TURNS];
    } families[FAMILY_COUNT];
    cube_orbits wings, centres;
} piece_places;

piece_places places_of_size(int size);

/* Of a `frame`, only the faces, the scheme and its prior count. */

/* Of the fixed centres. */
float assembly_centres_cost(const colour_costs *costs, const candidate *frame);

/* No assembly costs less than this. It may stop short once it has reached `limit`. The centres
 * that move cost the same in every frame, and are not counted. */
float assembly_bound(const piece_places *places, const colour_costs *costs, const candidate *frame,
                     float limit);

/* Offers every assembly that the list would keep, and always one to an empty list. It counts its
 * steps off `effort`, and stops when that is spent. */
void assembly_list(const piece_places *places, const colour_costs *costs, const candidate *frame,
                   shortlist *list, int64_t *effort);

#endif
