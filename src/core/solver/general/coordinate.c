#include "core/solver/general/coordinate.h"

#include "core/solver/common/bloom.h"
#include "core/solver/common/turns.h"

#include <stdlib.h>

/* ---- Orbits ---- */

static uint16_t *slot_of(const numbered_orbit *orbit, uint64_t key) {
    size_t slot = bloom_word(key ^ key >> 29, orbit->slot_bits);
    while (orbit->slots[slot] != 0 && orbit->keys[orbit->slots[slot] - 1] != key) {
        slot = (slot + 1) & (((size_t)1 << orbit->slot_bits) - 1);
    }
    return &orbit->slots[slot];
}

static int orbit_find(const numbered_orbit *orbit, uint64_t key) {
    return *slot_of(orbit, key) - 1;
}

static uint16_t orbit_add(numbered_orbit *orbit, uint64_t key) {
    uint16_t *slot = slot_of(orbit, key);
    if (*slot == 0) {
        orbit->keys[orbit->size++] = key;
        *slot = (uint16_t)orbit->size;
    }
    return (uint16_t)(*slot - 1);
}

static void orbit_free(numbered_orbit *orbit) {
    free(orbit->keys);
    free(orbit->moves);
    free(orbit->goals);
    free(orbit->slots);
    *orbit = (numbered_orbit){0};
}

static bool orbit_create(numbered_orbit *orbit, size_t most, int width) {
    *orbit = (numbered_orbit){.slot_bits = 2};
    while (((size_t)1 << orbit->slot_bits) < 3 * most) {
        orbit->slot_bits++;
    }
    orbit->keys = malloc(most * sizeof *orbit->keys);
    orbit->moves = malloc(most * (size_t)width * sizeof *orbit->moves);
    orbit->goals = malloc(most * sizeof *orbit->goals);
    orbit->slots = calloc((size_t)1 << orbit->slot_bits, sizeof *orbit->slots);
    if (orbit->keys == NULL || orbit->moves == NULL || orbit->goals == NULL ||
        orbit->slots == NULL) {
        orbit_free(orbit);
        return false;
    }
    return true;
}

/* ---- Features ---- */

static spot_set allowed_to_any(const cube_mask *mask, spot_set stickers) {
    spot_set allowed = 0;
    while (stickers != 0) {
        allowed |= mask->allowed[spot_pop(&stickers)];
    }
    return allowed;
}

/* A value agrees with a goal if each spot could have a sticker of the sort that it has. */
static void judge_feature(cube_feature *feature, const coordinate_source *source, spot_set kind) {
    numbered_orbit *orbit = &feature->orbit;
    for (uint32_t value = 0; value < orbit->size; value++) {
        orbit->goals[value] = 0;
    }
    for (int goal = 0; goal < source->goal_count; goal++) {
        const spot_set own = allowed_to_any(&source->goals[goal], feature->stickers);
        const spot_set others = allowed_to_any(&source->goals[goal], kind & ~feature->stickers);
        for (uint32_t value = 0; value < orbit->size; value++) {
            const spot_set key = orbit->keys[value];
            orbit->goals[value] |= (uint32_t)(((key & ~own) | (kind & ~key & ~others)) == 0)
                                   << goal;
        }
    }
}

/* How many ways there are to lay the stickers on any cube, even an illegal one. */
static double arrangements(spot_set stickers, int sides) {
    const int places = __builtin_popcountll(spots_of_kind(sides)) / sides;
    const spot_set whole = spots_of_whole_pieces(stickers);
    const int pieces = __builtin_popcountll(whole) / sides;
    double count = 1;
    for (int i = 0; i < pieces; i++) {
        count = count * (places - i) / (i + 1) * (stickers == whole ? 1 : sides);
    }
    return count;
}

