#include "core/cube/legality.h"

#include "core/cube/orbit_faults.h"

#include <string.h>

enum { NO_PIECE = 0xff };

/* Corners and edges obey the same rules, so the checks take either as a family. */
typedef struct {
    int count;
    int sides;
    fault_kind unknown, repeated, misoriented;
} piece_family;

static const piece_family corners = {CORNER_COUNT, CORNER_SIDES, FAULT_UNKNOWN_CORNER,
                                     FAULT_REPEATED_CORNER, FAULT_TWISTED};
static const piece_family edges = {EDGE_COUNT, EDGE_SIDES, FAULT_UNKNOWN_EDGE, FAULT_REPEATED_EDGE,
                                   FAULT_FLIPPED};

/* One family's places as they were read. */
typedef struct {
    const piece_family *family;
    int size;
    uint8_t piece[EDGE_COUNT]; /* or NO_PIECE */
    uint8_t orientation[EDGE_COUNT];
} family_reading;

static void identify(family_reading *reading, int place, const uint8_t *shown,
                     const uint8_t values[FACE_COUNT]) {
    const int sides = reading->family->sides;
    reading->piece[place] = NO_PIECE;
    for (int piece = 0; piece < reading->family->count; piece++) {
        const uint8_t *faces = piece_faces(sides, piece);
        for (int orientation = 0; orientation < sides; orientation++) {
            int side = 0;
            while (side < sides && shown[(side + orientation) % sides] == values[faces[side]]) {
                side++;
            }
            if (side == sides) {
                reading->piece[place] = (uint8_t)piece;
                reading->orientation[place] = (uint8_t)orientation;
                return;
            }
        }
    }
}

static family_reading read_family(const piece_family *family, const cube_state *cube,
                                  const uint8_t values[FACE_COUNT]) {
    family_reading reading = {.family = family, .size = cube->size};
    for (int place = 0; place < family->count; place++) {
        uint8_t shown[3] = {0};
        for (int side = 0; side < family->sides; side++) {
            shown[side] = cube->stickers[piece_sticker(cube->size, family->sides, place, side)];
        }
        identify(&reading, place, shown, values);
    }
    return reading;
}

static bool all_differ(const uint8_t values[FACE_COUNT]) {
    unsigned seen = 0;
    for (int face = 0; face < FACE_COUNT; face++) {
        seen |= values[face] < FACE_COUNT ? 1U << values[face] : 0;
    }
    return seen == (1U << FACE_COUNT) - 1;
}

/* How many different corners are real ones under this scheme. */
static int corners_that_fit(const cube_state *cube, const uint8_t values[FACE_COUNT]) {
    const family_reading reading = read_family(&corners, cube, values);
    int count = 0;
    for (int piece = 0; piece < CORNER_COUNT; piece++) {
        count += memchr(reading.piece, piece, CORNER_COUNT) != NULL;
    }
    return count;
}

/* Takes one corner as solved and tries the six ways to put the other colours opposite its own. */
static void fit_around(const cube_state *cube, cube_corner anchor, int *best_fit,
                       uint8_t best[FACE_COUNT]) {
    const uint8_t *faces = corner_faces[anchor];
    uint8_t values[FACE_COUNT] = {0};
    for (int side = 0; side < 3; side++) {
        values[faces[side]] =
            cube->stickers[piece_sticker(cube->size, CORNER_SIDES, (int)anchor, side)];
    }
    for (int guess = 0; guess < FACE_COUNT * FACE_COUNT * FACE_COUNT && *best_fit < CORNER_COUNT;
         guess++) {
        for (int side = 0, rest = guess; side < 3; side++, rest /= FACE_COUNT) {
            values[face_opposite((cube_face)faces[side])] = (uint8_t)(rest % FACE_COUNT);
        }
        const int fit = all_differ(values) ? corners_that_fit(cube, values) : 0;
        if (fit > *best_fit) {
            *best_fit = fit;
            memcpy(best, values, FACE_COUNT);
        }
    }
}

bool cube_face_values(const cube_state *cube, uint8_t values[FACE_COUNT]) {
    const bool has_centres = has_fixed_centres(cube->size);
    for (cube_face face = FACE_U; face < FACE_COUNT; face++) {
        values[face] =
            has_centres ? cube->stickers[middle_sticker(cube->size, face)] : (uint8_t)face;
    }
    /* The other anchors matter only when DBL itself may be the faulty corner. */
    for (int i = 0, fit = 0; !has_centres && i < CORNER_COUNT && fit < CORNER_COUNT; i++) {
        fit_around(cube, (cube_corner)((CORNER_DBL + i) % CORNER_COUNT), &fit, values);
    }
    return all_differ(values);
}

