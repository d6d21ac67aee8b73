#include "core/solver/optimal/coset.h"

#include "core/base/array.h"
#include "core/base/random.h"

#include <assert.h>
#include <string.h>

enum { HALF_COUNT = 1 << 12, NO_SYM_COORD = UINT16_MAX };

static coset_view view_of(const cube_symmetry *symmetry) {
    coset_view view = {.places = symmetry->places};
    for (size_t place = 0; place < sizeof view.orientations.at; place++) {
        view.orientations.at[place] =
            (uint8_t)(view.places.at[place] >> ORIENTATION_SHIFT << LABEL_ORIENTATION_SHIFT);
        view.places.at[place] &= PIECE_BITS;
    }
    /* A symmetry reorients all the pieces of an orbit alike, so it is enough to look at the
     * first. */
    for (int sides = 2; sides <= 3; sides++) {
        const int half = sides == 2 ? 0 : FIRST_CORNER;
        for (int orbit = 0; orbit < 6 / sides; orbit++) {
            const int image = symmetry->pieces.at[half + (orbit << ORBIT_SHIFT)];
            for (int orientation = 0; orientation < sides; orientation++) {
                const int seen = symmetry->mirrors ? sides - orientation : orientation;
                view.labels.at[half + (orbit | orientation << LABEL_ORIENTATION_SHIFT)] =
                    (uint8_t)((image & PIECE_BITS) >> ORBIT_SHIFT |
                              (seen + (image >> ORIENTATION_SHIFT)) % sides
                                  << LABEL_ORIENTATION_SHIFT);
            }
        }
    }
    return view;
}

/* A half is six places: a bit each for the M slice, and then for the E slice. */
static bool count_half(unsigned half, int *m, int *e) {
    *m = __builtin_popcount(half & 077);
    *e = __builtin_popcount(half >> 6);
    return (half & half >> 6) == 0 && *m <= 4 && *e <= 4 && *m + *e >= 2;
}

/* Second halves are ranked among those with the same counts, and each first half is given room
 * for all that complete it. */
static void number_slicings(coset_tables *tables) {
    uint16_t halves_with[5][5] = {{0}};
    int m = 0;
    int e = 0;
    for (unsigned half = 0; half < HALF_COUNT; half++) {
        tables->second_half[half] = count_half(half, &m, &e) ? halves_with[m][e]++ : 0;
    }
    unsigned next = 0;
    for (unsigned half = 0; half < HALF_COUNT; half++) {
        tables->first_half[half] = (uint16_t)next;
        next += count_half(half, &m, &e) ? halves_with[4 - m][4 - e] : 0U;
    }
    assert(next == SLICING_COUNT);
}

static void add_class(coset_tables *tables, const cube_group *group, unsigned number, uint32_t m,
                      uint32_t e) {
    assert(number < CLASS_COUNT);
    uint8_t *orbits = tables->representative[number];
    for (int place = 0; place < EDGE_COUNT; place++) {
        orbits[place] = (uint8_t)((m >> place & 1) | (e >> place & 1) << 1);
    }
    tables->distinct_views[number] = 0;
    for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        const coset_view *view = &tables->views[group->symmetries[symmetry].inverse];
        uint32_t image_m = 0;
        uint32_t image_e = 0;
        for (int place = 0; place < EDGE_COUNT; place++) {
            const uint32_t label = view->labels.at[orbits[view->places.at[place]]];
            image_m |= (label & 1) << place;
            image_e |= (label >> 1 & 1) << place;
        }
        uint16_t *sym_coord = &tables->sym_coords[coset_slicing(tables, image_m, image_e)];
        if (*sym_coord == NO_SYM_COORD) {
            *sym_coord = (uint16_t)(number << SYM_CLASS_SHIFT | (unsigned)symmetry);
            tables->distinct_views[number] |= UINT64_C(1) << symmetry;
        }
    }
}

static uint32_t random_hash(random_source *random) {
    return (uint32_t)random_next(random);
}