/* Leaves out a feature that never moves. Of one with too many values it keeps only the places. */
static bool add_feature(feature_list *features, spot_set stickers, int sides,
                        const coordinate_source *source) {
    if (arrangements(stickers, sides) > COORDINATE_MAX_SIZE) {
        stickers = spots_of_whole_pieces(stickers);
    }
    cube_feature *feature = &features->items[features->count];
    *feature = (cube_feature){.stickers = stickers};
    numbered_orbit *orbit = &feature->orbit;
    if (!orbit_create(orbit, (size_t)arrangements(stickers, sides), source->width)) {
        return false;
    }
    for (int seed = 0; seed < source->seed_count; seed++) {
        orbit_add(orbit, allowed_to_any(&source->seeds[seed], stickers));
    }
    spot_set range = 0;
    uint16_t *move = orbit->moves;
    for (uint32_t value = 0; value < orbit->size; value++) {
        range |= orbit->keys[value];
        for (int i = 0; i < source->width; i++) {
            *move++ =
                orbit_add(orbit, permutation_image(&source->generators[i], orbit->keys[value]));
        }
    }
    if (orbit->size == 1) {
        orbit_free(orbit);
        return true;
    }
    const bool is_single = __builtin_popcountll(spots_of_whole_pieces(stickers)) == sides;
    feature->range = is_single ? spots_of_whole_pieces(range) : 0;
    feature->bits = 32 - __builtin_clz(orbit->size - 1);
    judge_feature(feature, source, spots_of_kind(sides));
    features->count++;
    return true;
}

/* The pieces of one kind, in classes that a goal treats alike. */
typedef struct {
    int count;
    /* One sticker of each piece if the way that it is turned matters, and otherwise all. */
    spot_set stickers[EDGE_COUNT];
    bool are_oriented;
    int implied; /* the class that has to lie where the others do not */
} piece_classes;

static piece_classes classes_of(const cube_mask *goal, int sides) {
    piece_classes classes = {.are_oriented = sides > 1};
    spot_set left = spots_of_kind(sides);
    for (int piece = 0, heaviest = 0; piece < PIECE_COUNT; piece++) {
        const int first = spots_of_pieces[piece].spots[0];
        if ((left & spot_bit(first)) == 0) {
            continue;
        }
        const spot_set alike = mask_alike(goal, first);
        const bool is_oriented = alike != spots_of_whole_pieces(alike);
        const int weight = __builtin_popcountll(alike) + (is_oriented ? 0 : SPOT_COUNT);
        if (weight >= heaviest) {
            heaviest = weight;
            classes.implied = classes.count;
        }
        classes.stickers[classes.count++] = alike;
        classes.are_oriented &= is_oriented;
        left &= ~spots_of_whole_pieces(alike);
    }
    return classes;
}

/* Where every piece of a kind must be turned the right way, that is one feature and their places
 * are others: few moves disturb it, yet it takes many to mend. */
static bool add_orientation(feature_list *features, const piece_classes *classes, int sides,
                            const coordinate_source *source) {
    spot_set stickers = 0;
    for (int i = 0; i < classes->count; i++) {
        stickers |= classes->stickers[i];
    }
    return !classes->are_oriented || add_feature(features, stickers, sides, source);
}

static bool add_classes(feature_list *features, const piece_classes *classes, int sides,
                        const coordinate_source *source) {
    for (int i = 0; i < classes->count; i++) {
        const spot_set whole = spots_of_whole_pieces(classes->stickers[i]);
        const spot_set stickers = classes->are_oriented ? whole : classes->stickers[i];
        const bool is_forced = __builtin_popcountll(whole) == sides &&
                               (allowed_to_any(source->goals, whole) & ~source->forced) == 0;
        if (stickers == whole && (i == classes->implied || is_forced)) {
            continue;
        }
        if (!add_feature(features, stickers, sides, source)) {
            return false;
        }
    }
    return true;
}

bool features_make(feature_list *features, const coordinate_source *source) {
    const piece_classes corners = classes_of(source->goals, CORNER_SIDES);
    const piece_classes edges = classes_of(source->goals, EDGE_SIDES);
    const piece_classes centres = classes_of(source->goals, 1);
    features->count = 0;
    return add_orientation(features, &edges, EDGE_SIDES, source) &&
           add_orientation(features, &corners, CORNER_SIDES, source) &&
           add_classes(features, &corners, CORNER_SIDES, source) &&
           add_classes(features, &centres, 1, source) &&
           add_classes(features, &edges, EDGE_SIDES, source);
}

