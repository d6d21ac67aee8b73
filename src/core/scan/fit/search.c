/* Branch and bound. The first face seen stays on top, which leaves 120 orders and 4^5 turns of the
 * others. Each piece that the faces so far complete costs at least as much as the best piece of the
 * scheme would there, and that rules out nearly all before any piece is assigned. */
#include "core/scan/fit/search.h"

#include "core/scan/fit/assembly.h"
#include "core/scan/fit/schemes.h"
#include "core/scan/grid/vector.h"

#include <stdlib.h>
#include <string.h>

/* Wider than PLAUSIBLE_MARGIN, because a cube may gain when the lighting is fitted to it. */
static const float SEARCH_MARGIN = 11;

/* Until a good cube is found nothing can be ruled out. So the search is first tried under a low
 * ceiling, which is raised if that was too low. */
static const float FIRST_CEILING = 16;
static const float CEILING_GROWTH = 1.6F;

static const arrangement AS_THEY_CAME = {.source = {0, 1, 2, 3, 4, 5}};

enum { JOINT_EFFORT = 5, LEAST_EFFORT = 35, BOUND_EFFORT = 1500, SCHEME_EFFORT = 30000 };

/* A big cube's faces can fit together in more ways than a list holds. This keeps the way that they
 * came in at its head. */
static const float REARRANGING_COST = 0.5F;

/* A slot is one of the four corners, or edges, of a face that was seen. They are numbered
 * clockwise, so that turning the face is subtracting. */
enum { SLOTS = FACE_COUNT * FACE_TURNS, NO_SLOT = SLOTS };
static const float UNKNOWN = -1;

/* A corner or a whole edge of the cube, by its faces and their slots there. */
typedef struct {
    int sides;
    uint8_t face[CORNER_SIDES], slot[CORNER_SIDES];
} joint;

enum { MOST_JOINTS = 2 * FACE_TURNS };

typedef struct {
    bool in_order;
    const colour_costs *exact;
    colour_costs costs; /* with the turns merged */
    int distinct_turns[FACE_COUNT];

    scheme_choice schemes[SCHEME_COUNT];
    piece_places places;
    joint joints[FACE_COUNT][MOST_JOINTS]; /* under the last of their faces */
    int joint_count[FACE_COUNT];
    uint16_t slot_stickers[SLOTS][CUBE_MAX_SIZE - 1]; /* the corner, and the edge that follows it */
    float least[SLOTS][SLOTS][SLOTS + 1]; /* for the scheme in hand, worked out when first needed */

    candidate frame;
    shortlist *list;
    float floor, limit; /* of the bounds that this pass is for */
    int64_t effort;
} cube_search;

/* ---- Faces that look the same when turned ---- */

static bool looks_same_turned(const colour_costs *costs, int face, int turns) {
    const int area = costs->size * costs->size;
    for (int i = 0; i < area; i++) {
        if (cheapest_colour(costs, face * area + i) !=
            cheapest_colour(costs, face * area + sticker_before_turns(costs->size, i, turns))) {
            return false;
        }
    }
    return true;
}

/* A solved cube would be found 4^5 times over. So such turns are searched as one, in which each
 * sticker costs the least that it does in any of them. */
static void merge_turns(cube_search *search, int face) {
    const colour_costs *exact = search->exact;
    const int area = exact->size * exact->size;
    int step = 1;
    while (step < FACE_TURNS && !looks_same_turned(exact, face, step)) {
        step *= 2;
    }
    search->distinct_turns[face] = step;
    for (int turns = step; turns < FACE_TURNS; turns += step) {
        for (int i = 0; i < area; i++) {
            float *merged = search->costs.of[face * area + i];
            const float *other =
                exact->of[face * area + sticker_before_turns(exact->size, i, turns)];
            for (int colour = 0; colour < COLOUR_COUNT; colour++) {
                merged[colour] = fminf(merged[colour], other[colour]);
            }
        }
    }
}

static float face_cost(const colour_costs *costs, const candidate *guess, int face) {
    const int area = costs->size * costs->size;
    float cost = 0;
    for (int i = face * area; i < (face + 1) * area; i++) {
        cost += costs->of[arrangement_seen(&guess->faces, costs->size, i)][guess->cube.stickers[i]];
    }
    return cost;
}

static void choose_merged_turns(const cube_search *search, candidate *guess) {
    for (int face = 1; face < FACE_COUNT; face++) {
        const int step = search->distinct_turns[guess->faces.source[face]];
        candidate turned = *guess;
        for (int turns = guess->faces.turns[face] + step; turns < FACE_TURNS; turns += step) {
            turned.faces.turns[face] = (uint8_t)turns;
            if (face_cost(search->exact, &turned, face) < face_cost(search->exact, guess, face)) {
                guess->faces = turned.faces;
            }
        }
    }
}

