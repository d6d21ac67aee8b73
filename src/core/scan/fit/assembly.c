#include "core/scan/fit/assembly.h"

#include "core/scan/fit/assignment.h"

/* For each of a twist, a flip and a swap. It is within PLAUSIBLE_MARGIN, so that a legal cube is
 * not sure while a faulty one fits as well. */
static const float FAULT_COST = 5;

/* The effort of trying the pieces in one place, and of offering a cube. */
enum { PLACE_EFFORT = 120, OFFER_EFFORT = 1500 };

typedef struct {
    float cost[EDGE_COUNT][EDGE_COUNT][CORNER_SIDES]; /* by place, piece and orientation */
    assignment best;
    uint8_t piece[EDGE_COUNT], orientation[EDGE_COUNT];
} family_search;

typedef struct {
    const piece_places *places;
    const candidate *frame;
    family_search families[FAMILY_COUNT];
    cube_state rest; /* the pieces that are in no family */
    shortlist *list;
    int64_t effort;
} assembler;

piece_places places_of_size(int size) {
    piece_places places = {
        .size = size,
        .family_count = has_fixed_centres(size) ? FAMILY_COUNT : 1,
        .families = {{.count = CORNER_COUNT, .sides = CORNER_SIDES},
                     {.count = EDGE_COUNT, .sides = EDGE_SIDES}},
        .wings = inner_orbits(size, ORBIT_WINGS),
        .centres = inner_orbits(size, ORBIT_CENTRES),
    };
    for (int kind = 0; kind < places.family_count; kind++) {
        const int sides = places.families[kind].sides;
        for (int i = 0; i < places.families[kind].count * sides; i++) {
            const int sticker = piece_sticker(size, sides, i / sides, i % sides);
            places.families[kind].sticker[i / sides][i % sides] = (uint16_t)sticker;
            for (int turns = 0; turns < FACE_TURNS; turns++) {
                places.families[kind].seen[i / sides][i % sides][turns] =
                    (uint8_t)sticker_before_turns(size, sticker % (size * size), turns);
            }
        }
    }
    return places;
}

/* ---- The best piece for each place, whether or not that is legal ---- */

static void cost_place(const piece_places *places, const colour_costs *costs,
                       const candidate *frame, int kind, int place, family_search *family) {
    const int sides = places->families[kind].sides;
    const float *shown[2 * CORNER_SIDES]; /* twice over, so that an orientation is an offset */
    for (int side = 0; side < sides; side++) {
        const int face = piece_faces(sides, place)[side];
        shown[side] = shown[side + sides] =
            costs->of[frame->faces.source[face] * places->size * places->size +
                      places->families[kind].seen[place][side][frame->faces.turns[face]]];
    }
    for (int piece = 0; piece < places->families[kind].count; piece++) {
        const uint8_t *faces = piece_faces(sides, piece);
        for (int orientation = 0; orientation < sides; orientation++) {
            float cost = 0;
            for (int side = 0; side < sides; side++) {
                cost += shown[side + orientation][frame->scheme.colour[faces[side]]];
            }
            family->cost[place][piece][orientation] = cost;
        }
    }
}

static int cheapest_orientation(const float *costs, int sides) {
    int best = 0;
    for (int orientation = 1; orientation < sides; orientation++) {
        best = costs[orientation] < costs[best] ? orientation : best;
    }
    return best;
}

static float assign_family(const piece_places *places, const colour_costs *costs,
                           const candidate *frame, int kind, family_search *family) {
    const int sides = places->families[kind].sides;
    assignment_problem problem;
    problem.count = places->families[kind].count;
    for (int place = 0; place < problem.count; place++) {
        cost_place(places, costs, frame, kind, place, family);
        for (int piece = 0; piece < problem.count; piece++) {
            const float *each = family->cost[place][piece];
            problem.cost[place][piece] = each[cheapest_orientation(each, sides)];
        }
    }
    family->best = assignment_solve(&problem);
    return family->best.cost;
}

float assembly_centres_cost(const colour_costs *costs, const candidate *frame) {
    float cost = 0;
    for (int face = 0; face < FACE_COUNT && has_fixed_centres(costs->size); face++) {
        const int centre = middle_sticker(costs->size, (cube_face)frame->faces.source[face]);
        cost += costs->of[centre][frame->scheme.colour[face]];
    }
    return cost;
}

