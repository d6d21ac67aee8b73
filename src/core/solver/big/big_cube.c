#include "core/solver/big/big_cube.h"

#include "core/cube/legality.h"

cube_move block_to_move(int turn, int size) {
    return move_layers(size, block_face(turn), 0, block_depth(turn) - 1, turn % 3 + 1);
}

block_set blocks_of_size(int size) {
    const int count = size / 2 * TURNS_A_DEPTH - (size % 2 == 0 ? TURNS_A_DEPTH / 2 : 0);
    return ((block_set)1 << count) - 1;
}

static void find_rotations(big_geometry *geometry, const cube_orbit *orbit) {
    cube_state numbered = {.size = CUBE_MAX_SIZE};
    for (int slot = 0; slot < ORBIT_SLOTS; slot++) {
        numbered.stickers[orbit->stickers[slot]] = (uint8_t)slot;
    }
    for (int rotation = 0; rotation < ORIENTATION_COUNT; rotation++) {
        const cube_state held = cube_held(numbered, rotation);
        for (int slot = 0; slot < ORBIT_SLOTS; slot++) {
            geometry->rotated[rotation][held.stickers[orbit->stickers[slot]]] = (uint8_t)slot;
        }
    }
}

/* The orbit of a 7x7 that moves as this one does. */
static big_orbit orbit_on_7x7(const cube_orbit *orbit, int size) {
    const int column = 2 * orbit->column + 1 == size ? 3 : orbit->column;
    return (big_orbit)(3 * orbit->row + column);
}

/* The slots of the left obliques are numbered a quarter turn on, so that the two obliques and the
 * T-centre of one bar have the same number. */
static cube_orbits aligned_orbits(int size) {
    cube_orbits orbits = orbits_of_size(size);
    for (cube_orbit *orbit = orbits.of; orbit < orbits.of + orbits.count; orbit++) {
        const cube_orbit before = *orbit;
        for (int slot = 0; orbit->row > orbit->column && slot < ORBIT_SLOTS; slot++) {
            orbit->stickers[slot] = orbit->partners[slot] =
                before.stickers[slot / 4 * 4 + (slot + 1) % 4];
        }
    }
    return orbits;
}

void big_geometry_init(big_geometry *geometry) {
    const cube_orbits orbits = aligned_orbits(CUBE_MAX_SIZE);
    for (int orbit = 0; orbit < BIG_ORBIT_COUNT; orbit++) {
        for (int turn = 0; turn < BLOCK_TURNS; turn++) {
            orbit_destinations(&orbits.of[orbit], block_to_move(turn, CUBE_MAX_SIZE),
                               geometry->to[orbit][turn]);
        }
    }
    find_rotations(geometry, &orbits.of[BIG_CORNERS]);
    for (int edge = 0; edge < EDGE_COUNT; edge++) {
        for (int side = 0; side < EDGE_SIDE_COUNT; side++) {
            /* Side 0 is on U or D, or else on R or L. */
            const int first = side ^ (edge >= EDGE_FR);
            const int slot = slot_between(edge_faces[edge][first], edge_faces[edge][1 - first]);
            geometry->edge_slots[side][edge] = (uint8_t)slot;
            geometry->slot_edges[slot] = (uint8_t)edge;
        }
    }
}

int big_rotation(const big_geometry *geometry, cube_face up, cube_face front) {
    const int from = slot_between(FACE_U, FACE_F);
    const int to = slot_between(up, front);
    int rotation = 0;
    while (geometry->rotated[rotation][from] != to) {
        rotation++;
    }
    return rotation;
}

bool big_rotation_keeps(const big_geometry *geometry, int rotation, unsigned faces) {
    for (cube_face face = FACE_U; face < FACE_COUNT; face++) {
        if ((faces >> face & 1) != 0 &&
            face_axis(big_face_after(geometry, rotation, face)) != face_axis(face)) {
            return false;
        }
    }
    return true;
}

big_cube big_cube_solved(void) {
    big_cube cube;
    for (int i = 0; i < BIG_ORBIT_COUNT * ORBIT_SLOTS; i++) {
        cube.pieces[i / ORBIT_SLOTS][i % ORBIT_SLOTS] = (uint8_t)(i % ORBIT_SLOTS);
    }
    return cube;
}

static bool big_size_has(int size, big_orbit orbit) {
    static const uint8_t least_size[BIG_ORBIT_COUNT] = {2, 4, 6, 3, 4, 6, 5, 6, 6, 7};
    return size >= least_size[orbit] && (size % 2 == 1 || least_size[orbit] % 2 == 0);
}

big_cube big_cube_of(const cube_state *cube) {
    uint8_t values[FACE_COUNT];
    cube_face homes[FACE_COUNT];
    cube_face_values(cube, values);
    for (cube_face face = FACE_U; face < FACE_COUNT; face++) {
        homes[values[face]] = face;
    }
    big_cube read = big_cube_solved();
    const cube_orbits orbits = aligned_orbits(cube->size);
    for (const cube_orbit *orbit = orbits.of; orbit < orbits.of + orbits.count; orbit++) {
        for (int slot = 0; slot < ORBIT_SLOTS; slot++) {
            const cube_face home = homes[cube->stickers[orbit->stickers[slot]]];
            const cube_face partner = homes[cube->stickers[orbit->partners[slot]]];
            read.pieces[orbit_on_7x7(orbit, cube->size)][slot] =
                (uint8_t)(orbit->kind == ORBIT_CENTRES ? 4 * (int)home
                                                       : slot_between(home, partner));
        }
    }
    return read;
}

cube_state big_cube_to_state(const big_cube *cube, int size) {
    const cube_state fresh = cube_fresh(size);
    cube_state state = fresh;
    const cube_orbits orbits = aligned_orbits(size);
    for (const cube_orbit *orbit = orbits.of; orbit < orbits.of + orbits.count; orbit++) {
        for (int slot = 0; slot < ORBIT_SLOTS; slot++) {
            const int home = cube->pieces[orbit_on_7x7(orbit, size)][slot];
            state.stickers[orbit->stickers[slot]] = fresh.stickers[orbit->stickers[home]];
            state.stickers[orbit->partners[slot]] = fresh.stickers[orbit->partners[home]];
        }
    }
    return state;
}

void big_cube_turn(const big_geometry *geometry, big_cube *cube, int size, int turn) {
    const big_cube before = *cube;
    for (big_orbit orbit = 0; orbit < BIG_ORBIT_COUNT; orbit++) {
        if (big_size_has(size, orbit)) {
            const uint8_t *to = geometry->to[orbit][turn];
            for (int slot = 0; slot < ORBIT_SLOTS; slot++) {
                cube->pieces[orbit][to[slot]] = before.pieces[orbit][slot];
            }
        }
    }
}

big_cube big_cube_viewed(const big_geometry *geometry, const big_cube *cube, int rotation,
                         int renaming) {
    big_cube viewed;
    for (int orbit = 0; orbit < BIG_ORBIT_COUNT; orbit++) {
        for (int slot = 0; slot < ORBIT_SLOTS; slot++) {
            viewed.pieces[orbit][geometry->rotated[rotation][slot]] =
                geometry->rotated[renaming][cube->pieces[orbit][slot]];
        }
    }
    return viewed;
}
