#include "core/cube/repair.h"

#include "core/cube/legality.h"

#include <string.h>

/* How likely each single slip is, against the others. Only the proportions matter. */
enum {
    ODDS_FACE_TURNED = 4000,
    ODDS_WRONG_STICKER = 1000,
    ODDS_FACES_EXCHANGED = 500,
    ODDS_TWO_FACES_TURNED = 100,
    ODDS_EXCHANGED = 50,
    ODDS_TWO_WRONG = 1,
    FACTOR_IF_ALIKE = 4,
    FACTOR_IF_NEIGHBOURS = 4,
    MOST_CANDIDATES = 32
};

typedef struct {
    const cube_state *entered;
    cube_scheme scheme;
    int surplus[FACE_COUNT]; /* how many stickers too many each value has */
    uint8_t corners[CORNER_COUNT][3];
    cube_repair found[MOST_CANDIDATES];
    int odds[MOST_CANDIDATES];
    int count;
} slip_search;

static sticker_set differences(const cube_state *a, const cube_state *b) {
    sticker_set changed = {0};
    for (int sticker = 0; sticker < sticker_count(a->size); sticker++) {
        sticker_set_add_if(&changed, sticker, a->stickers[sticker] != b->stickers[sticker]);
    }
    return changed;
}

/* In any scheme, no two colours follow each other clockwise twice on the corners. That rejects
 * nearly every wrong guess, far sooner than the full check. */
static bool corners_may_fit(const slip_search *search, const cube_state *cube) {
    uint64_t seen = 0;
    for (int corner = 0; corner < CORNER_COUNT; corner++) {
        for (int side = 0; side < 3; side++) {
            const int from = cube->stickers[search->corners[corner][side]];
            const int to = cube->stickers[search->corners[corner][(side + 1) % 3]];
            const uint64_t pair = (uint64_t)1 << (from * FACE_COUNT + to);
            if (from == to || (seen & pair) != 0) {
                return false;
            }
            seen |= pair;
        }
    }
    return true;
}

/* Slips that give the same cube add up, under the name of the first. */
static void consider(slip_search *search, const cube_repair *repair, int odds) {
    if (!corners_may_fit(search, &repair->cube) || !cube_is_legal(&repair->cube)) {
        return;
    }
    int at = 0;
    while (at < search->count && !cube_equal(&search->found[at].cube, &repair->cube)) {
        at++;
    }
    if (at == search->count && at < MOST_CANDIDATES) {
        search->found[search->count++] = *repair;
        search->found[at].changed = differences(search->entered, &repair->cube);
    }
    if (at < MOST_CANDIDATES) {
        search->odds[at] += odds;
    }
}

static cube_repair unchanged(const cube_state *cube, repair_kind kind, int first, int second) {
    return (cube_repair){.kind = kind,
                         .cube = *cube,
                         .at = {first, second},
                         .exchange = {-1, -1},
                         .flip = -1,
                         .twist = -1};
}

static int colour_factor(const slip_search *search, int a, int b) {
    const unsigned pair = 1U << search->scheme.colour[a] | 1U << search->scheme.colour[b];
    const bool alike = pair == (1U << COLOUR_RED | 1U << COLOUR_ORANGE) ||
                       pair == (1U << COLOUR_WHITE | 1U << COLOUR_YELLOW) ||
                       pair == (1U << COLOUR_GREEN | 1U << COLOUR_BLUE);
    return alike ? FACTOR_IF_ALIKE : 1;
}

static void turn_face(cube_state *cube, int face, int turns) {
    cube_state turned = *cube;
    cube_apply(&turned, move_face(cube->size, (cube_face)face, turns));
    const size_t per_face = (size_t)cube->size * cube->size;
    const size_t first = (size_t)face * per_face;
    memcpy(&cube->stickers[first], &turned.stickers[first], per_face);
}

static void try_turned_faces(slip_search *search) {
    for (int i = 0; i < FACE_COUNT * 3; i++) {
        cube_repair one = unchanged(search->entered, REPAIR_FACE_TURNED, i / 3, -1);
        one.turns[0] = 1 + i % 3;
        turn_face(&one.cube, one.at[0], one.turns[0]);
        consider(search, &one, ODDS_FACE_TURNED);
    }
}

