/* Takes some part-solved cubes through one phase, into the next subgroup. */
#ifndef CORE_SOLVER_BIG_PHASE_H
#define CORE_SOLVER_BIG_PHASE_H

#include "core/solver/big/chains.h"

/* A cube on its way to being reduced. Phases may look at it from another side. */
typedef struct {
    big_cube cube;
    uint8_t faces[FACE_COUNT]; /* what each of its faces is called on the cube as it was given */
    uint8_t length;
    uint8_t turns[BEAM_MAX_LENGTH]; /* so far, by those names */
} reduction;

/* In order of length. All zeros is empty. */
typedef struct {
    reduction *items;
    size_t count, capacity;
} reduction_list;

typedef struct {
    int size;
    big_geometry geometry;
    const void *tables[PHASE_FAMILY_COUNT];
    progress_monitor *monitor;
} phase_tools;

/* The cube must be legal. */
reduction reduction_start(const phase_tools *tools, const cube_state *cube);

/* Puts the results in place of the `cubes`. An `effort` of 1 is the usual, and the time is about in
 * proportion. RUBIK_LIMIT_NOT_MET if even the widest beam loses its way. */
rubik_status phase_run(const chain_link *link, const phase_tools *tools, double effort,
                       reduction_list *cubes);

#endif
