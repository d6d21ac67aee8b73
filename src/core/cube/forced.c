/* For each of the 30 colour schemes, corners, edges and centres are solved apart, since only parity
 * ties them together. A family is filled place by place; all that the later places need to know is
 * which pieces are used, the sum of their orientations, and the parity so far.
 * Those three are the frame. A big cube's other orbits are tied to nothing but the scheme. */
#include "core/cube/forced.h"

#include "core/cube/orbit_choices.h"
#include "core/cube/orientation.h"
#include "core/cube/pieces.h"

#include <string.h>

enum { SCHEMES = 30, PARITIES = 2, ALL_SCHEMES = (1 << SCHEMES) - 1 };

/* For each parity: whether it can be, and for each sticker the set of values that it can have. */
typedef struct {
    bool possible[PARITIES];
    uint8_t values[PARITIES][CUBE_MAX_STICKERS];
} family_options;

typedef struct {
    const uint8_t *scheme;
    int count, sides;
    uint16_t stickers[EDGE_COUNT][3];
    uint8_t order[EDGE_COUNT];            /* the places, with the most painted first */
    uint8_t fits[EDGE_COUNT][EDGE_COUNT]; /* by place and piece: the set of orientations */
    /* By the set of used pieces: one bit for each pair of a sum and a parity. */
    uint8_t reached[1 << EDGE_COUNT];
} family_search;

static uint8_t value_on(const family_search *search, int piece, int orientation, int side) {
    const int own = (side + search->sides - orientation) % search->sides;
    return search->scheme[piece_faces(search->sides, piece)[own]];
}

static void read_places(family_search *search, const cube_state *cube) {
    int painted[EDGE_COUNT] = {0};
    for (int place = 0; place < search->count; place++) {
        memset(search->fits[place], (1 << search->sides) - 1, EDGE_COUNT);
        for (int side = 0; side < search->sides; side++) {
            const int sticker = piece_sticker(cube->size, search->sides, place, side);
            const uint8_t shown = cube->stickers[sticker];
            search->stickers[place][side] = (uint16_t)sticker;
            painted[place] += shown < FACE_COUNT;
            for (int i = 0; shown < FACE_COUNT && i < search->count * search->sides; i++) {
                if (value_on(search, i / search->sides, i % search->sides, side) != shown) {
                    search->fits[place][i / search->sides] &= (uint8_t) ~(1U << i % search->sides);
                }
            }
        }
        int at = place;
        for (; at > 0 && painted[search->order[at - 1]] < painted[place]; at--) {
            search->order[at] = search->order[at - 1];
        }
        search->order[at] = (uint8_t)place;
    }
}

/* `states` has bit 2 * sum + parity for each pair that can be reached. Adds to every sum, and
 * changes every parity if `odd`. */
static uint8_t shifted(unsigned states, int sides, int added, bool odd) {
    states = odd ? (states & 0x15U) << 1 | (states >> 1 & 0x15U) : states;
    return (uint8_t)((states << 2 * added | states >> 2 * (sides - added)) &
                     ((1U << 2 * sides) - 1));
}

static bool adds_odd(unsigned used, int piece) {
    return __builtin_parity(used >> piece) != 0;
}

static void search_forwards(family_search *search) {
    const unsigned all = (1U << search->count) - 1;
    search->reached[0] = permutation_is_odd(search->order, search->count) ? 2 : 1;
    for (unsigned used = 0; used < all; used++) {
        for (unsigned spare = all & ~used; search->reached[used] != 0 && spare != 0;
             spare &= spare - 1) {
            const int piece = __builtin_ctz(spare);
            unsigned ways = search->fits[search->order[__builtin_popcount(used)]][piece];
            for (; ways != 0; ways &= ways - 1) {
                search->reached[used | 1U << piece] |=
                    shifted(search->reached[used], search->sides, __builtin_ctz(ways),
                            adds_odd(used, piece));
            }
        }
    }
}

/* Notes every choice that lies on a way to the full set, with a sum of 0 and this parity. */
static void search_backwards(const family_search *search, int parity, uint8_t *values) {
    const unsigned all = (1U << search->count) - 1;
    uint8_t useful[1 << EDGE_COUNT] = {0};
    useful[all] = (uint8_t)(1U << parity);
    for (unsigned used = all; used-- > 0;) {
        for (unsigned spare = all & ~used; search->reached[used] != 0 && spare != 0;
             spare &= spare - 1) {
            const int piece = __builtin_ctz(spare);
            const int place = search->order[__builtin_popcount(used)];
            for (unsigned ways = search->fits[place][piece]; ways != 0; ways &= ways - 1) {
                const int way = __builtin_ctz(ways);
                const uint8_t states =
                    search->reached[used] & shifted(useful[used | 1U << piece], search->sides,
                                                    search->sides - way, adds_odd(used, piece));
                useful[used] |= states;
                for (int side = 0; states != 0 && side < search->sides; side++) {
                    values[search->stickers[place][side]] |=
                        (uint8_t)(1U << value_on(search, piece, way, side));
                }
            }
        }
    }
}

