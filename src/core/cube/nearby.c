/* Branch and bound. It chooses a colour for each face, which says what pieces there are, and then a
 * piece for each place. The cost of a choice is the stickers that it repaints. */
#include "core/cube/nearby.h"

#include "core/cube/legality.h"

#include <string.h>

/* Places and pieces are numbered alike: the corners, and then the edges. */
enum { MOST_PLACES = CORNER_COUNT + EDGE_COUNT };

typedef struct {
    const cube_state *entered;
    nearby_visitor *visit;
    void *context;
    int place_count;
    uint8_t stickers[MOST_PLACES][CORNER_SIDES];

    cube_state cube;            /* as chosen so far */
    uint8_t values[FACE_COUNT]; /* the colour of each face */
    /* For a place and a cost, a bit for each piece that fits there, some way round, at that cost.
     */
    uint32_t fits[MOST_PLACES][CORNER_SIDES + 1];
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

/* False as soon as the colours of the faces prove too dear. */
static bool list_fits(nearby_search *search, int budget) {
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
    return budget >= 0;
}

/* A 2x2 has no centres, so the 24 ways to hold a scheme give the same cubes. This picks one. */
static bool is_first_hold(const uint8_t values[FACE_COUNT]) {
    const int front = values[FACE_F];
    return values[FACE_U] == 0 && front < values[FACE_R] && front < values[FACE_B] &&
           front < values[FACE_L];
}

static void choose_colours(nearby_search *search, cube_face face, unsigned used, int budget) {
    const bool has_centres = search->entered->size == 3;
    if (face == FACE_COUNT) {
        if ((has_centres || is_first_hold(search->values)) && list_fits(search, budget)) {
            choose_pieces(search, 0, 0, budget);
        }
        return;
    }
    const int centre = centre_sticker(face);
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
                            .place_count = cube->size == 3 ? MOST_PLACES : CORNER_COUNT,
                            .cube = *cube};
    for (int place = 0; place < search.place_count; place++) {
        for (int side = 0; side < sides_of(place); side++) {
            search.stickers[place][side] =
                (uint8_t)piece_sticker(cube->size, sides_of(place), index_in_family(place), side);
        }
    }
    choose_colours(&search, FACE_U, 0, most_changes);
}