static void blame(cube_fault *fault, const family_reading *reading, int place) {
    const int sticker = piece_sticker(reading->size, reading->family->sides, place, 0);
    fault->suspects = sticker_set_union(fault->suspects, piece_stickers(reading->size, sticker));
    if (fault->at_count < 2) {
        fault->at[fault->at_count++] = sticker;
    }
}

static cube_fault find_unknown(const family_reading *reading) {
    cube_fault fault = {0};
    for (int place = 0; place < reading->family->count; place++) {
        if (reading->piece[place] == NO_PIECE) {
            fault.kind = reading->family->unknown;
            blame(&fault, reading, place);
            fault.at_count = 1;
        }
    }
    return fault;
}

static cube_fault find_repeated(const family_reading *reading) {
    cube_fault fault = {0};
    for (int place = 0; place < reading->family->count; place++) {
        for (int earlier = 0; earlier < place; earlier++) {
            if (reading->piece[place] != NO_PIECE &&
                reading->piece[place] == reading->piece[earlier]) {
                fault.kind = reading->family->repeated;
                blame(&fault, reading, earlier);
                blame(&fault, reading, place);
            }
        }
    }
    return fault;
}

/* Any piece could be the twisted, flipped or swapped one. Pieces are blamed only if the rest of
 * their family is solved, with just `expected` of them out of order. */
static void blame_if_only(cube_fault *fault, const family_reading *reading, int expected) {
    cube_fault located = *fault;
    int unsolved = 0;
    for (int place = 0; place < reading->family->count; place++) {
        if (reading->piece[place] != place || reading->orientation[place] != 0) {
            blame(&located, reading, place);
            unsolved++;
        }
    }
    if (unsolved == expected) {
        *fault = located;
    }
}

static cube_fault find_misoriented(const family_reading *reading) {
    int sum = 0;
    for (int place = 0; place < reading->family->count; place++) {
        sum += reading->orientation[place];
    }
    cube_fault fault = {.count = sum % reading->family->sides};
    if (fault.count != 0) {
        fault.kind = reading->family->misoriented;
        blame_if_only(&fault, reading, 1);
    }
    return fault;
}

static cube_fault find_swap(const family_reading readings[2]) {
    cube_fault fault = {0};
    if (permutation_is_odd(readings[0].piece, CORNER_COUNT) !=
        permutation_is_odd(readings[1].piece, EDGE_COUNT)) {
        fault.kind = FAULT_SWAPPED;
        blame_if_only(&fault, &readings[0], 2);
        blame_if_only(&fault, &readings[1], 2);
    }
    return fault;
}

/* The first fault that `find` sees in any family, with the suspects of them all. */
static cube_fault find_in(const family_reading *readings, int count,
                          cube_fault (*find)(const family_reading *)) {
    const cube_fault first = find(&readings[0]);
    return count == 1 ? first : fault_joined(first, find(&readings[1]));
}

static sticker_set stickers_showing(const cube_state *cube, int value) {
    sticker_set stickers = {0};
    for (int sticker = 0; sticker < sticker_count(cube->size); sticker++) {
        const int shown = cube->stickers[sticker];
        sticker_set_add_if(&stickers, sticker,
                           (shown < FACE_COUNT ? shown : STICKER_BLANK) == value);
    }
    return stickers;
}

/* The value that is too frequent, STICKER_BLANK before any other, or -1. */
static int miscounted_value(const cube_state *cube) {
    int counts[STICKER_BLANK + 1] = {0};
    for (int sticker = 0; sticker < sticker_count(cube->size); sticker++) {
        const int shown = cube->stickers[sticker];
        counts[shown < FACE_COUNT ? shown : STICKER_BLANK]++;
    }
    int most = 0;
    for (int value = 1; value < FACE_COUNT; value++) {
        most = counts[value] > counts[most] ? value : most;
    }
    if (counts[STICKER_BLANK] > 0) {
        return STICKER_BLANK;
    }
    return counts[most] > cube->size * cube->size ? most : -1;
}

