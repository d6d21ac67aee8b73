/* One aspect of a big cube as a number from 0, and what each turn makes of that number. */
#ifndef CORE_SOLVER_BIG_BIG_COORDINATE_H
#define CORE_SOLVER_BIG_BIG_COORDINATE_H

#include "core/solver/big/big_cube.h"

typedef struct coordinate_kind coordinate_kind;

/* One side of the twelve edges, in one orbit. Once they are oriented, pieces stay on their track,
 * and an edge is paired when all tracks have it in one place. */
typedef struct {
    uint8_t orbit, side;
} edge_track;

typedef struct {
    const coordinate_kind *kind;
    uint32_t count; /* of its values */
    /* For sets. In an orbit of edges, the pieces whose home is on side 0 count. */
    uint8_t orbit;
    uint8_t colours; /* a bit for each face whose centres count */
    edge_track tracks[2];
} coordinate_spec;

/* The phases of a 4x4 and a 5x5 serve a larger cube too, one part of it at a time. */
typedef enum {
    PART_OUTER,
    PART_INNER,       /* the cube that is left without the second layers */
    PART_OUTER_OF_6X6 /* whose inner wings and obliques stand for the midges and T-centres */
} cube_part;

/* Which pieces a coordinate is read from. */
typedef struct {
    const big_geometry *geometry;
    const big_cube *cube;
    cube_part part;
    unsigned flipped; /* a bit for each edge whose side 1 counts in place of side 0 */
} piece_source;

static inline big_orbit orbit_in_part(big_orbit orbit, cube_part part) {
    if (part == PART_INNER) {
        return orbit == BIG_WINGS       ? BIG_INNER_WINGS
               : orbit == BIG_X_CENTRES ? BIG_INNER_X_CENTRES
               : orbit == BIG_T_CENTRES ? BIG_INNER_T_CENTRES
                                        : orbit;
    }
    if (part == PART_OUTER_OF_6X6) {
        return orbit == BIG_MIDGES      ? BIG_INNER_WINGS
               : orbit == BIG_T_CENTRES ? BIG_RIGHT_OBLIQUES
                                        : orbit;
    }
    return orbit;
}

static inline const uint8_t *source_pieces(const piece_source *source, big_orbit orbit) {
    return source->cube->pieces[orbit_in_part(orbit, source->part)];
}

/* All that a coordinate is made from. Its values are those that its turns make of the seeds. */
typedef struct {
    const big_geometry *geometry;
    big_cube cubes[8];
    int count;
} coordinate_seeds;

/* Its tables lie in memory that somebody else owns. */
typedef struct {
    const coordinate_spec *spec;
    const uint8_t *turns;
    size_t turn_count;
    uint32_t stride; /* each of its values counts so much, in an index of several coordinates */
    uint32_t *words;
} big_coordinate;

struct coordinate_kind {
    size_t (*count_words)(const big_coordinate *coordinate);
    /* Fills zeroed words. */
    void (*make)(const big_coordinate *coordinate, const coordinate_seeds *seeds);
    /* The cube must be one that its turns can make of a seed. */
    uint32_t (*read)(const big_coordinate *coordinate, const piece_source *source);
    /* Gives the value after each turn. With NULL, the words begin with a row of those for each
     * value, times the stride. Only such a coordinate may come before another in an index. */
    void (*step)(const big_coordinate *coordinate, uint32_t value, uint32_t *next);
    int symmetry_bits; /* the low ones of a value, which only tell symmetric cubes apart */
};

#endif
