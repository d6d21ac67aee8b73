/* A stabiliser chain, by the method of Schreier and Sims: the group that some moves generate, in a
 * form that tells at once whether a goal can be reached. Each level fixes one more place. */
#ifndef CORE_SOLVER_GENERAL_CHAIN_H
#define CORE_SOLVER_GENERAL_CHAIN_H

#include "core/cube/permutation.h"
#include "core/solver/common/monitor.h"

/* What the moves can still do while they keep the places of all earlier levels solved. */
typedef struct {
    int spot;                                 /* the first of its place */
    spot_set orbit;                           /* where they can take that spot */
    cube_permutation transversal[SPOT_COUNT]; /* for each of those, one way to do it */
    spot_set orbits[PIECE_COUNT]; /* the same for this level's spot and each later one's */
} chain_level;

typedef struct {
    int count;
    chain_level levels[PIECE_COUNT];
} stabiliser_chain;

/* Looks only at the pieces on `spots`, and first at the places that `mask` is strictest about.
 * False if there is no memory. */
bool chain_build(stabiliser_chain *chain, const cube_permutation *generators, int count,
                 const cube_mask *mask, spot_set spots);

bool chain_contains(const stabiliser_chain *chain, const cube_permutation *permutation);

/* The spots whose piece has nowhere else to go once those of the earlier levels are in place. */
spot_set chain_forced_spots(const stabiliser_chain *chain);

/* A search for an element of the group that takes a cube into a mask. */
typedef struct {
    const stabiliser_chain *chain;
    const cube_mask *mask;
    /* A last test of each cube in the mask. May be NULL. */
    bool (*accepts)(void *context, const cube_permutation *end);
    void *context;
    int64_t nodes_left;        /* it gives up when these run out */
    progress_monitor *monitor; /* or when this stops it; may be NULL */

    cube_permutation end; /* the cube that was reached */
    double index;         /* about one in so many of the group's elements will do */
} chain_search;

/* If it is false with no nodes left, nothing is known. */
bool chain_find(chain_search *search, const cube_permutation *cube);

#endif