static bool family_fits(const cube_state *cube, const uint8_t *scheme, int sides, bool with_values,
                        family_options *options) {
    family_search search = {.scheme = scheme,
                            .sides = sides,
                            .count = sides == CORNER_SIDES ? CORNER_COUNT : EDGE_COUNT};
    read_places(&search, cube);
    search_forwards(&search);
    for (int parity = 0; parity < PARITIES; parity++) {
        options->possible[parity] = (search.reached[(1 << search.count) - 1] >> parity & 1) != 0;
        if (with_values && options->possible[parity]) {
            search_backwards(&search, parity, options->values[parity]);
        }
    }
    return options->possible[0] || options->possible[1];
}

static bool centres_fit(const cube_state *cube, const uint8_t *scheme, family_options *options) {
    for (int index = 0; index < ORIENTATION_COUNT; index++) {
        const cube_state held = cube_held(cube_fresh(3), index);
        uint8_t faces[FACE_COUNT];
        bool fits = true;
        for (cube_face face = FACE_U; face < FACE_COUNT; face++) {
            const uint8_t shown = cube->stickers[middle_sticker(cube->size, face)];
            faces[face] = held.stickers[centre_sticker(face)];
            fits &= shown >= FACE_COUNT || shown == scheme[faces[face]];
        }
        const bool parity = permutation_is_odd(faces, FACE_COUNT);
        options->possible[parity] |= fits;
        for (cube_face face = FACE_U; fits && face < FACE_COUNT; face++) {
            options->values[parity][middle_sticker(cube->size, face)] |=
                (uint8_t)(1U << scheme[faces[face]]);
        }
    }
    return options->possible[0] || options->possible[1];
}

/* Schemes that differ by a rotation count as one. So value 0 is always up, any of the other five is
 * down, the lowest that remains is right, and the last three go in any of their six orders. */
static void scheme_numbered(int number, uint8_t scheme[FACE_COUNT]) {
    static const cube_face faces[] = {FACE_D, FACE_R, FACE_F, FACE_L, FACE_B};
    const int picks[] = {number % 5, 0, number / 5 % 3, number / 15, 0};
    uint8_t left[FACE_COUNT] = {1, 2, 3, 4, 5};
    scheme[FACE_U] = 0;
    for (int i = 0; i < 5; i++) {
        scheme[faces[i]] = left[picks[i]];
        memmove(&left[picks[i]], &left[picks[i] + 1], (size_t)(5 - picks[i]));
    }
}

/* Adds to `values`, unless that is NULL, what each sticker can be in this scheme. */
static bool frame_fits(const cube_state *cube, const uint8_t *scheme, uint8_t *values) {
    const bool is_odd = has_fixed_centres(cube->size);
    family_options corners = {0};
    family_options edges = {.possible = {true, true}};
    family_options centres = {.possible = {!is_odd, false}};
    if (!family_fits(cube, scheme, CORNER_SIDES, values != NULL, &corners) ||
        (is_odd && !(centres_fit(cube, scheme, &centres) &&
                     family_fits(cube, scheme, EDGE_SIDES, values != NULL, &edges)))) {
        return false;
    }
    bool fits = false;
    for (int i = 0; i < PARITIES * PARITIES; i++) {
        const int c = i / PARITIES;
        const int e = i % PARITIES;
        if (corners.possible[c] && edges.possible[e] && centres.possible[c ^ e]) {
            fits = true;
            for (int at = 0; values != NULL && at < sticker_count(cube->size); at++) {
                values[at] |=
                    corners.values[c][at] | edges.values[e][at] | centres.values[c ^ e][at];
            }
        }
    }
    return fits;
}

/* ---- The whole cube ---- */

/* The parts that are solved apart: each orbit of wings or centres, and last the frame. */
typedef struct {
    const cube_orbit *orbits[MAX_ORBITS]; /* NULL for the frame */
    sticker_set stickers[MAX_ORBITS];
    uint32_t schemes[MAX_ORBITS]; /* a bit for each that the part fits, or may fit */
    int count;
} cube_parts;

/* Those of the `schemes` that a part fits, or just the first of them. */
static uint32_t schemes_fitting(const cube_state *cube, const cube_orbit *orbit, uint32_t schemes,
                                bool wants_all, uint8_t *values) {
    uint32_t fitting = 0;
    for (; schemes != 0 && (wants_all || fitting == 0); schemes &= schemes - 1) {
        uint8_t scheme[FACE_COUNT];
        scheme_numbered(__builtin_ctz(schemes), scheme);
        bool fits = false;
        if (orbit == NULL) {
            fits = frame_fits(cube, scheme, values);
        } else {
            const orbit_pieces pieces = orbit_pieces_of(orbit, scheme);
            fits = orbit_can_be_filled(&pieces, cube, values);
            if (orbit->kind == ORBIT_CENTRES) {
                return fits ? schemes : 0; /* every scheme has the same centres */
            }
        }
        fitting |= fits ? schemes & -schemes : 0;
    }
    return fitting;
}

