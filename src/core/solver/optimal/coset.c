#include "core/solver/optimal/coset.h"

#include <assert.h>
#include <string.h>

enum { HALF_COUNT = 1 << 12, NO_FORM = UINT16_MAX };

static coset_view view_of(const cube_symmetry *symmetry) {
    coset_view view = {.places = symmetry->places};
    for (size_t place = 0; place < sizeof view.spins.at; place++) {
        view.spins.at[place] = (uint8_t)(view.places.at[place] >> SPIN_SHIFT << LABEL_SPIN_SHIFT);
        view.places.at[place] &= PIECE_BITS;
    }
    /* A symmetry spins all the pieces of a family alike, so the first speaks for the four. */
    for (int sides = 2; sides <= 3; sides++) {
        const int half = sides == 2 ? 0 : FIRST_CORNER;
        for (int family = 0; family < 6 / sides; family++) {
            const int image = symmetry->pieces.at[half + (family << FAMILY_SHIFT)];
            for (int spin = 0; spin < sides; spin++) {
                const int seen = symmetry->mirrors ? sides - spin : spin;
                view.labels.at[half + (family | spin << LABEL_SPIN_SHIFT)] =
                    (uint8_t)((image & PIECE_BITS) >> FAMILY_SHIFT |
                              (seen + (image >> SPIN_SHIFT)) % sides << LABEL_SPIN_SHIFT);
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
    uint8_t *families = tables->standard[number];
    for (int place = 0; place < EDGE_COUNT; place++) {
        families[place] = (uint8_t)((m >> place & 1) | (e >> place & 1) << 1);
    }
    for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        const coset_view *view = &tables->views[symmetry];
        uint32_t image_m = 0;
        uint32_t image_e = 0;
        for (int place = 0; place < EDGE_COUNT; place++) {
            const uint32_t label = view->labels.at[families[view->places.at[place]]];
            image_m |= (label & 1) << place;
            image_e |= (label >> 1 & 1) << place;
        }
        tables->forms[coset_slicing(tables, image_m, image_e)] =
            (uint16_t)(number << FORM_CLASS_SHIFT | group->symmetries[symmetry].inverse);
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
    memset(tables->forms, 0xFF, sizeof tables->forms);
    unsigned classes = 0;
    for (size_t m = 0; m < four_count; m++) {
        for (size_t e = 0; e < four_count; e++) {
            if ((fours[m] & fours[e]) == 0 && coset_form(tables, fours[m], fours[e]) == NO_FORM) {
                add_class(tables, group, classes++, fours[m], fours[e]);
            }
        }
    }
    assert(classes == CLASS_COUNT);
}

unsigned coset_form_of(const coset_tables *tables, const cubies *cube) {
    uint32_t m = 0;
    uint32_t e = 0;
    for (int place = 0; place < EDGE_COUNT; place++) {
        m |= (cube->at[place] >> FAMILY_SHIFT & 1U) << place;
        e |= (cube->at[place] >> (FAMILY_SHIFT + 1) & 1U) << place;
    }
    return coset_form(tables, m, e);
}

cube_coset coset_of(const coset_tables *tables, const cubies *cube) {
    const unsigned form = coset_form_of(tables, cube);
    const coset_view *view = &tables->views[form & FORM_SYMMETRY_BITS];
    cube_coset coset = {.slicing_class = form >> FORM_CLASS_SHIFT};
    for (int place = 0; place < EDGE_COUNT; place++) {
        const uint32_t label = view->labels.at[cube->at[view->places.at[place]] >> FAMILY_SHIFT];
        coset.flips |= (label ^ view->spins.at[place]) >> LABEL_SPIN_SHIFT << place;
    }
    for (int place = CORNER_COUNT - 1; place >= 0; place--) {
        const int corner = cube->at[FIRST_CORNER + view->places.at[FIRST_CORNER + place]];
        const uint32_t sum = (uint32_t)view->labels.at[FIRST_CORNER + (corner >> FAMILY_SHIFT)] +
                             view->spins.at[FIRST_CORNER + place];
        coset.tetrad |= (sum & 1) << place;
        coset.twist = place == 0 ? coset.twist : 3 * coset.twist + (sum >> LABEL_SPIN_SHIFT) % 3;
    }
    return coset;
}

cubies coset_standard_cube(const coset_tables *tables, unsigned slicing_class) {
    cubies cube = cubies_solved();
    uint8_t next[3] = {0, 4, 8};
    for (int place = 0; place < EDGE_COUNT; place++) {
        cube.at[place] = next[tables->standard[slicing_class][place]]++;
    }
    return cube;
}
