#include "core/cube/repair.h"

#include "core/cube/legality.h"
#include "core/cube/nearby.h"

#include <stdlib.h>
#include <string.h>

/* Rough odds of one given slip, such as that this sticker is painted blue. Those of two multiply.
 */
static const double ODDS[REPAIR_TWO_SLIPS] = {[REPAIR_WRONG_STICKER] = 1e-3,
                                              [REPAIR_STICKERS_EXCHANGED] = 5e-5,
                                              [REPAIR_FACE_TURNED] = 4e-3,
                                              [REPAIR_FACES_EXCHANGED] = 5e-4};

enum {
    FACTOR_IF_ALIKE = 4,
    FACTOR_IF_NEIGHBOURS = 4,
    FAR_FETCHED = 200, /* a repair that is so many times less likely than the best is not offered */
    MOST_CANDIDATES = 32,
    STICKERS_PER_STEP = 2, /* the most that one slip with stickers changes */
    FACE_STEP_COUNT = FACE_COUNT * 3 + FACE_COUNT * (FACE_COUNT - 1) / 2
};

typedef struct {
    cube_repair repair;
    double odds;
} candidate;

typedef struct {
    const cube_state *entered;
    int neighbours; /* that are alike on it */
    cube_scheme scheme;
    uint16_t corners[CORNER_COUNT][3];
    repair_step face_steps[FACE_STEP_COUNT];
    candidate found[MOST_CANDIDATES];
    int count;
} slip_search;

static void exchange_stickers(cube_state *cube, int a, int b) {
    const uint8_t value = cube->stickers[a];
    cube->stickers[a] = cube->stickers[b];
    cube->stickers[b] = value;
}

static void turn_face(cube_state *cube, int face, int turns) {
    cube_state turned = *cube;
    cube_apply(&turned, move_face(cube->size, (cube_face)face, turns));
    const size_t per_face = (size_t)cube->size * cube->size;
    const size_t first = (size_t)face * per_face;
    memcpy(&cube->stickers[first], &turned.stickers[first], per_face);
}

void repair_step_apply(cube_state *cube, repair_step step) {
    const int per_face = cube->size * cube->size;
    if (step.kind == REPAIR_WRONG_STICKER) {
        cube->stickers[step.at[0]] = (uint8_t)step.value;
    } else if (step.kind == REPAIR_STICKERS_EXCHANGED) {
        exchange_stickers(cube, step.at[0], step.at[1]);
    } else if (step.kind == REPAIR_FACE_TURNED) {
        turn_face(cube, step.at[0], step.value);
    } else {
        for (int i = 0; i < per_face; i++) {
            exchange_stickers(cube, step.at[0] * per_face + i, step.at[1] * per_face + i);
        }
    }
}

static cube_repair unchanged(const cube_state *cube, repair_kind kind) {
    return (cube_repair){
        .kind = kind, .cube = *cube, .exchange = {-1, -1}, .flip = -1, .twist = -1};
}

/* ---- How likely a repair is ---- */

