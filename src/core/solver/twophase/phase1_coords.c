#include "core/solver/twophase/phase1_coords.h"

/* The last edge's flip follows from the rest. */
static uint16_t flip_of(const cubies *cube) {
    unsigned flip = 0;
    for (int place = 0; place < EDGE_COUNT - 1; place++) {
        flip |= (unsigned)(cube->at[place] >> ORIENTATION_SHIFT) << place;
    }
    return (uint16_t)flip;
}

static uint16_t slice_of(const phase1_tables *tables, const cubies *cube) {
    unsigned places = 0;
    for (int place = 0; place < EDGE_COUNT; place++) {
        places |= (unsigned)((cube->at[place] & PIECE_BITS) >> ORBIT_SHIFT == E_SLICE) << place;
    }
    return tables->slice_numbers[places];
}

phase1_state phase1_state_of(const phase1_tables *tables, const cubies *cube) {
    return (phase1_state){(uint16_t)cubies_twist(cube), flip_of(cube), slice_of(tables, cube)};
}

static void init_twists(phase1_tables *tables, const cube_group *group) {
    unsigned classes = 0;
    for (int twist = 0; twist < TWIST_COUNT; twist++) {
        cubies cube = cubies_solved();
        cubies_set_twist(&cube, twist);
        for (int turn = 0; turn < TURN_COUNT; turn++) {
            const cubies turned = cubies_product(&cube, &group->turns[turn]);
            tables->twist_turns[twist][turn] = (uint16_t)cubies_twist(&turned);
        }
        if (tables->twist_symmetries[twist] != 0) {
            continue;
        }
        for (int i = 0; i < AXIAL_SYMMETRY_COUNT; i++) {
            const cubies image = group_conjugate(&group->symmetries[i], &cube);
            const unsigned back = group->symmetries[i].inverse;
            tables->twist_sym_coords[cubies_twist(&image)] = (uint16_t)(classes << 4 | back);
            tables->twist_symmetries[cubies_twist(&image)] |= (uint16_t)(1U << back);
        }
        classes++;
    }
}

/* Turns and symmetries are linear in the flips, so each row is the exclusive or of the rows for
 * single edges. */
static void init_flips(phase1_tables *tables, const cube_group *group) {
    for (int turn = 0; turn < TURN_COUNT; turn++) {
        tables->flip_turns[0][turn] = flip_of(&group->turns[turn]);
    }
    for (int place = 0; place < EDGE_COUNT - 1; place++) {
        cubies cube = cubies_solved();
        cube.at[place] |= 1 << ORIENTATION_SHIFT;
        cube.at[EDGE_COUNT - 1] |= 1 << ORIENTATION_SHIFT;
        const int bit = 1 << place;
        for (int turn = 0; turn < TURN_COUNT; turn++) {
            const cubies turned = cubies_product(&cube, &group->turns[turn]);
            const uint16_t change = flip_of(&turned) ^ tables->flip_turns[0][turn];
            for (int lower = 0; lower < bit; lower++) {
                tables->flip_turns[bit + lower][turn] = tables->flip_turns[lower][turn] ^ change;
            }
        }
        for (int i = 0; i < AXIAL_SYMMETRY_COUNT; i++) {
            const cubies image = group_conjugate(&group->symmetries[i], &cube);
            const uint16_t change = flip_of(&image);
            for (int lower = 0; lower < bit; lower++) {
                tables->flip_images[bit + lower][i] = tables->flip_images[lower][i] ^ change;
            }
        }
    }
}

static void init_slices(phase1_tables *tables, const cube_group *group) {
    uint16_t places_of[SLICE_COUNT] = {0};
    uint16_t count = 0;
    for (unsigned places = 0; places < 1U << EDGE_COUNT; places++) {
        if (__builtin_popcount(places) == 4) {
            places_of[count] = (uint16_t)places;
            tables->slice_numbers[places] = count++;
        }
    }
    for (int slice = 0; slice < SLICE_COUNT; slice++) {
        cubies cube = cubies_solved();
        uint8_t next[2] = {0, E_SLICE << ORBIT_SHIFT};
        for (int place = 0; place < EDGE_COUNT; place++) {
            cube.at[place] = next[places_of[slice] >> place & 1]++;
        }
        for (int turn = 0; turn < TURN_COUNT; turn++) {
            const cubies turned = cubies_product(&cube, &group->turns[turn]);
            tables->slice_turns[slice][turn] = slice_of(tables, &turned);
        }
        for (int i = 0; i < AXIAL_SYMMETRY_COUNT; i++) {
            const cubies image = group_conjugate(&group->symmetries[i], &cube);
            tables->slice_images[slice][i] =
                (uint32_t)slice_of(tables, &image) * FLIP_COUNT | flip_of(&image);
        }
    }
}

void phase1_tables_init(phase1_tables *tables, const cube_group *group) {
    init_twists(tables, group);
    init_flips(tables, group);
    init_slices(tables, group);
}