/* ---- The least that a place can cost ---- */

static int slot_sticker(int size, int slot, int along) {
    return slot / FACE_TURNS * size * size +
           sticker_before_turns(size, along, (FACE_TURNS - slot % FACE_TURNS) % FACE_TURNS);
}

static void add_joint(cube_search *search, int sides, const uint8_t *faces) {
    joint place = {.sides = sides};
    int last = 0;
    for (int side = 0; side < sides; side++) {
        const int face = faces[side];
        const int sticker = sticker_between(3, faces, sides, side); /* a 3x3 has one in each slot */
        place.face[side] = (uint8_t)face;
        while (slot_sticker(3, face * FACE_TURNS + place.slot[side], sides == EDGE_SIDES) !=
               sticker) {
            place.slot[side]++;
        }
        last = face > last ? face : last;
    }
    search->joints[last][search->joint_count[last]++] = place;
}

static float least_corner_cost(cube_scheme scheme, const float *a, const float *b, const float *c) {
    float least = INFINITY;
    for (int piece = 0; piece < CORNER_COUNT; piece++) {
        const int x = scheme.colour[corner_faces[piece][0]];
        const int y = scheme.colour[corner_faces[piece][1]];
        const int z = scheme.colour[corner_faces[piece][2]];
        least = lesser(least,
                       lesser(a[x] + b[y] + c[z], lesser(a[y] + b[z] + c[x], a[z] + b[x] + c[y])));
    }
    return least;
}

static float least_edge_cost(cube_scheme scheme, const float *a, const float *b) {
    float least = INFINITY;
    for (int piece = 0; piece < EDGE_COUNT; piece++) {
        const int x = scheme.colour[edge_faces[piece][0]];
        const int y = scheme.colour[edge_faces[piece][1]];
        least = lesser(least, lesser(a[x] + b[y], a[y] + b[x]));
    }
    return least;
}

static int slot_at(const arrangement *faces, const joint *place, int side) {
    const int face = place->face[side];
    return faces->source[face] * FACE_TURNS +
           (int)((unsigned)(place->slot[side] - faces->turns[face]) % FACE_TURNS);
}

static const float *slot_costs(const cube_search *search, int slot, int along) {
    return search->costs.of[search->slot_stickers[slot][along]];
}

/* It is the same whichever sticker is counted first. An edge's third slot is NO_SLOT. */
static void remember_least(cube_search *search, int a, int b, int c) {
    const cube_scheme scheme = search->frame.scheme;
    if (c == NO_SLOT) {
        /* The two faces go round their shared edge in opposite directions. */
        const int last = search->places.size - 1;
        float sum = 0;
        for (int along = 1; along < last; along++) {
            sum += least_edge_cost(scheme, slot_costs(search, a, along),
                                   slot_costs(search, b, last - along));
        }
        search->least[a][b][c] = search->least[b][a][c] = sum;
    } else {
        search->least[a][b][c] = search->least[b][c][a] = search->least[c][a][b] =
            least_corner_cost(scheme, slot_costs(search, a, 0), slot_costs(search, b, 0),
                              slot_costs(search, c, 0));
    }
    search->effort -= LEAST_EFFORT;
}

static float least_completed_by(cube_search *search, int face) {
    const arrangement *faces = &search->frame.faces;
    float cost = 0;
    for (int i = 0; i < search->joint_count[face]; i++) {
        const joint *place = &search->joints[face][i];
        const int a = slot_at(faces, place, 0);
        const int b = slot_at(faces, place, 1);
        const int c = place->sides == EDGE_SIDES ? NO_SLOT : slot_at(faces, place, 2);
        if (search->least[a][b][c] == UNKNOWN) {
            remember_least(search, a, b, c);
        }
        cost += search->least[a][b][c];
    }
    search->effort -= (int64_t)JOINT_EFFORT * search->joint_count[face];
    return cost;
}

static void forget_least(cube_search *search) {
    for (int a = 0; a < SLOTS; a++) {
        for (int b = 0; b < SLOTS; b++) {
            for (int c = 0; c <= NO_SLOT; c++) {
                search->least[a][b][c] = UNKNOWN;
            }
        }
    }
}

/* ---- The search ---- */