void features_free(feature_list *features) {
    while (features->count > 0) {
        orbit_free(&features->items[--features->count].orbit);
    }
}

/* ---- Coordinates: a key is the features' values side by side, the first highest ---- */

double coordinate_size_bound(const feature_list *features, uint32_t chosen) {
    double size = 1;
    int bits = 0;
    while (chosen != 0) {
        const cube_feature *feature = &features->items[pop_lowest_bit(&chosen)];
        double values = feature->orbit.size;
        if (feature->range != 0) {
            /* A single piece cannot be where another is. */
            const int sides = __builtin_popcountll(spots_of_whole_pieces(feature->stickers));
            const int places = __builtin_popcountll(feature->range) / sides;
            int others = 0;
            for (uint32_t rest = chosen; rest != 0;) {
                others += features->items[pop_lowest_bit(&rest)].range == feature->range;
            }
            const int ways = (feature->stickers & (feature->stickers - 1)) == 0 ? sides : 1;
            const double unshared = ways * (places - others);
            values = unshared < values ? unshared : values;
        }
        size *= values;
        bits += feature->bits;
    }
    return bits <= 64 ? size : 1e30;
}

/* Fills in the value's row of moves, which may add values, and its goals. */
static void expand(cube_coordinate *coordinate, const feature_list *features, uint32_t value,
                   int width) {
    numbered_orbit *orbit = &coordinate->orbit;
    uint64_t moved[SPOT_COUNT] = {0};
    orbit->goals[value] = UINT32_MAX;
    for (int i = features->count - 1, shift = 0; i >= 0; i--) {
        if ((coordinate->features >> i & 1) == 0) {
            continue;
        }
        const cube_feature *feature = &features->items[i];
        const size_t own = orbit->keys[value] >> shift & ((1U << feature->bits) - 1);
        const uint16_t *row = &feature->orbit.moves[own * (size_t)width];
        for (int move = 0; move < width; move++) {
            moved[move] |= (uint64_t)row[move] << shift;
        }
        orbit->goals[value] &= feature->orbit.goals[own];
        shift += feature->bits;
    }
    for (int move = 0; move < width; move++) {
        orbit->moves[(size_t)value * (size_t)width + (size_t)move] = orbit_add(orbit, moved[move]);
    }
}

bool coordinate_make(cube_coordinate *coordinate, const feature_list *features, uint32_t chosen,
                     const coordinate_source *source) {
    coordinate->features = chosen;
    if (!orbit_create(&coordinate->orbit, (size_t)coordinate_size_bound(features, chosen),
                      source->width)) {
        return false;
    }
    for (int seed = 0; seed < source->seed_count; seed++) {
        uint64_t key = 0;
        for (uint32_t rest = chosen; rest != 0;) {
            const cube_feature *feature = &features->items[pop_lowest_bit(&rest)];
            const spot_set spots = allowed_to_any(&source->seeds[seed], feature->stickers);
            key = key << feature->bits | (uint64_t)orbit_find(&feature->orbit, spots);
        }
        orbit_add(&coordinate->orbit, key);
    }
    for (uint32_t value = 0; value < coordinate->orbit.size; value++) {
        expand(coordinate, features, value, source->width);
    }
    return true;
}

void coordinate_free(cube_coordinate *coordinate) {
    orbit_free(&coordinate->orbit);
}

bool features_read(const feature_list *features, const cube_permutation *cube,
                   uint16_t values[MAX_FEATURES]) {
    for (int i = 0; i < features->count; i++) {
        const cube_feature *feature = &features->items[i];
        const int value = orbit_find(&feature->orbit, permutation_image(cube, feature->stickers));
        if (value == NO_VALUE) {
            return false;
        }
        values[i] = (uint16_t)value;
    }
    return true;
}

int coordinate_of(const cube_coordinate *coordinate, const feature_list *features,
                  const uint16_t values[MAX_FEATURES]) {
    uint64_t key = 0;
    for (uint32_t rest = coordinate->features; rest != 0;) {
        const int index = pop_lowest_bit(&rest);
        key = key << features->items[index].bits | values[index];
    }
    return orbit_find(&coordinate->orbit, key);
}