static int colour_factor(cube_scheme scheme, int a, int b) {
    const unsigned pair = 1U << scheme.colour[a] | 1U << scheme.colour[b];
    const bool alike = pair == (1U << COLOUR_RED | 1U << COLOUR_ORANGE) ||
                       pair == (1U << COLOUR_WHITE | 1U << COLOUR_YELLOW) ||
                       pair == (1U << COLOUR_GREEN | 1U << COLOUR_BLUE);
    return alike ? FACTOR_IF_ALIKE : 1;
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

/* Any of five centres may be the one too many. On a cube that is partly solved, it is the one that
 * stands out, so each pair of neighbours that a repair makes alike raises its odds a little. */
static double neatness_factor(const slip_search *search, const cube_state *repaired) {
    double factor = 1;
    if (repaired->size > PIECES_MAX_SIZE) {
        const int gain = matching_neighbours(repaired) - search->neighbours;
        factor += abs(gain) / 4.0;
        factor = gain < 0 ? 1 / factor : factor;
    }
    return factor;
}

static double step_odds(cube_scheme scheme, const cube_state *cube, repair_step step) {
    const int a = step.at[0];
    const int b = step.at[1];
    if (step.kind == REPAIR_WRONG_STICKER) {
        return ODDS[step.kind] * colour_factor(scheme, cube->stickers[a], step.value);
    }
    if (step.kind == REPAIR_STICKERS_EXCHANGED) {
        const bool neighbours = sticker_face(cube->size, a) == sticker_face(cube->size, b) &&
                                (b - a == 1 || b - a == cube->size);
        return ODDS[step.kind] * colour_factor(scheme, cube->stickers[a], cube->stickers[b]) *
               (neighbours ? FACTOR_IF_NEIGHBOURS : 1);
    }
    return ODDS[step.kind];
}

static candidate with_step(const slip_search *search, const candidate *before, repair_step step) {
    candidate after = *before;
    after.odds *= step_odds(search->scheme, &before->repair.cube, step);
    after.repair.kind = after.repair.step_count == 0 ? step.kind : REPAIR_TWO_SLIPS;
    after.repair.steps[after.repair.step_count++] = step;
    repair_step_apply(&after.repair.cube, step);
    return after;
}

/* Slips that give the same cube add up, under the name of the fewest. When there is no more room,
 * the least likely candidate gives way. */
static void keep(slip_search *search, const candidate *legal) {
    const double odds = legal->odds * neatness_factor(search, &legal->repair.cube);
    candidate *weakest = &search->found[0];
    for (int i = 0; i < search->count; i++) {
        candidate *known = &search->found[i];
        if (cube_equal(&known->repair.cube, &legal->repair.cube)) {
            if (legal->repair.step_count < known->repair.step_count) {
                known->repair = legal->repair;
            }
            known->odds += odds;
            return;
        }
        weakest = known->odds < weakest->odds ? known : weakest;
    }
    if (search->count < MOST_CANDIDATES) {
        search->found[search->count++] = (candidate){legal->repair, odds};
    } else if (odds > weakest->odds) {
        *weakest = (candidate){legal->repair, odds};
    }
}

/* Its odds are 0 if there is none. */
static candidate *likeliest(slip_search *search) {
    candidate *best = &search->found[0];
    for (int i = 1; i < search->count; i++) {
        best = search->found[i].odds > best->odds ? &search->found[i] : best;
    }
    return best;
}

/* ---- Slips with stickers ---- */

/* Keeps each way in which the steps that are left make `goal`. The first sticker that differs is
 * either exchanged with a later one, or repainted. */
static void explain(slip_search *search, const candidate *so_far, const cube_state *goal) {
    const cube_state *cube = &so_far->repair.cube;
    const sticker_set wrong = cube_differences(cube, goal);
    if (sticker_set_is_empty(wrong)) {
        keep(search, so_far);
        return;
    }
    if (sticker_set_count(wrong) >
        STICKERS_PER_STEP * (REPAIR_MAX_STEPS - so_far->repair.step_count)) {
        return;
    }
    const int first = sticker_set_next(wrong, 0);
    const int wanted = goal->stickers[first];
    FOR_EACH_STICKER(other, wrong) {
        if (cube->stickers[other] == wanted) {
            const repair_step step = {REPAIR_STICKERS_EXCHANGED, {first, other}, 0};
            const candidate exchanged = with_step(search, so_far, step);
            explain(search, &exchanged, goal);
        }
    }
    const candidate repainted =
        with_step(search, so_far, (repair_step){REPAIR_WRONG_STICKER, {first}, wanted});
    explain(search, &repainted, goal);
}

typedef struct {
    slip_search *search;
    const candidate *start;
    int least_changes;
} sticker_search;

static void explain_nearby(void *context, const cube_state *legal) {
    const sticker_search *from = context;
    if (sticker_set_count(cube_differences(&from->start->repair.cube, legal)) >=
        from->least_changes) {
        explain(from->search, from->start, legal);
    }
}

/* There are two million pairs of exchanges, so it finds the legal cubes first and their slips
 * after. */
static void try_stickers(slip_search *search, const candidate *start, int least_changes,
                         int most_changes) {
    sticker_search from = {search, start, least_changes};
    nearby_visit(&start->repair.cube, most_changes, explain_nearby, &from);
}

/* ---- Slips with faces ---- */

static void list_face_steps(repair_step steps[FACE_STEP_COUNT]) {
    int count = 0;
    for (int i = 0; i < FACE_COUNT * 3; i++) {
        steps[count++] = (repair_step){REPAIR_FACE_TURNED, {i / 3}, 1 + i % 3};
    }
    for (int a = 0; a < FACE_COUNT; a++) {
        for (int b = a + 1; b < FACE_COUNT; b++) {
            steps[count++] = (repair_step){REPAIR_FACES_EXCHANGED, {a, b}, 0};
        }
    }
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

/* Whatever two steps do, two do it in the order of the list, so the other order is not tried. */
static void try_faces(slip_search *search, const candidate *start, int first_step) {
    for (int i = first_step; i < FACE_STEP_COUNT; i++) {
        const candidate tried = with_step(search, start, search->face_steps[i]);
        if (corners_may_fit(search, &tried.repair.cube) && cube_is_legal(&tried.repair.cube)) {
            keep(search, &tried);
        } else if (tried.repair.step_count < REPAIR_MAX_STEPS) {
            try_faces(search, &tried, i + 1);
        }
    }
}

/* ---- The offers ---- */

static void try_all(slip_search *search, fault_kind fault) {
    const candidate start = {unchanged(search->entered, REPAIR_TWO_SLIPS), 1};
    try_stickers(search, &start, 1, STICKERS_PER_STEP);
    try_faces(search, &start, 0);
    /* The rest is slower. It is far-fetched where one common slip will do, and for a cube that has
     * all its pieces, which two exchanges could twist or flip in dozens of ways. */
    if (likeliest(search)->odds >= ODDS[REPAIR_FACES_EXCHANGED] || fault >= FAULT_TWISTED) {
        return;
    }
    /* Only two exchanges change four stickers, and they leave the counts right. */
    try_stickers(search, &start, STICKERS_PER_STEP + 1,
                 REPAIR_MAX_STEPS * STICKERS_PER_STEP - (fault == FAULT_COLOUR_COUNT));
    for (int i = 0; i < FACE_STEP_COUNT; i++) {
        const candidate moved = with_step(search, &start, search->face_steps[i]);
        try_stickers(search, &moved, 1, STICKERS_PER_STEP);
    }
}

repair_list repair_slips(const cube_state *cube, cube_scheme scheme) {
    repair_list list = {.count = 0};
    const fault_kind fault = cube_check(cube, NULL).kind;
    if (fault == FAULT_NONE || fault == FAULT_BLANK) {
        return list;
    }
    slip_search search = {
        .entered = cube, .neighbours = matching_neighbours(cube), .scheme = scheme};
    for (int i = 0; i < CORNER_COUNT * 3; i++) {
        search.corners[i / 3][i % 3] =
            (uint16_t)piece_sticker(cube->size, CORNER_SIDES, i / 3, i % 3);
    }
    list_face_steps(search.face_steps);
    try_all(&search, fault);
    const double least_odds = likeliest(&search)->odds / FAR_FETCHED;
    while (list.count < REPAIR_MAX_OFFERS && likeliest(&search)->odds > least_odds) {
        candidate *best = likeliest(&search);
        best->repair.changed = cube_differences(cube, &best->repair.cube);
        best->odds = 0;
        list.offers[list.count++] = best->repair;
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
    cube_repair mended = unchanged(cube, REPAIR_REASSEMBLE);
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
    mended.changed = cube_differences(cube, &mended.cube);
    *repair = mended;
    return true;
}
