/* Carries the keys of one class of cosets into another, by a symmetry and some turns. Within a
 * class the slicing is fixed, so every place's label depends on one other place's alone, and a
 * whole key is six small look-ups. Tables are made of billions of these. */
#ifndef SOLVER_OPTIMAL_KEY_MAP_H
#define SOLVER_OPTIMAL_KEY_MAP_H

#include "solver/optimal/coset.h"

typedef struct {
    uint32_t corners[CORNER_COUNT / 2][256];
    uint16_t flips[2][64];
} key_map;

/* `form` is that of a class's standard cube after some turns, and `back` undoes those turns. The
 * map takes keys of the form's class to keys of the first one. */
void key_map_init(key_map *map, const coset_tables *tables, const cube_group *group, unsigned form,
                  const cubies *back);

static inline uint64_t key_map_apply(const key_map *map, uint64_t key) {
    const uint64_t flips = (uint64_t)map->flips[0][key >> KEY_FLIP_SHIFT & 63] ^
                           map->flips[1][key >> (KEY_FLIP_SHIFT + 6)];
    return flips << KEY_FLIP_SHIFT | map->corners[0][key & 255] | map->corners[1][key >> 8 & 255] |
           map->corners[2][key >> 16 & 255] | map->corners[3][key >> 24 & 255];
}

#endif