float assembly_bound(const piece_places *places, const colour_costs *costs, const candidate *frame,
                     float limit) {
    float bound = frame->prior + assembly_centres_cost(costs, frame);
    for (int kind = 0; kind < places->family_count && bound < limit; kind++) {
        family_search family;
        bound += assign_family(places, costs, frame, kind, &family);
    }
    cube_state unused;
    return bound < limit ? bound + inner_assign(&places->wings, costs, frame, &unused) : bound;
}

/* ---- Every assembly that is nearly as good ---- */

static int count_faults(const assembler *work) {
    int faults = 0;
    bool odd = false;
    for (int kind = 0; kind < work->places->family_count; kind++) {
        const int count = work->places->families[kind].count;
        int sum = 0;
        for (int place = 0; place < count; place++) {
            sum += work->families[kind].orientation[place];
        }
        faults += sum % work->places->families[kind].sides != 0;
        odd ^= permutation_is_odd(work->families[kind].piece, count);
    }
    /* An even cube's corners may be in any order. */
    return faults + (odd && work->places->family_count == FAMILY_COUNT);
}

static cube_state assembled_cube(const assembler *work) {
    const uint8_t *colour = work->frame->scheme.colour;
    cube_state cube = work->rest;
    for (int kind = 0; kind < work->places->family_count; kind++) {
        const family_search *family = &work->families[kind];
        const int sides = work->places->families[kind].sides;
        for (int place = 0; place < work->places->families[kind].count; place++) {
            const uint16_t *stickers = work->places->families[kind].sticker[place];
            for (int side = 0; side < sides; side++) {
                cube.stickers[stickers[(side + family->orientation[place]) % sides]] =
                    colour[piece_faces(sides, family->piece[place])[side]];
            }
        }
    }
    return cube;
}

static void offer(assembler *work, float cost) {
    const int faults = count_faults(work);
    if (cost + FAULT_COST * (float)faults < shortlist_limit(work->list)) {
        candidate guess = *work->frame;
        guess.cube = assembled_cube(work);
        guess.legal = faults == 0;
        guess.prior += FAULT_COST * (float)faults;
        guess.cost = cost + FAULT_COST * (float)faults;
        shortlist_offer(work->list, &guess);
        work->effort -= OFFER_EFFORT;
    }
}

/* Depth first. `cost` is the bound plus the reduced costs so far, so it can only rise. Each place
 * tries its best piece first, and the first cube found is the one that the bound came from. */
static void fill(assembler *work, int kind, int place, unsigned used, float cost) {
    if (kind == work->places->family_count) {
        offer(work, cost);
        return;
    }
    const int count = work->places->families[kind].count;
    const int sides = work->places->families[kind].sides;
    if (place == count) {
        fill(work, kind + 1, 0, 0, cost);
        return;
    }
    family_search *family = &work->families[kind];
    work->effort -= PLACE_EFFORT;
    for (int i = 0; i < count && (work->effort > 0 || work->list->count == 0); i++) {
        const int piece = (family->best.column[place] + i) % count;
        const float *each = family->cost[place][piece];
        const float price = family->best.row_price[place] + family->best.column_price[piece];
        const int first = cheapest_orientation(each, sides);
        for (int j = 0; j < sides && (used >> piece & 1) == 0; j++) {
            const int orientation = (first + j) % sides;
            const float total = cost + each[orientation] - price;
            if (total < shortlist_limit(work->list)) {
                family->piece[place] = (uint8_t)piece;
                family->orientation[place] = (uint8_t)orientation;
                fill(work, kind, place + 1, used | 1U << piece, total);
            }
        }
    }
}

void assembly_list(const piece_places *places, const colour_costs *costs, const candidate *frame,
                   shortlist *list, int64_t *effort) {
    assembler work = {.places = places, .frame = frame, .list = list, .effort = *effort};
    float bound = frame->prior + assembly_centres_cost(costs, frame);
    for (int kind = 0; kind < places->family_count; kind++) {
        bound += assign_family(places, costs, frame, kind, &work.families[kind]);
    }
    work.rest = cube_fresh(places->size);
    for (int sticker = 0; sticker < sticker_count(places->size); sticker++) {
        work.rest.stickers[sticker] = frame->scheme.colour[work.rest.stickers[sticker]];
    }
    bound += inner_assign(&places->wings, costs, frame, &work.rest);
    inner_assign(&places->centres, costs, frame, &work.rest);
    work.effort -= (int64_t)ORBIT_EFFORT * (places->wings.count + places->centres.count);
    fill(&work, 0, 0, 0, bound);
    *effort = work.effort;
}