static void assemble(cube_search *search, float bound) {
    const piece_places *places = &search->places;
    candidate *frame = &search->frame;
    const float prior = frame->prior;
    frame->in_order = memcmp(&frame->faces, &AS_THEY_CAME, sizeof AS_THEY_CAME) == 0;
    frame->prior += !frame->in_order && places->size >= BIG_CUBE_SIZE ? REARRANGING_COST : 0;
    search->effort -=
        (int64_t)BOUND_EFFORT * places->family_count + (int64_t)ORBIT_EFFORT * places->wings.count;
    bound = fmaxf(bound, assembly_bound(places, &search->costs, frame, search->limit));
    if (bound >= search->floor && bound < search->limit) {
        assembly_list(places, &search->costs, frame, search->list, &search->effort);
        search->limit = fminf(search->limit, shortlist_limit(search->list));
    }
    frame->prior = prior;
}

static void turn_faces(cube_search *search, int face, float bound) {
    if (face == FACE_COUNT) {
        assemble(search, bound);
        return;
    }
    arrangement *faces = &search->frame.faces;
    const int distinct = search->distinct_turns[faces->source[face]];
    for (int turns = 0; turns < distinct && search->effort > 0; turns++) {
        faces->turns[face] = (uint8_t)turns;
        const float total = bound + least_completed_by(search, face);
        if (total < search->limit) {
            turn_faces(search, face + 1, total);
        }
    }
}

static void order_faces(cube_search *search) {
    candidate *frame = &search->frame;
    frame->faces = AS_THEY_CAME;
    if (search->in_order) {
        assemble(search, 0);
        return;
    }
    do {
        const float bound = frame->prior + assembly_centres_cost(&search->costs, frame);
        if (bound < search->limit) {
            turn_faces(search, 1, bound);
        }
    } while (next_face_order(frame->faces.source) && frame->faces.source[0] == 0);
}

static void try_scheme(cube_search *search, const scheme_choice *scheme) {
    const bool has_centres = has_fixed_centres(search->places.size);
    forget_least(search);
    search->effort -= SCHEME_EFFORT;
    search->frame.prior = scheme->cost;
    for (int way = 0; way < (has_centres ? ORIENTATION_COUNT : 1); way++) {
        search->frame.scheme = scheme->held[way];
        order_faces(search);
    }
}

static void prepare(cube_search *search) {
    for (int face = 1; face < FACE_COUNT; face++) {
        search->distinct_turns[face] = FACE_TURNS;
        if (!search->in_order) {
            merge_turns(search, face);
        }
    }
    const int size = search->places.size;
    for (int slot = 0; slot < SLOTS; slot++) {
        for (int along = 0; along < size - 1; along++) {
            search->slot_stickers[slot][along] = (uint16_t)slot_sticker(size, slot, along);
        }
    }
    for (int place = 0; place < CORNER_COUNT; place++) {
        add_joint(search, CORNER_SIDES, corner_faces[place]);
    }
    for (int place = 0; size > 2 && place < EDGE_COUNT; place++) {
        add_joint(search, EDGE_SIDES, edge_faces[place]);
    }
    list_schemes(search->schemes);
}

static void raise_ceilings(cube_search *search) {
    float ceiling = FIRST_CEILING;
    while (search->effort > 0 && search->floor < shortlist_limit(search->list)) {
        search->limit = fminf(ceiling, shortlist_limit(search->list));
        for (int i = 0; i < SCHEME_COUNT && search->effort > 0; i++) {
            try_scheme(search, &search->schemes[i]);
        }
        search->floor = ceiling;
        ceiling *= CEILING_GROWTH;
    }
}

search_result search_cubes(const colour_costs *costs, bool in_order, shortlist *list,
                           int64_t *effort) {
    cube_search *search = calloc(1, sizeof *search);
    if (search == NULL) {
        return SEARCH_NO_MEMORY;
    }
    search->exact = costs;
    search->costs = *costs;
    search->in_order = in_order;
    search->places = places_of_size(costs->size);
    search->list = list;
    search->effort = *effort;
    prepare(search);
    shortlist_start(list, SEARCH_MARGIN);
    raise_ceilings(search);
    if (list->count == 0) {
        const candidate any = {.faces = AS_THEY_CAME, .in_order = true, .scheme = scheme_western()};
        assembly_list(&search->places, costs, &any, list, &search->effort);
    }
    for (int i = 0; i < list->count; i++) {
        choose_merged_turns(search, &list->items[i]);
    }
    *effort = search->effort;
    free(search);
    return *effort > 0 ? SEARCH_FINISHED : SEARCH_GAVE_UP;
}