/* The frame is the slowest, so its schemes are left open. */
static cube_parts parts_of(const cube_state *cube, const cube_orbits *orbits) {
    cube_parts parts = {0};
    sticker_set frame = sticker_set_all(cube->size);
    for (const cube_orbit *orbit = orbits->of; orbit < orbits->of + orbits->count; orbit++) {
        if (orbit->kind == ORBIT_WINGS || orbit->kind == ORBIT_CENTRES) {
            for (int slot = 0; slot < ORBIT_SLOTS; slot++) {
                sticker_set_add_if(&parts.stickers[parts.count], orbit->stickers[slot], true);
                sticker_set_add_if(&parts.stickers[parts.count], orbit->partners[slot], true);
            }
            frame = sticker_set_without(frame, parts.stickers[parts.count]);
            parts.schemes[parts.count] = schemes_fitting(cube, orbit, ALL_SCHEMES, true, NULL);
            parts.orbits[parts.count++] = orbit;
        }
    }
    parts.stickers[parts.count] = frame;
    parts.schemes[parts.count++] = ALL_SCHEMES;
    return parts;
}

static uint32_t schemes_of_others(const cube_parts *parts, int part) {
    uint32_t schemes = ALL_SCHEMES;
    for (int other = 0; other < parts->count; other++) {
        schemes &= other != part ? parts->schemes[other] : ALL_SCHEMES;
    }
    return schemes;
}

/* Blanks each sticker in turn, and gives those that make the painting possible. With `wipe`, a
 * sticker that does not is left blank, so the result is a contradiction that needs all it has. */
static sticker_set needed_for_contradiction(cube_state cube, cube_parts parts, bool wipe) {
    sticker_set needed = {0};
    for (int part = 0; part < parts.count; part++) {
        const cube_orbit *orbit = parts.orbits[part];
        const uint32_t schemes = schemes_of_others(&parts, part);
        FOR_EACH_STICKER(sticker, parts.stickers[part]) {
            const uint8_t shown = cube.stickers[sticker];
            cube.stickers[sticker] = STICKER_BLANK;
            const bool mends =
                shown < FACE_COUNT && schemes_fitting(&cube, orbit, schemes, false, NULL) != 0;
            sticker_set_add_if(&needed, sticker, mends);
            cube.stickers[sticker] = mends || !wipe ? shown : STICKER_BLANK;
        }
        if (wipe && orbit != NULL) {
            parts.schemes[part] = schemes_fitting(&cube, orbit, ALL_SCHEMES, true, NULL);
        }
    }
    return needed;
}

static sticker_set suspects_of(const cube_state *painted, cube_parts parts) {
    if (parts.count > 1) {
        parts.schemes[parts.count - 1] = schemes_fitting(painted, NULL, ALL_SCHEMES, true, NULL);
    }
    const sticker_set alone = needed_for_contradiction(*painted, parts, false);
    return !sticker_set_is_empty(alone) ? alone : needed_for_contradiction(*painted, parts, true);
}

static sticker_set undisputed_blanks(const cube_state *cube, const uint8_t *values) {
    sticker_set blanks = {0};
    for (int sticker = 0; sticker < sticker_count(cube->size); sticker++) {
        const bool is_blank = cube->stickers[sticker] >= FACE_COUNT;
        sticker_set_add_if(&blanks, sticker, is_blank && __builtin_popcount(values[sticker]) <= 1);
    }
    return blanks;
}

forced_stickers cube_fill_forced(const cube_state *painted) {
    const cube_orbits orbits = orbits_of_size(painted->size);
    const cube_parts parts = parts_of(painted, &orbits);
    const int frame = parts.count - 1;
    forced_stickers result = {.cube = *painted};
    uint8_t values[CUBE_MAX_STICKERS] = {0};
    for (uint32_t left = schemes_of_others(&parts, frame);
         left != 0 && (!result.possible || !sticker_set_is_empty(result.forced));
         left &= left - 1) {
        if (schemes_fitting(painted, NULL, left & -left, true, values) != 0) {
            for (int part = 0; part < frame; part++) {
                schemes_fitting(painted, parts.orbits[part], left & -left, true, values);
            }
            result.possible = true;
            result.forced = undisputed_blanks(painted, values);
        }
    }
    FOR_EACH_STICKER(sticker, result.forced) {
        result.cube.stickers[sticker] = (uint8_t)__builtin_ctz(values[sticker]);
    }
    if (!result.possible) {
        result.suspects = suspects_of(painted, parts);
    }
    return result;
}