static void try_pairs_of_faces(slip_search *search, int a, int b) {
    const cube_state *cube = search->entered;
    const int per_face = cube->size * cube->size;
    cube_repair repair = unchanged(cube, REPAIR_FACES_EXCHANGED, a, b);
    for (int i = 0; i < per_face; i++) {
        repair.cube.stickers[a * per_face + i] = cube->stickers[b * per_face + i];
        repair.cube.stickers[b * per_face + i] = cube->stickers[a * per_face + i];
    }
    consider(search, &repair, ODDS_FACES_EXCHANGED);
    for (int i = 0; i < 3 * 3; i++) {
        repair = unchanged(cube, REPAIR_TWO_FACES_TURNED, a, b);
        repair.turns[0] = 1 + i / 3;
        repair.turns[1] = 1 + i % 3;
        turn_face(&repair.cube, a, repair.turns[0]);
        turn_face(&repair.cube, b, repair.turns[1]);
        consider(search, &repair, ODDS_TWO_FACES_TURNED);
    }
}

/* Whether every colour would be there equally often with these stickers repainted. */
static bool counts_balance(const slip_search *search, const int *stickers, const int *values,
                           int count) {
    int surplus[FACE_COUNT];
    memcpy(surplus, search->surplus, sizeof surplus);
    for (int i = 0; i < count; i++) {
        surplus[search->entered->stickers[stickers[i]]]--;
        surplus[values[i]]++;
    }
    return memcmp(surplus, (int[FACE_COUNT]){0}, sizeof surplus) == 0;
}

static void try_one_sticker(slip_search *search, int sticker) {
    const int shown = search->entered->stickers[sticker];
    for (int value = 0; value < FACE_COUNT; value++) {
        if (value != shown && counts_balance(search, &sticker, &value, 1)) {
            cube_repair repair = unchanged(search->entered, REPAIR_WRONG_STICKER, sticker, -1);
            repair.cube.stickers[sticker] = (uint8_t)value;
            consider(search, &repair, ODDS_WRONG_STICKER * colour_factor(search, shown, value));
        }
    }
}

static void try_two_stickers(slip_search *search, int a, int b) {
    const cube_state *cube = search->entered;
    const int shown[2] = {cube->stickers[a], cube->stickers[b]};
    const bool neighbours = sticker_face(cube->size, a) == sticker_face(cube->size, b) &&
                            (b - a == 1 || b - a == cube->size);
    for (int i = 0; i < FACE_COUNT * FACE_COUNT; i++) {
        const int values[2] = {i / FACE_COUNT, i % FACE_COUNT};
        if (values[0] == shown[0] || values[1] == shown[1] ||
            !counts_balance(search, (int[]){a, b}, values, 2)) {
            continue;
        }
        const bool exchanged = values[0] == shown[1] && values[1] == shown[0];
        cube_repair repair = unchanged(
            cube, exchanged ? REPAIR_STICKERS_EXCHANGED : REPAIR_TWO_WRONG_STICKERS, a, b);
        repair.cube.stickers[a] = (uint8_t)values[0];
        repair.cube.stickers[b] = (uint8_t)values[1];
        const int odds = exchanged ? ODDS_EXCHANGED * (neighbours ? FACTOR_IF_NEIGHBOURS : 1)
                                   : ODDS_TWO_WRONG * colour_factor(search, shown[1], values[1]);
        consider(search, &repair, odds * colour_factor(search, shown[0], values[0]));
    }
}

static void try_all(slip_search *search) {
    const int stickers = sticker_count(search->entered->size);
    for (int sticker = 0; sticker < stickers; sticker++) {
        try_one_sticker(search, sticker);
    }
    /* Two wrong stickers are far-fetched where one will do. */
    if (search->count > 0) {
        return;
    }
    try_turned_faces(search);
    for (int a = 0; a < stickers; a++) {
        for (int b = a + 1; b < stickers; b++) {
            try_two_stickers(search, a, b);
        }
    }
    for (int a = 0; a < FACE_COUNT; a++) {
        for (int b = a + 1; b < FACE_COUNT; b++) {
            try_pairs_of_faces(search, a, b);
        }
    }
}

