/* How each size is reduced to a 3x3, as data: a chain of phases, each of which takes the cube into
 * a smaller subgroup. docs/solvers.md explains them. */
#ifndef CORE_SOLVER_BIG_CHAINS_H
#define CORE_SOLVER_BIG_CHAINS_H

#include "core/solver/big/beam.h"

/* A phase's databases are in the table of the first size that needs it. */
typedef enum { PHASES_4X4, PHASES_5X5, PHASES_6X6_AND_7X7, PHASE_FAMILY_COUNT } phase_family;

/* Ways to look at a cube that keep what earlier phases have done. Each is one more start. */
typedef enum {
    VIEWS_AS_IT_IS,
    VIEWS_ANY_TOP,    /* with U or F on top */
    VIEWS_ANY_AXIS,   /* with each axis as that of R and L */
    VIEWS_ANY_COLOURS /* and each pair of colours as theirs, since an even cube has no centres */
} view_kind;

/* What a phase is free to choose about the edges. */
typedef enum {
    EDGES_AS_THEY_ARE,
    EDGES_ANY_FLIPS, /* which side of each is side 0. Each choice is one more start */
    EDGES_ANY_FOUR,  /* which four to pair, likewise */
    EDGES_SPLIT      /* which wing of each goes on which track; see splitter.h */
} edge_freedom;

typedef struct {
    uint8_t weight; /* 0 ends a list */
    /* For pattern_make, in thousands, or 0 for no limit. The larger tables have more. */
    uint16_t budget;
    coordinate_spec coordinates[PATTERN_MAX_COORDINATES];
} term_spec;

typedef struct {
    phase_family family;
    pattern_rules rules;
    view_kind views;
    edge_freedom edges;
    const term_spec *terms;
} phase_spec;

/* By their families. */
extern const phase_spec big_phases[];
extern const size_t big_phase_count;

/* A phase as one size uses it. */
typedef struct {
    uint8_t phase; /* its index */
    uint8_t part;  /* a cube_part */
    /* At the usual effort: the width of its beam, where 0 ends a chain, and how many cubes it hands
     * on. */
    uint16_t width, wanted;
    bool has_one_view; /* the inner cube has already chosen the axis */
} chain_link;

typedef struct {
    const chain_link *links;
    double finish_work; /* on the 3x3 at the usual effort, as finish.h counts it */
    double most_effort; /* beyond it, the beams would take too much memory */
} big_chain;

const big_chain *chain_of_size(int size);

#endif
