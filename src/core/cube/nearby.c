/* Branch and bound. It chooses a colour for each face, which says what pieces there are, and then a
 * piece for each place. The cost of a choice is the stickers that it repaints. A big cube's
 * wings and centres are mended before its corners and middle edges are chosen. */
#include "core/cube/nearby.h"

#include "core/cube/legality.h"
#include "core/cube/orbit_choices.h"

#include <string.h>

/* Places and pieces are numbered alike: the corners, and then the edges. */
enum { MOST_PLACES = CORNER_COUNT + EDGE_COUNT };

typedef struct {
    const cube_state *entered;
    nearby_visitor *visit;
    void *context;
    int place_count;
    uint16_t stickers[MOST_PLACES][CORNER_SIDES];
    cube_orbits orbits;

    cube_state cube;            /* as chosen so far */
    uint8_t values[FACE_COUNT]; /* the colour of each face */
    /* For a place and a cost, a bit for each piece that fits there, some way round, at that cost.
     */
    uint32_t fits[MOST_PLACES][CORNER_SIDES + 1];
    orbit_pieces others[MAX_ORBITS]; /* the orbits of wings and centres that lack a piece */
    int other_count;
} nearby_search;

static int sides_of(int place) {
    return place < CORNER_COUNT ? CORNER_SIDES : EDGE_SIDES;
}

/* The number that pieces.h gives it. */
static int index_in_family(int place) {
    return place < CORNER_COUNT ? place : place - CORNER_COUNT;
}

static uint8_t colour_on(const nearby_search *search, int piece, int orientation, int side) {
    const int sides = sides_of(piece);
    return search->values[piece_faces(sides, index_in_family(piece))[(side + orientation) % sides]];
}

static int cost_of(const nearby_search *search, int place, int piece, int orientation) {
    int cost = 0;
    for (int side = 0; side < sides_of(place); side++) {
        cost += search->entered->stickers[search->stickers[place][side]] !=
                colour_on(search, piece, orientation, side);
    }
    return cost;
}

/* Some piece of the place's kind must be free. */
static int least_cost(const nearby_search *search, int place, uint32_t used) {
    int cost = 0;
    while ((search->fits[place][cost] & ~used) == 0) {
        cost++;
    }
    return cost;
}

static void choose_pieces(nearby_search *search, int place, uint32_t used, int budget) {
    if (place == search->place_count) {
        if (cube_is_legal(&search->cube)) {
            search->visit(search->context, &search->cube);
        }
        return;
    }
    int spare = budget;
    for (int later = place + 1; later < search->place_count; later++) {
        spare -= least_cost(search, later, used);
    }
    uint32_t affordable = 0;
    for (int cost = 0; cost <= spare && cost <= CORNER_SIDES; cost++) {
        affordable |= search->fits[place][cost] & ~used;
    }
    for (; affordable != 0; affordable &= affordable - 1) {
        const int piece = __builtin_ctz(affordable);
        for (int orientation = 0; orientation < sides_of(place); orientation++) {
            const int cost = cost_of(search, place, piece, orientation);
            if (cost > spare) {
                continue;
            }
            for (int side = 0; side < sides_of(place); side++) {
                search->cube.stickers[search->stickers[place][side]] =
                    colour_on(search, piece, orientation, side);
            }
            choose_pieces(search, place + 1, used | 1U << piece, budget - cost);
        }
    }
}

/* Returns the budget that is to spare, or less than 0 as soon as the colours prove too dear. */
static int list_fits(nearby_search *search, int budget) {
    memset(search->fits, 0, sizeof search->fits);
    for (int place = 0; place < search->place_count && budget >= 0; place++) {
        const int first = place < CORNER_COUNT ? 0 : CORNER_COUNT;
        const int end = place < CORNER_COUNT ? CORNER_COUNT : MOST_PLACES;
        for (int piece = first; piece < end; piece++) {
            for (int orientation = 0; orientation < sides_of(place); orientation++) {
                search->fits[place][cost_of(search, place, piece, orientation)] |= 1U << piece;
            }
        }
        budget -= least_cost(search, place, 0);
    }
    return budget;
}

/* ---- Wings and centres ---- */