repair_list repair_slips(const cube_state *cube, cube_scheme scheme) {
    repair_list list = {.count = 0};
    const fault_kind fault = cube_check(cube, NULL).kind;
    if (fault == FAULT_NONE || fault == FAULT_BLANK) {
        return list;
    }
    slip_search search = {.entered = cube, .scheme = scheme};
    for (int sticker = 0; sticker < sticker_count(cube->size); sticker++) {
        search.surplus[cube->stickers[sticker]]++;
        search.surplus[sticker_face(cube->size, sticker)]--;
    }
    for (int i = 0; i < CORNER_COUNT * 3; i++) {
        search.corners[i / 3][i % 3] =
            (uint8_t)piece_sticker(cube->size, CORNER_SIDES, i / 3, i % 3);
    }
    try_all(&search);
    while (list.count < search.count && list.count < REPAIR_MAX_OFFERS) {
        int best = 0;
        for (int i = 1; i < search.count; i++) {
            best = search.odds[i] > search.odds[best] ? i : best;
        }
        list.offers[list.count++] = search.found[best];
        search.odds[best] = 0;
    }
    return list;
}

/* ---- Cubes that were put together wrongly ---- */

/* Hands each sticker's value on to the next, and the last one's to the first. */
static void cycle(cube_state *cube, const int *stickers, int count) {
    const cube_state before = *cube;
    for (int i = 0; i < count; i++) {
        cube->stickers[stickers[(i + 1) % count]] = before.stickers[stickers[i]];
    }
}

/* How many neighbours on a face are alike. It tells how near to solved a cube looks, and needs no
 * centres and no scheme. */
static int matching_neighbours(const cube_state *cube) {
    const int size = cube->size;
    int alike = 0;
    for (int i = 0; i < sticker_count(size); i++) {
        alike += i % size > 0 && cube->stickers[i] == cube->stickers[i - 1];
        alike += i / size % size > 0 && cube->stickers[i] == cube->stickers[i - size];
    }
    return alike;
}

/* Corners have 24 stickers, and so have edges. `way` picks one of them, whose piece is twisted or
 * flipped. For a swap it picks two, first among the edges and then among the corners. */
static cube_repair moved_pieces(cube_repair repair, fault_kind fault, int way) {
    const int size = repair.cube.size;
    const bool corners = fault == FAULT_TWISTED || way >= 24 * 24;
    const int sides = corners ? CORNER_SIDES : EDGE_SIDES;
    const int a = way % 24;
    const int b = way / 24 % 24;
    int at[2][3] = {{0}};
    for (int i = 0; i < 2 * sides; i++) {
        const int from = i < sides ? a : b;
        at[i / sides][i % sides] = piece_sticker(size, sides, from / sides, (from + i) % sides);
    }
    if (fault == FAULT_SWAPPED) {
        for (int side = 0; side < sides && a % sides == 0 && a / sides < b / sides; side++) {
            cycle(&repair.cube, (int[]){at[0][side], at[1][side]}, 2);
        }
        repair.exchange[0] = at[0][0];
        repair.exchange[1] = at[1][0];
    } else if (corners) {
        repair.twist = at[0][0];
        repair.twist_clockwise = a % 3 == 0;
        cycle(&repair.cube, (int[]){at[0][0], at[0][1 + (a % 3 != 0)], at[0][2 - (a % 3 != 0)]}, 3);
    } else {
        repair.flip = at[0][0];
        cycle(&repair.cube, at[0], 2);
    }
    return repair;
}

bool repair_reassemble(const cube_state *cube, cube_repair *repair) {
    fault_kind fault = cube_check(cube, NULL).kind;
    if (fault < FAULT_TWISTED) {
        return false;
    }
    /* cube_check finds a twist, then a flip, then a swap. Mending one does not change the rest. */
    cube_repair mended = unchanged(cube, REPAIR_REASSEMBLE, -1, -1);
    for (; fault != FAULT_NONE; fault = cube_check(&mended.cube, NULL).kind) {
        const cube_repair start = mended;
        int most_matching = -1;
        for (int way = 0; way < (fault == FAULT_SWAPPED ? 24 * 24 * 2 : 24); way++) {
            const cube_repair tried = moved_pieces(start, fault, way);
            if (matching_neighbours(&tried.cube) > most_matching &&
                !cube_equal(&tried.cube, &start.cube) &&
                cube_check(&tried.cube, NULL).kind != fault) {
                most_matching = matching_neighbours(&tried.cube);
                mended = tried;
            }
        }
    }
    mended.changed = differences(cube, &mended.cube);
    *repair = mended;
    return true;
}
