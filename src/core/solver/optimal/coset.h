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
    /* A bit for each symmetry that is the first to take some slicing to the representative. */
    uint64_t distinct_views[CLASS_COUNT];

    uint32_t corner_hashes[CORNER_COUNT][5 << LABEL_ORIENTATION_SHIFT]; /* twists count modulo 3 */
    uint32_t flip_hashes[2][64], twist_hashes[TWIST_COUNT], tetrad_hashes[1 << CORNER_COUNT];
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

/* The symmetry that takes a class's representative to the slicing with this coordinate. */
static inline int coset_symmetry_to(const cube_group *group, unsigned sym_coord) {
    return group->symmetries[sym_coord & SYM_SYMMETRY_BITS].inverse;
}

unsigned coset_sym_coord_of(const coset_tables *tables, const cubies *cube);
cube_coset coset_of(const coset_tables *tables, const cubies *cube);

/* Neighbouring classes are alike in their symmetries, and so in their work. Tasks stride through
 * them, so that any part of a job is a fair sample. */
static inline unsigned coset_class_of_task(uint64_t task) {
    const unsigned prime = 487;
    return (unsigned)((task + 1) * prime % CLASS_COUNT);
}

/* A cube whose slicing is the representative of the class. */
cubies coset_representative(const coset_tables *tables, unsigned slicing_class);

/* Zobrist hashing: each label in each place has a random number, and they are combined by exclusive
 * or. The class is left out. */
static inline uint32_t coset_hash(const coset_tables *tables, cube_coset coset) {
    return tables->flip_hashes[0][coset.flips & 63] ^ tables->flip_hashes[1][coset.flips >> 6] ^
           tables->twist_hashes[coset.twist] ^ tables->tetrad_hashes[coset.tetrad];
}

/* Cosets of a known class, side by side so that vectors take them together. Each of the first eight
 * nibbles has a corner's tetrad and twist and an edge's flip, and the last has the other flips.
 * Nibbles share their bytes in pairs, the first in the low half. */
enum { BLOCK_SIZE = 32, NIBBLE_COUNT = CORNER_COUNT + 1 };

typedef struct {
    uint8_t pairs[(NIBBLE_COUNT + 1) / 2][BLOCK_SIZE];
} coset_block;

/* The nibbles of a cube whose slicing is a representative, from the lowest bits up. */
uint64_t coset_nibbles(const cubies *cube);

/* Gives the hashes that the cosets of one class have after a symmetry and some turns. Within a
 * class the slicing is fixed, so each place's label depends on just one other place's. A hash is
 * then one look-up for each nibble, in a table so small that a byte shuffle does it. */
typedef struct {
    uint32_t parts[NIBBLE_COUNT][16];
} coset_hash_map;

/* The symmetry and then the turns must take the class to the representative of another. `route` is
 * the product of the symmetry's `places` and the turns. */
void coset_hash_map_init(coset_hash_map *map, const coset_tables *tables, unsigned slicing_class,
                         int symmetry, const cubies *route);

#endif
