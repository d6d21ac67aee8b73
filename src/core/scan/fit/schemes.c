#include "core/scan/fit/schemes.h"

#include <string.h>

static const float JAPANESE_COST = 3;
static const float RARE_COST = 5;

static void exchange(uint8_t *items, int a, int b) {
    const uint8_t item = items[a];
    items[a] = items[b];
    items[b] = item;
}

bool next_face_order(uint8_t order[FACE_COUNT]) {
    int rise = FACE_COUNT - 2;
    while (rise >= 0 && order[rise] > order[rise + 1]) {
        rise--;
    }
    if (rise < 0) {
        return false;
    }
    int larger = FACE_COUNT - 1;
    while (order[larger] < order[rise]) {
        larger--;
    }
    exchange(order, rise, larger);
    for (int low = rise + 1, high = FACE_COUNT - 1; low < high; low++, high--) {
        exchange(order, low, high);
    }
    return true;
}

static scheme_choice held_every_way(cube_scheme scheme, float cost) {
    scheme_choice choice = {.cost = cost};
    for (int way = 0; way < ORIENTATION_COUNT; way++) {
        cube_move rotations[2];
        const int count = orientation_rotations(CUBE_MIN_SIZE, way, rotations);
        cube_orientation orientation = orientation_upright();
        for (int i = 0; i < count; i++) {
            orientation = orientation_rotated(orientation, rotations[i]);
        }
        for (int face = 0; face < FACE_COUNT; face++) {
            choice.held[way].colour[orientation.place[face]] = scheme.colour[face];
        }
    }
    return choice;
}

static bool is_among(cube_scheme scheme, const scheme_choice *choices, int count) {
    for (int i = 0; i < count; i++) {
        for (int way = 0; way < ORIENTATION_COUNT; way++) {
            if (memcmp(&scheme, &choices[i].held[way], sizeof scheme) == 0) {
                return true;
            }
        }
    }
    return false;
}

static int list_common(scheme_choice *schemes) {
    schemes[0] = held_every_way(scheme_western(), 0);
    schemes[1] = held_every_way(scheme_japanese(), JAPANESE_COST);
    return 2;
}

void list_schemes(scheme_choice schemes[SCHEME_COUNT]) {
    int count = list_common(schemes);
    cube_scheme scheme = scheme_western();
    while (count < SCHEME_COUNT && next_face_order(scheme.colour)) {
        if (!is_among(scheme, schemes, count)) {
            schemes[count++] = held_every_way(scheme, RARE_COST);
        }
    }
}

bool scheme_is_common(cube_scheme scheme) {
    scheme_choice common[2];
    return is_among(scheme, common, list_common(common));
}
