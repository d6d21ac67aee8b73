/* The simpler puzzle that gives the optimal search its lower bounds. Pieces of one orbit look
 * alike, so each place has only a label: its piece's orbit and orientation. A set of labels is a
 * coset of a subgroup that holds every half turn and that all 48 symmetries keep. Solving the
 * labels takes no more turns than solving the cube, and half turns made before a cube's own turns
 * do not change them. */
#ifndef CORE_SOLVER_OPTIMAL_COSET_H
#define CORE_SOLVER_OPTIMAL_COSET_H

#include "core/solver/common/group.h"

enum {
    SLICING_COUNT = 34650, /* slicings: ways to share the 12 edge places among the three slices */
    CLASS_COUNT = 782,     /* classes: slicings up to symmetry */

    LABEL_ORIENTATION_SHIFT = 2,
    SYM_CLASS_SHIFT = 6,
    SYM_SYMMETRY_BITS = 63
};

/* A coset, seen through the symmetry that takes its slicing to the representative of its class. */
typedef struct {
    uint32_t slicing_class;
    uint32_t flips;  /* a bit for each edge place */
    uint32_t twist;  /* as cubies_twist() numbers them */
    uint32_t tetrad; /* a bit for each corner place: its piece's orbit */
} cube_coset;

/* A symmetry as it acts on labels. */
typedef struct {
    cubies labels;       /* what each label becomes */
    cubies places;       /* where each place takes its label from */
    cubies orientations; /* the orientation that each place adds */
} coset_view;

typedef struct {
    coset_view views[SYMMETRY_COUNT];
    uint16_t first_half[1 << 12], second_half[1 << 12]; /* they add up to a slicing's number */
    uint16_t sym_coords[SLICING_COUNT];                 /* each slicing's class and symmetry */
    uint8_t representative[CLASS_COUNT][EDGE_COUNT];    /* the orbit in each edge place */
} coset_tables;

void coset_tables_init(coset_tables *tables, const cube_group *group);

/* The arguments have a bit for each place that holds an edge of the M and of the E slice. */
static inline unsigned coset_slicing(const coset_tables *tables, uint32_t m, uint32_t e) {
    return (unsigned)tables->first_half[(m & 077) | (e & 077) << 6] +
           tables->second_half[(m >> 6 & 077) | (e & 07700)];
}

static inline unsigned coset_sym_coord(const coset_tables *tables, uint32_t m, uint32_t e) {
    return tables->sym_coords[coset_slicing(tables, m, e)];
}

unsigned coset_sym_coord_of(const coset_tables *tables, const cubies *cube);
cube_coset coset_of(const coset_tables *tables, const cubies *cube);

/* A cube whose slicing is the representative of the class. */
cubies coset_representative(const coset_tables *tables, unsigned slicing_class);

/* A key is a coset of a known class. From the lowest bit up it has a nibble for each corner's
 * label, the flips, and then the twist and the tetrad, which repeat what the labels say. */
enum { KEY_FLIP_SHIFT = 32, KEY_TWIST_SHIFT = 44, KEY_TETRAD_SHIFT = 56 };

/* Carries the keys of one class into another, by a symmetry and some turns. Within a class the
 * slicing is fixed, so each place's label depends on just one other place's, and a whole key takes
 * six small look-ups. Making a large pruning table maps billions of keys. */
typedef struct {
    uint64_t corners[CORNER_COUNT / 2][256]; /* by two corners' labels: their part of the key */
    uint16_t flips[2][64];
} coset_key_map;

uint64_t coset_to_key(cube_coset coset);

static inline cube_coset coset_from_key(uint64_t key, uint32_t slicing_class) {
    return (cube_coset){slicing_class, key >> KEY_FLIP_SHIFT & 0xFFF,
                        key >> KEY_TWIST_SHIFT & 0xFFF, (uint32_t)(key >> KEY_TETRAD_SHIFT)};
}

/* `sym_coord` is that of a class's representative after some turns, and `back` undoes those turns.
 * The map takes keys of the class in `sym_coord` to keys of the representative's class. */
void coset_key_map_init(coset_key_map *map, const coset_tables *tables, const cube_group *group,
                        unsigned sym_coord, const cubies *back);

static inline uint64_t coset_key_map_apply(const coset_key_map *map, uint64_t key) {
    const uint64_t flips = (uint64_t)map->flips[0][key >> KEY_FLIP_SHIFT & 63] ^
                           map->flips[1][key >> (KEY_FLIP_SHIFT + 6) & 63];
    return (flips << KEY_FLIP_SHIFT) + map->corners[0][key & 255] +
           map->corners[1][key >> 8 & 255] + map->corners[2][key >> 16 & 255] +
           map->corners[3][key >> 24 & 255];
}

#endif