/* As list_fits. Each missing piece costs at least a sticker. */
static int list_others(nearby_search *search, int budget) {
    search->other_count = 0;
    for (int i = 0; i < search->orbits.count && budget >= 0; i++) {
        const cube_orbit *orbit = &search->orbits.of[i];
        if (orbit->kind == ORBIT_WINGS || orbit->kind == ORBIT_CENTRES) {
            const orbit_pieces pieces = orbit_pieces_of(orbit, search->values);
            const uint32_t missing = orbit_shortage_of(&pieces, search->entered).missing;
            search->others[search->other_count] = pieces;
            search->other_count += missing != 0;
            budget -= __builtin_popcount(missing);
        }
    }
    return budget;
}

/* Puts a missing piece in each slot that may make room for one. `spare` is what is left of `budget`
 * once all is mended at the least cost. Slots in `kept` stay, as changing them has been tried. */
static void mend_others(nearby_search *search, int index, uint32_t kept, int budget, int spare) {
    if (index == search->other_count) {
        choose_pieces(search, 0, 0, budget);
        return;
    }
    const orbit_pieces *pieces = &search->others[index];
    const orbit_shortage shortage = orbit_shortage_of(pieces, &search->cube);
    if (shortage.missing == 0) {
        mend_others(search, index + 1, 0, budget, spare);
    }
    for (uint32_t slots = shortage.crowded & ~kept; slots != 0; slots &= slots - 1) {
        const int slot = __builtin_ctz(slots);
        uint8_t *own = &search->cube.stickers[pieces->orbit->stickers[slot]];
        uint8_t *other = &search->cube.stickers[pieces->orbit->partners[slot]];
        const uint8_t shown[2] = {*own, *other};
        kept |= 1U << slot;
        for (uint32_t left = shortage.missing; left != 0; left &= left - 1) {
            const uint8_t *colours = pieces->colours[__builtin_ctz(left)];
            const int cost = (colours[0] != shown[0]) + (own != other && colours[1] != shown[1]);
            /* Centres of one colour are alike, so the first stands for them all. */
            if (cost <= spare + 1 && (own != other || *own != colours[0])) {
                *own = colours[0];
                *other = colours[1];
                mend_others(search, index, kept, budget - cost, spare + 1 - cost);
            }
        }
        *own = shown[0];
        *other = shown[1];
    }
}

/* ---- Schemes ---- */

/* An even cube has no fixed centres, so the 24 ways to hold a scheme give the same cubes. This
 * picks one. */
static bool is_first_hold(const uint8_t values[FACE_COUNT]) {
    const int front = values[FACE_F];
    return values[FACE_U] == 0 && front < values[FACE_R] && front < values[FACE_B] &&
           front < values[FACE_L];
}

static void choose_colours(nearby_search *search, cube_face face, unsigned used, int budget) {
    const bool has_centres = has_fixed_centres(search->entered->size);
    if (face == FACE_COUNT) {
        const int spare = has_centres || is_first_hold(search->values)
                              ? list_others(search, list_fits(search, budget))
                              : -1;
        if (spare >= 0) {
            mend_others(search, 0, 0, budget, spare);
        }
        return;
    }
    const int centre = middle_sticker(search->entered->size, face);
    for (int value = 0; value < FACE_COUNT; value++) {
        const int cost = has_centres && search->entered->stickers[centre] != value;
        if ((used & 1U << value) == 0 && cost <= budget) {
            search->values[face] = (uint8_t)value;
            if (has_centres) {
                search->cube.stickers[centre] = (uint8_t)value;
            }
            choose_colours(search, (cube_face)(face + 1), used | 1U << value, budget - cost);
        }
    }
}

void nearby_visit(const cube_state *cube, int most_changes, nearby_visitor *visit, void *context) {
    nearby_search search = {.entered = cube,
                            .visit = visit,
                            .context = context,
                            .place_count =
                                has_fixed_centres(cube->size) ? MOST_PLACES : CORNER_COUNT,
                            .cube = *cube};
    for (int place = 0; place < search.place_count; place++) {
        for (int side = 0; side < sides_of(place); side++) {
            search.stickers[place][side] =
                (uint16_t)piece_sticker(cube->size, sides_of(place), index_in_family(place), side);
        }
    }
    if (cube->size >= BIG_CUBE_SIZE) {
        search.orbits = orbits_of_size(cube->size);
    }
    choose_colours(&search, FACE_U, 0, most_changes);
}