/* Each entry is the exclusive or of a random number for each bit of its index. */
static void choose_bit_hashes(uint32_t *hashes, int count, random_source *random) {
    hashes[0] = 0;
    for (int bit = 1; bit < count; bit *= 2) {
        const uint32_t hash = random_hash(random);
        for (int lower = 0; lower < bit; lower++) {
            hashes[bit + lower] = hashes[lower] ^ hash;
        }
    }
}

static void choose_hashes(coset_tables *tables) {
    random_source random = {0};
    choose_bit_hashes(tables->flip_hashes[0], 64, &random);
    choose_bit_hashes(tables->flip_hashes[1], 64, &random);
    choose_bit_hashes(tables->tetrad_hashes, 1 << CORNER_COUNT, &random);
    tables->twist_hashes[0] = 0;
    for (int place = 0, weight = 1; place < CORNER_COUNT; place++) {
        /* The first corner's twist follows from the rest, and adds nothing. */
        uint32_t twists[3] = {0};
        for (int twist = 1; place > 0 && twist < 3; twist++) {
            twists[twist] = random_hash(&random);
            for (int lower = 0; lower < weight; lower++) {
                tables->twist_hashes[twist * weight + lower] =
                    tables->twist_hashes[lower] ^ twists[twist];
            }
        }
        weight *= place > 0 ? 3 : 1;
        for (size_t label = 0; label < COUNT_OF(tables->corner_hashes[place]); label++) {
            tables->corner_hashes[place][label] = twists[(label >> LABEL_ORIENTATION_SHIFT) % 3] ^
                                                  tables->tetrad_hashes[(label & 1) << place];
        }
    }
}

void coset_tables_init(coset_tables *tables, const cube_group *group) {
    choose_hashes(tables);
    for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        tables->views[symmetry] = view_of(&group->symmetries[symmetry]);
    }
    number_slicings(tables);

    uint32_t fours[495];
    size_t four_count = 0;
    for (uint32_t places = 0; places < 1U << EDGE_COUNT; places++) {
        if (__builtin_popcount(places) == 4) {
            fours[four_count++] = places;
        }
    }
    memset(tables->sym_coords, 0xFF, sizeof tables->sym_coords);
    unsigned classes = 0;
    for (size_t m = 0; m < four_count; m++) {
        for (size_t e = 0; e < four_count; e++) {
            if ((fours[m] & fours[e]) == 0 &&
                coset_sym_coord(tables, fours[m], fours[e]) == NO_SYM_COORD) {
                add_class(tables, group, classes++, fours[m], fours[e]);
            }
        }
    }
    assert(classes == CLASS_COUNT);
}

/* One bit of each edge's byte. The multiplication gathers the lowest bits of eight bytes. */
static uint32_t edge_bits(const cubies *cube, int bit) {
    uint32_t bits = 0;
    for (int first = 0; first < EDGE_COUNT; first += 8) {
        uint64_t bytes = 0;
        for (int i = 0; i < 8; i++) {
            bytes |= (uint64_t)cube->at[first + i] << 8 * i;
        }
        bytes = bytes >> bit & UINT64_C(0x0101010101010101);
        bits |= (uint32_t)(bytes * UINT64_C(0x0102040810204080) >> 56) << first;
    }
    return bits;
}

unsigned coset_sym_coord_of(const coset_tables *tables, const cubies *cube) {
    return coset_sym_coord(tables, edge_bits(cube, ORBIT_SHIFT), edge_bits(cube, ORBIT_SHIFT + 1));
}

