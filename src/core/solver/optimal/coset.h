/* What is left of a cube when pieces of one family cannot be told apart: for each place a label,
 * which is the family and the spin of its piece. That is a coset of a subgroup which all 48
 * symmetries keep, and which holds every half turn. Solving the labels takes no more turns than
 * solving the cube, and half turns made before a cube's own turns do not change them. */
#ifndef CORE_SOLVER_OPTIMAL_COSET_H
#define CORE_SOLVER_OPTIMAL_COSET_H

#include "core/solver/core/group.h"

enum {
    SLICING_COUNT = 34650, /* ways to share the 12 edge places among the three slices */
    CLASS_COUNT = 782,     /* the same, up to symmetry */

    LABEL_SPIN_SHIFT = 2,
    FORM_CLASS_SHIFT = 6,
    FORM_SYMMETRY_BITS = 63
};

/* A coset, seen through the symmetry that gives its slicing the standard form of its class. */
typedef struct {
    uint32_t slicing_class;
    uint32_t flips;  /* a bit for each edge place */
    uint32_t twist;  /* as cubies_twist() numbers them */
    uint32_t tetrad; /* a bit for each corner place: its piece's family */
} cube_coset;

/* A symmetry as it acts on labels. */
typedef struct {
    cubies labels; /* what each label becomes */
    cubies places; /* where each place takes its label from */
    cubies spins;  /* and what it adds */
} coset_view;

typedef struct {
    coset_view views[SYMMETRY_COUNT];
    uint16_t first_half[1 << 12], second_half[1 << 12]; /* they add up to a slicing's number */
    uint16_t forms[SLICING_COUNT];                      /* its class and its symmetry */
    uint8_t standard[CLASS_COUNT][EDGE_COUNT];          /* the family in each edge place */
} coset_tables;

void coset_tables_init(coset_tables *tables, const cube_group *group);

/* The arguments have a bit for each place that holds an edge of the M and of the E slice. */
static inline unsigned coset_slicing(const coset_tables *tables, uint32_t m, uint32_t e) {
    return (unsigned)tables->first_half[(m & 077) | (e & 077) << 6] +
           tables->second_half[(m >> 6 & 077) | (e & 07700)];
}

static inline unsigned coset_form(const coset_tables *tables, uint32_t m, uint32_t e) {
    return tables->forms[coset_slicing(tables, m, e)];
}

unsigned coset_form_of(const coset_tables *tables, const cubies *cube);
cube_coset coset_of(const coset_tables *tables, const cubies *cube);

/* A cube whose slicing is the standard form of the class. */
cubies coset_standard_cube(const coset_tables *tables, unsigned slicing_class);

#endif
