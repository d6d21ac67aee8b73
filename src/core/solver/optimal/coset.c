#include "core/solver/optimal/coset.h"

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
    for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        const coset_view *view = &tables->views[symmetry];
        uint32_t image_m = 0;
        uint32_t image_e = 0;
        for (int place = 0; place < EDGE_COUNT; place++) {
            const uint32_t label = view->labels.at[orbits[view->places.at[place]]];
            image_m |= (label & 1) << place;
            image_e |= (label >> 1 & 1) << place;
        }
        tables->sym_coords[coset_slicing(tables, image_m, image_e)] =
            (uint16_t)(number << SYM_CLASS_SHIFT | group->symmetries[symmetry].inverse);
    }
}

void coset_tables_init(coset_tables *tables, const cube_group *group) {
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

unsigned coset_sym_coord_of(const coset_tables *tables, const cubies *cube) {
    uint32_t m = 0;
    uint32_t e = 0;
    for (int place = 0; place < EDGE_COUNT; place++) {
        m |= (cube->at[place] >> ORBIT_SHIFT & 1U) << place;
        e |= (cube->at[place] >> (ORBIT_SHIFT + 1) & 1U) << place;
    }
    return coset_sym_coord(tables, m, e);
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

/* ---- Keys ---- */

enum { CORNER_LABEL_COUNT = 6 };

static uint64_t corner_part(int place, uint64_t label) {
    static const uint16_t twist_weights[CORNER_COUNT] = {0, 1, 3, 9, 27, 81, 243, 729};
    return label << 4 * place |
           (label >> LABEL_ORIENTATION_SHIFT) * twist_weights[place] << KEY_TWIST_SHIFT |
           (label & 1) << (KEY_TETRAD_SHIFT + place);
}

uint64_t coset_to_key(cube_coset coset) {
    cubies cube = cubies_solved();
    cubies_set_twist(&cube, (int)coset.twist);
    uint64_t key = (uint64_t)coset.flips << KEY_FLIP_SHIFT;
    for (int place = 0; place < CORNER_COUNT; place++) {
        const uint32_t twist = cube.at[FIRST_CORNER + place] >> ORIENTATION_SHIFT;
        key += corner_part(place, (coset.tetrad >> place & 1) | twist << LABEL_ORIENTATION_SHIFT);
    }
    return key;
}

static void map_flips(coset_key_map *map, const coset_view *view, const uint8_t *orbits,
                      const cubies *route) {
    uint16_t target[EDGE_COUNT] = {0};
    unsigned unflipped_image = 0;
    for (int to = 0; to < EDGE_COUNT; to++) {
        const int from = route->at[to] & PIECE_BITS;
        const int flip = view->labels.at[orbits[from]] >> LABEL_ORIENTATION_SHIFT ^
                         route->at[to] >> ORIENTATION_SHIFT;
        target[from] = (uint16_t)(1U << to);
        unflipped_image |= (unsigned)flip << to;
    }
    map->flips[0][0] = (uint16_t)unflipped_image;
    map->flips[1][0] = 0;
    for (int from = 0; from < EDGE_COUNT; from++) {
        uint16_t *flips = map->flips[from / 6];
        const int bit = 1 << from % 6;
        for (int lower = 0; lower < bit; lower++) {
            flips[bit + lower] = flips[lower] ^ target[from];
        }
    }
}

static void map_corners(coset_key_map *map, const coset_view *view, const cubies *route) {
    static const uint8_t labels[CORNER_LABEL_COUNT] = {0, 1, 4, 5, 8, 9};
    uint64_t images[CORNER_COUNT][CORNER_LABEL_COUNT] = {{0}};
    for (int to = 0; to < CORNER_COUNT; to++) {
        const unsigned source = route->at[FIRST_CORNER + to];
        for (int i = 0; i < CORNER_LABEL_COUNT; i++) {
            const uint32_t sum = view->labels.at[FIRST_CORNER + labels[i]] +
                                 (source >> ORIENTATION_SHIFT << LABEL_ORIENTATION_SHIFT);
            images[source & 7][i] = corner_part(to, sum % (3U << LABEL_ORIENTATION_SHIFT));
        }
    }
    for (int from = 0; from < CORNER_COUNT; from += 2) {
        for (int i = 0; i < CORNER_LABEL_COUNT; i++) {
            for (int j = 0; j < CORNER_LABEL_COUNT; j++) {
                map->corners[from / 2][labels[i] | labels[j] << 4] =
                    images[from][i] + images[from + 1][j];
            }
        }
    }
}

void coset_key_map_init(coset_key_map *map, const coset_tables *tables, const cube_group *group,
                        unsigned sym_coord, const cubies *back) {
    const int symmetry = group->symmetries[sym_coord & SYM_SYMMETRY_BITS].inverse;
    const cubies route = cubies_product(&group->symmetries[symmetry].places, back);
    map_flips(map, &tables->views[symmetry], tables->representative[sym_coord >> SYM_CLASS_SHIFT],
              &route);
    map_corners(map, &tables->views[symmetry], &route);
}
