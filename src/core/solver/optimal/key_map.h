/* Carries the keys of one class of cosets into another, by a symmetry and some turns. Within a
 * class the slicing is fixed, so every place's label depends on one other place's alone, and a
 * whole key is six small look-ups. Tables are made of billions of these. */
#ifndef CORE_SOLVER_OPTIMAL_KEY_MAP_H
#define CORE_SOLVER_OPTIMAL_KEY_MAP_H

#include "core/solver/optimal/coset.h"

/* A key is a coset of a known class. From the lowest bit up it has a nibble for each corner's
 * label, the flips, and then the twist and the tetrad, which repeat what the labels say. */
enum { KEY_FLIP_SHIFT = 32, KEY_TWIST_SHIFT = 44, KEY_TETRAD_SHIFT = 56 };

typedef struct {
    uint64_t corners[CORNER_COUNT / 2][256]; /* by the labels of two, what they add to the key */
    uint16_t flips[2][64];
} key_map;

uint64_t key_of_coset(cube_coset coset);

static inline cube_coset key_to_coset(uint64_t key, uint32_t slicing_class) {
    return (cube_coset){slicing_class, key >> KEY_FLIP_SHIFT & 0xFFF,
                        key >> KEY_TWIST_SHIFT & 0xFFF, (uint32_t)(key >> KEY_TETRAD_SHIFT)};
}

/* `form` is that of a class's standard cube after some turns, and `back` undoes those turns. The
 * map takes keys of the form's class to keys of the first one. */
void key_map_init(key_map *map, const coset_tables *tables, const cube_group *group, unsigned form,
                  const cubies *back);

static inline uint64_t key_map_apply(const key_map *map, uint64_t key) {
    const uint64_t flips = (uint64_t)map->flips[0][key >> KEY_FLIP_SHIFT & 63] ^
                           map->flips[1][key >> (KEY_FLIP_SHIFT + 6) & 63];
    return (flips << KEY_FLIP_SHIFT) + map->corners[0][key & 255] +
           map->corners[1][key >> 8 & 255] + map->corners[2][key >> 16 & 255] +
           map->corners[3][key >> 24 & 255];
}

#endif