static cube_fault find_twin_centres(int size, const uint8_t values[FACE_COUNT]) {
    for (cube_face face = FACE_U; face < FACE_COUNT; face++) {
        for (cube_face earlier = FACE_U; earlier < face; earlier++) {
            if (values[earlier] == values[face]) {
                const int a = middle_sticker(size, earlier);
                const int b = middle_sticker(size, face);
                return (cube_fault){.kind = FAULT_CENTRES,
                                    .suspects =
                                        sticker_set_union(sticker_set_of(a), sticker_set_of(b)),
                                    .at = {a, b},
                                    .at_count = 2,
                                    .value = values[face]};
            }
        }
    }
    return (cube_fault){0};
}

static cube_fault check_pieces(const cube_state *cube, cube_pieces *pieces) {
    uint8_t values[FACE_COUNT];
    if (!cube_face_values(cube, values)) {
        return find_twin_centres(cube->size, values);
    }
    const int families = has_fixed_centres(cube->size) ? 2 : 1;
    family_reading readings[2] = {read_family(&corners, cube, values), {.family = &edges}};
    if (families == 2) {
        readings[1] = read_family(&edges, cube, values);
    }
    cube_fault fault = fault_joined(find_in(readings, families, find_unknown),
                                    find_in(readings, families, find_repeated));
    if (cube->size > PIECES_MAX_SIZE) {
        fault = fault_joined(fault, orbits_fault(cube, values));
    }
    if (fault.kind == FAULT_NONE) {
        fault = find_in(readings, families, find_misoriented);
    }
    if (fault.kind == FAULT_NONE && families == 2) {
        fault = find_swap(readings);
    }
    if (fault.kind == FAULT_NONE && pieces != NULL) {
        *pieces = pieces_solved();
        memcpy(pieces->corner, readings[0].piece, CORNER_COUNT);
        memcpy(pieces->twist, readings[0].orientation, CORNER_COUNT);
        if (families == 2) {
            memcpy(pieces->edge, readings[1].piece, EDGE_COUNT);
            memcpy(pieces->flip, readings[1].orientation, EDGE_COUNT);
        }
    }
    return fault;
}

cube_fault cube_check(const cube_state *cube, cube_pieces *pieces) {
    const int value = miscounted_value(cube);
    if (value < 0) {
        return check_pieces(cube, pieces);
    }
    const sticker_set stickers = stickers_showing(cube, value);
    if (value == STICKER_BLANK) {
        return (cube_fault){.kind = FAULT_BLANK, .suspects = stickers};
    }
    /* The extra sticker is on a piece that it spoils, which narrows the suspects down. */
    const sticker_set spoilers =
        sticker_set_intersection(stickers, check_pieces(cube, NULL).suspects);
    return (cube_fault){.kind = FAULT_COLOUR_COUNT,
                        .suspects = sticker_set_is_empty(spoilers) ? stickers : spoilers,
                        .value = value,
                        .count = sticker_set_count(stickers)};
}

bool cube_is_legal(const cube_state *cube) {
    return miscounted_value(cube) < 0 && check_pieces(cube, NULL).kind == FAULT_NONE;
}

/* ---- From the colours on a real cube to a state and its scheme ---- */

/* Whether these colours lie on the faces as those of the Western scheme do, held some way. */
static bool is_western(cube_scheme held) {
    for (cube_face face = FACE_U; face < FACE_COUNT; face++) {
        if (held.colour[face_opposite(face)] != face_opposite((cube_face)held.colour[face])) {
            return false;
        }
    }
    const cube_face up = (cube_face)held.colour[FACE_U];
    const cube_vector right = face_frame_of((cube_face)held.colour[FACE_R]).normal;
    const cube_vector turned = vector_turned(right, face_axis(up), face_is_positive(up) ? 1 : -1);
    return face_towards(turned) == held.colour[FACE_F];
}

coloured_cube colouring_as_held(const cube_state *colours) {
    coloured_cube cube = {*colours, scheme_western()};
    cube_face_values(colours, cube.scheme.colour);
    for (int i = 0; i < sticker_count(colours->size); i++) {
        cube.state.stickers[i] =
            (uint8_t)scheme_face_of(cube.scheme, (cube_colour)colours->stickers[i]);
    }
    return cube;
}

coloured_cube colouring_of(const cube_state *colours) {
    const coloured_cube held = colouring_as_held(colours);
    return is_western(held.scheme) ? (coloured_cube){*colours, scheme_western()} : held;
}
