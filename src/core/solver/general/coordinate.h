/* Coordinates, derived from a goal. A feature is a set of stickers that are not told apart, such as
 * one sticker of an edge, or the first stickers of all edges. A coordinate follows some features,
 * and numbers the ways in which moves can lay them. */
#ifndef CORE_SOLVER_GENERAL_COORDINATE_H
#define CORE_SOLVER_GENERAL_COORDINATE_H

#include "core/cube/permutation.h"

enum { COORDINATE_MAX_SIZE = UINT16_MAX, NO_VALUE = -1, MAX_FEATURES = PIECE_COUNT + 2 };

/* What coordinates are derived from. */
typedef struct {
    const cube_permutation *generators; /* every cube that is searched lies in their orbits */
    int width;
    const cube_mask *goals; /* any one will do; they are rotations of each other */
    int goal_count;
    const cube_mask *seeds; /* each says exactly where each feature lies, in one such cube */
    int seed_count;
    spot_set forced; /* a piece that belongs here need not be followed */
} coordinate_source;

/* Numbered keys, and where each generator takes them. */
typedef struct {
    uint32_t size;
    uint64_t *keys;
    uint16_t *moves; /* a row for each value, with a column for each generator */
    uint32_t *goals; /* a bit for each goal that the value agrees with */
    uint16_t *slots; /* a hash table from keys to values, each plus one */
    int slot_bits;
} numbered_orbit;

typedef struct {
    spot_set stickers;
    spot_set range; /* if it is a single piece, all the spots of the places that it can reach */
    int bits;       /* enough for its values */
    numbered_orbit orbit;
} cube_feature;

typedef struct {
    int count;
    cube_feature items[MAX_FEATURES];
} feature_list;

/* The features that the goals care about and the generators move. False if there is no memory. */
bool features_make(feature_list *features, const coordinate_source *source);
void features_free(feature_list *features);

typedef struct {
    uint32_t features; /* a bit for each */
    numbered_orbit orbit;
} cube_coordinate;

/* No less than the number of values that a coordinate of these features has. */
double coordinate_size_bound(const feature_list *features, uint32_t chosen);

/* That bound must be within COORDINATE_MAX_SIZE. False if there is no memory. */
bool coordinate_make(cube_coordinate *coordinate, const feature_list *features, uint32_t chosen,
                     const coordinate_source *source);
void coordinate_free(cube_coordinate *coordinate);

/* Each feature's value. False if the cube is not in its orbit. */
bool features_read(const feature_list *features, const cube_permutation *cube,
                   uint16_t values[MAX_FEATURES]);

/* Of the cube with these values, or NO_VALUE if it is not in the orbit. */
int coordinate_of(const cube_coordinate *coordinate, const feature_list *features,
                  const uint16_t values[MAX_FEATURES]);

#endif
