#include "core/solver/optimal/key_map.h"

enum { CORNER_LABEL_COUNT = 6 };

static uint64_t corner_part(int place, uint64_t label) {
    static const uint16_t twist_weights[CORNER_COUNT] = {0, 1, 3, 9, 27, 81, 243, 729};
    return label << 4 * place |
           (label >> LABEL_SPIN_SHIFT) * twist_weights[place] << KEY_TWIST_SHIFT |
           (label & 1) << (KEY_TETRAD_SHIFT + place);
}

uint64_t key_of_coset(cube_coset coset) {
    cubies cube = cubies_solved();
    cubies_set_twist(&cube, (int)coset.twist);
    uint64_t key = (uint64_t)coset.flips << KEY_FLIP_SHIFT;
    for (int place = 0; place < CORNER_COUNT; place++) {
        const uint32_t twist = cube.at[FIRST_CORNER + place] >> SPIN_SHIFT;
        key += corner_part(place, (coset.tetrad >> place & 1) | twist << LABEL_SPIN_SHIFT);
    }
    return key;
}

static void map_flips(key_map *map, const coset_view *view, const uint8_t *families,
                      const cubies *route) {
    uint16_t target[EDGE_COUNT] = {0};
    unsigned unflipped_image = 0;
    for (int to = 0; to < EDGE_COUNT; to++) {
        const int from = route->at[to] & PIECE_BITS;
        const int flip =
            view->labels.at[families[from]] >> LABEL_SPIN_SHIFT ^ route->at[to] >> SPIN_SHIFT;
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

static void map_corners(key_map *map, const coset_view *view, const cubies *route) {
    static const uint8_t labels[CORNER_LABEL_COUNT] = {0, 1, 4, 5, 8, 9};
    uint64_t images[CORNER_COUNT][CORNER_LABEL_COUNT] = {{0}};
    for (int to = 0; to < CORNER_COUNT; to++) {
        const unsigned source = route->at[FIRST_CORNER + to];
        for (int i = 0; i < CORNER_LABEL_COUNT; i++) {
            const uint32_t sum = view->labels.at[FIRST_CORNER + labels[i]] +
                                 (source >> SPIN_SHIFT << LABEL_SPIN_SHIFT);
            images[source & 7][i] = corner_part(to, sum % (3U << LABEL_SPIN_SHIFT));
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

void key_map_init(key_map *map, const coset_tables *tables, const cube_group *group, unsigned form,
                  const cubies *back) {
    const int symmetry = group->symmetries[form & FORM_SYMMETRY_BITS].inverse;
    const cubies route = cubies_product(&group->symmetries[symmetry].places, back);
    map_flips(map, &tables->views[symmetry], tables->standard[form >> FORM_CLASS_SHIFT], &route);
    map_corners(map, &tables->views[symmetry], &route);
}