cube_coset coset_of(const coset_tables *tables, const cubies *cube) {
    const unsigned sym_coord = coset_sym_coord_of(tables, cube);
    const coset_view *view = &tables->views[sym_coord & SYM_SYMMETRY_BITS];
    cube_coset coset = {.slicing_class = sym_coord >> SYM_CLASS_SHIFT};
    for (int place = 0; place < EDGE_COUNT; place++) {
        const uint32_t label = view->labels.at[cube->at[view->places.at[place]] >> ORBIT_SHIFT];
        coset.flips |= (label ^ view->orientations.at[place]) >> LABEL_ORIENTATION_SHIFT << place;
    }
    for (int place = CORNER_COUNT - 1; place >= 0; place--) {
        const int corner = cube->at[FIRST_CORNER + view->places.at[FIRST_CORNER + place]];
        const uint32_t sum = (uint32_t)view->labels.at[FIRST_CORNER + (corner >> ORBIT_SHIFT)] +
                             view->orientations.at[FIRST_CORNER + place];
        coset.tetrad |= (sum & 1) << place;
        coset.twist =
            place == 0 ? coset.twist : 3 * coset.twist + (sum >> LABEL_ORIENTATION_SHIFT) % 3;
    }
    return coset;
}

cubies coset_representative(const coset_tables *tables, unsigned slicing_class) {
    cubies cube = cubies_solved();
    uint8_t next[3] = {0, 4, 8};
    for (int place = 0; place < EDGE_COUNT; place++) {
        cube.at[place] = next[tables->representative[slicing_class][place]]++;
    }
    return cube;
}

/* ---- Blocks ---- */

enum { NIBBLE_FLIP = 8, CORNER_LABEL_COUNT = 6 };

uint64_t coset_nibbles(const cubies *cube) {
    uint64_t nibbles = 0;
    for (int place = 0; place < EDGE_COUNT; place++) {
        const int bit = place < CORNER_COUNT ? 4 * place + 3 : 3 * CORNER_COUNT + place;
        nibbles |= (uint64_t)(cube->at[place] >> ORIENTATION_SHIFT) << bit;
    }
    for (int place = 0; place < CORNER_COUNT; place++) {
        const uint64_t corner = cube->at[FIRST_CORNER + place];
        nibbles |= ((corner >> ORBIT_SHIFT & 1) | corner >> ORIENTATION_SHIFT << 1) << 4 * place;
    }
    return nibbles;
}

void coset_hash_map_init(coset_hash_map *map, const coset_tables *tables, unsigned slicing_class,
                         int symmetry, const cubies *route) {
    const uint8_t *labels = tables->views[symmetry].labels.at;
    const uint8_t *orbits = tables->representative[slicing_class];
    uint32_t flips[EDGE_COUNT] = {0}; /* what flipping each edge does to the hash */
    uint32_t unflipped = 0;
    for (int to = 0; to < EDGE_COUNT; to++) {
        const int from = route->at[to] & PIECE_BITS;
        flips[from] = tables->flip_hashes[to / 6][1 << to % 6];
        unflipped ^= flips[from] * (uint32_t)(labels[orbits[from]] >> LABEL_ORIENTATION_SHIFT ^
                                              route->at[to] >> ORIENTATION_SHIFT);
    }
    uint32_t *last = map->parts[CORNER_COUNT];
    last[0] = unflipped;
    for (int bit = 1, from = CORNER_COUNT; from < EDGE_COUNT; bit *= 2, from++) {
        for (int lower = 0; lower < bit; lower++) {
            last[bit + lower] = last[lower] ^ flips[from];
        }
    }
    uint8_t seen[NIBBLE_FLIP] = {0};
    for (int label = 0; label < CORNER_LABEL_COUNT; label++) {
        seen[label] = labels[FIRST_CORNER + ((label & 1) | label >> 1 << LABEL_ORIENTATION_SHIFT)];
    }
    for (int to = 0; to < CORNER_COUNT; to++) {
        const int source = route->at[FIRST_CORNER + to];
        const int from = source & PIECE_BITS;
        const uint32_t *hashes =
            &tables->corner_hashes[to][source >> ORIENTATION_SHIFT << LABEL_ORIENTATION_SHIFT];
        for (int label = 0; label < NIBBLE_FLIP; label++) {
            map->parts[from][label] = hashes[seen[label]];
            map->parts[from][NIBBLE_FLIP + label] = hashes[seen[label]] ^ flips[from];
        }
    }
}
