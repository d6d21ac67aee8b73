/* A big cube as its pieces, and the turns of outer blocks that solve it.
 *
 * Every size is held as a 7x7, of which it uses some orbits and some turns: a 4x4 is a 7x7's
 * corners, outer wings and outer X-centres, turned one or two layers deep. */
#ifndef CORE_SOLVER_BIG_BIG_CUBE_H
#define CORE_SOLVER_BIG_BIG_CUBE_H

#include "core/cube/orbits.h"
#include "core/cube/orientation.h"
#include "core/cube/pieces.h"

/* In the order of orbits_of_size(7). */
typedef enum {
    BIG_CORNERS,
    BIG_WINGS,
    BIG_INNER_WINGS,
    BIG_MIDGES,
    BIG_X_CENTRES,
    BIG_RIGHT_OBLIQUES,
    BIG_T_CENTRES,
    BIG_LEFT_OBLIQUES,
    BIG_INNER_X_CENTRES,
    BIG_INNER_T_CENTRES,
    BIG_ORBIT_COUNT
} big_orbit;

/* Turns are numbered by depth, then by face, and then by amount. */
enum {
    BLOCK_DEPTHS = 3,
    TURNS_A_DEPTH = 3 * FACE_COUNT,
    BLOCK_TURNS = BLOCK_DEPTHS * TURNS_A_DEPTH
};

/* One bit for each turn. */
typedef uint64_t block_set;

#define BLOCK_ANY(face) ((block_set)7 << 3 * (face))
#define BLOCK_HALF(face) ((block_set)2 << 3 * (face))
#define BLOCKS_ALL (((block_set)1 << TURNS_A_DEPTH) - 1)
/* The same turns, `depth` layers deep. */
#define BLOCKS_AT(depth, set) ((block_set)(set) << TURNS_A_DEPTH * ((depth)-1))

/* Removes the lowest member of a set that is not empty, and returns it. */
static inline int block_pop(block_set *set) {
    const int turn = __builtin_ctzll(*set);
    *set &= *set - 1;
    return turn;
}

static inline int block_depth(int turn) {
    return turn / TURNS_A_DEPTH + 1;
}

static inline cube_face block_face(int turn) {
    return (cube_face)(turn % TURNS_A_DEPTH / 3);
}

static inline int block_inverse(int turn) {
    return turn + 2 - 2 * (turn % 3);
}

/* The turns that may follow one. Of those about one axis, which commute, only one order is tried.
 */
static inline block_set blocks_after(int turn) {
    const block_set axis = BLOCK_ANY(turn / 3 % 3) | BLOCK_ANY(turn / 3 % 3 + 3);
    const block_set up_to_it = ((block_set)8 << turn / 3 * 3) - 1;
    return ~((axis | BLOCKS_AT(2, axis) | BLOCKS_AT(3, axis)) & up_to_it);
}

cube_move block_to_move(int turn, int size);

/* Those that a cube has. Half of an even cube is turned only from the up, right or front face, as
 * the other half would do the same. */
block_set blocks_of_size(int size);

typedef struct {
    /* For each slot, the home of its piece. A centre's is any slot of the right face. */
    uint8_t pieces[BIG_ORBIT_COUNT][ORBIT_SLOTS];
} big_cube;

/* Each edge has two slots of midges and two of wings. Only a quarter turn of R or L, or a wide
 * quarter turn, takes a piece from one side of an edge to the other. */
enum { EDGE_SIDE_COUNT = 2, ALL_EDGES = (1 << EDGE_COUNT) - 1 };

typedef struct {
    uint8_t to[BIG_ORBIT_COUNT][BLOCK_TURNS][ORBIT_SLOTS]; /* where a turn takes each slot */
    uint8_t rotated[ORIENTATION_COUNT][ORBIT_SLOTS];       /* and each rotation, in any orbit */
    uint8_t edge_slots[EDGE_SIDE_COUNT][EDGE_COUNT];
    uint8_t slot_edges[ORBIT_SLOTS];
} big_geometry;

void big_geometry_init(big_geometry *geometry);

/* The rotation that takes the up face to `up`, and the front face to `front`. */
int big_rotation(const big_geometry *geometry, cube_face up, cube_face front);

static inline cube_face big_face_after(const big_geometry *geometry, int rotation, cube_face face) {
    return slot_face(geometry->rotated[rotation][4 * (size_t)face]);
}

/* Whether it leaves each face of the set on its axis. */
bool big_rotation_keeps(const big_geometry *geometry, int rotation, unsigned faces);

big_cube big_cube_solved(void);

/* The cube must be legal. Orbits that it lacks are left solved. */
big_cube big_cube_of(const cube_state *cube);
cube_state big_cube_to_state(const big_cube *cube, int size);

/* Turns the orbits that a cube of this size has. */
void big_cube_turn(const big_geometry *geometry, big_cube *cube, int size, int turn);

/* The cube after one rotation, with its colours named as after another. If the two are the same,
 * what was at home still is. */
big_cube big_cube_viewed(const big_geometry *geometry, const big_cube *cube, int rotation,
                         int renaming);

#endif
