#include "core/solver/big/edge_orders.h"

#include "core/solver/big/slot_sets.h"
#include "core/solver/common/cubies.h"

/* The edge in each place. */
static void read_track(const piece_source *source, edge_track track, uint8_t edges[EDGE_COUNT]) {
    const big_geometry *geometry = source->geometry;
    const uint8_t *pieces = source_pieces(source, track.orbit);
    for (int place = 0; place < EDGE_COUNT; place++) {
        edges[place] = geometry->slot_edges[pieces[geometry->edge_slots[track.side][place]]];
    }
}

void edge_partners(const piece_source *source, const edge_track tracks[2],
                   uint8_t partners[EDGE_COUNT]) {
    uint8_t edges[EDGE_COUNT];
    uint8_t places[EDGE_COUNT];
    read_track(source, tracks[1], edges);
    for (int place = 0; place < EDGE_COUNT; place++) {
        places[edges[place]] = (uint8_t)place;
    }
    read_track(source, tracks[0], edges);
    for (int place = 0; place < EDGE_COUNT; place++) {
        partners[place] = places[edges[place]];
    }
}

/* Where one of the coordinate's turns takes each place of one of its tracks. */
static void turn_track(const big_coordinate *coordinate, const big_geometry *geometry, int track,
                       size_t turn, uint8_t to[EDGE_COUNT]) {
    const edge_track *on = &coordinate->spec->tracks[track];
    for (int place = 0; place < EDGE_COUNT; place++) {
        const int slot = geometry->edge_slots[on->side][place];
        to[place] = geometry->slot_edges[geometry->to[on->orbit][coordinate->turns[turn]][slot]];
    }
}

static size_t count_listed_words(const big_coordinate *coordinate) {
    return coordinate->turn_count * coordinate->spec->count;
}

/* ---- Parities ---- */

static void make_parity(const big_coordinate *coordinate, const coordinate_seeds *seeds) {
    const big_geometry *geometry = seeds->geometry;
    for (size_t turn = 0; turn < coordinate->turn_count; turn++) {
        big_cube cube = big_cube_solved();
        big_cube_turn(geometry, &cube, BIG_CUBE_SIZE, coordinate->turns[turn]);
        const uint32_t odd = coordinate->spec->kind->read(
            coordinate, &(piece_source){geometry, &cube, PART_OUTER, 0});
        coordinate->words[turn] = odd * coordinate->stride;
        coordinate->words[coordinate->turn_count + turn] = (1 - odd) * coordinate->stride;
    }
}

static uint32_t read_wing_parity(const big_coordinate *coordinate, const piece_source *source) {
    (void)coordinate;
    return permutation_is_odd(source_pieces(source, BIG_WINGS), ORBIT_SLOTS);
}

static uint32_t read_edge_parity(const big_coordinate *coordinate, const piece_source *source) {
    (void)coordinate;
    uint8_t edges[EDGE_COUNT];
    read_track(source, (edge_track){BIG_WINGS, 0}, edges);
    return permutation_is_odd(edges, EDGE_COUNT) !=
           permutation_is_odd(source_pieces(source, BIG_CORNERS), ORBIT_SLOTS);
}

const coordinate_kind wing_parity_kind = {count_listed_words, make_parity,
                                          .read = read_wing_parity};
const coordinate_kind edge_parity_kind = {count_listed_words, make_parity,
                                          .read = read_edge_parity};

/* ---- Permutations as numbers ---- */

enum { FOUR = 4, EIGHT = 8 };

/* The items need only differ: it is their order that is numbered, as cubies_unrank takes it. */
static uint32_t rank_order(const uint8_t *items, int count) {
    uint32_t rank = 0;
    for (int i = 0; i < count; i++) {
        rank *= (uint32_t)(count - i);
        for (int later = i + 1; later < count; later++) {
            rank += items[later] < items[i];
        }
    }
    return rank;
}

/* The rank of the partners, once the places of each track have moved. */
static uint32_t rank_turned(const uint8_t *partners, const uint8_t *first_to,
                            const uint8_t *second_to, int count) {
    uint8_t turned[EIGHT] = {0};
    for (int i = 0; i < count; i++) {
        turned[first_to[i]] = second_to[partners[i]];
    }
    return rank_order(turned, count);
}

/* ---- Eight pairs ---- */

static void make_eight(const big_coordinate *coordinate, const coordinate_seeds *seeds) {
    const big_geometry *geometry = seeds->geometry;
    uint8_t to[BLOCK_TURNS][2][EDGE_COUNT];
    for (size_t turn = 0; turn < coordinate->turn_count; turn++) {
        turn_track(coordinate, geometry, 0, turn, to[turn][0]);
        turn_track(coordinate, geometry, 1, turn, to[turn][1]);
    }
    uint32_t *word = coordinate->words;
    for (uint32_t rank = 0; rank < EIGHT_PAIRS; rank++) {
        uint8_t partners[EIGHT];
        cubies_unrank(rank, EIGHT, partners);
        for (size_t turn = 0; turn < coordinate->turn_count; turn++) {
            *word++ = rank_turned(partners, to[turn][0], to[turn][1], EIGHT) * coordinate->stride;
        }
    }
}

static uint32_t read_eight(const big_coordinate *coordinate, const piece_source *source) {
    uint8_t partners[EDGE_COUNT];
    edge_partners(source, coordinate->spec->tracks, partners);
    return rank_order(partners, EIGHT);
}

const coordinate_kind eight_pairs_kind = {count_listed_words, make_eight, .read = read_eight};

/* ---- Four pairs ----
 *
 * A value is the four places on each track, and then their order. A turn takes four places to four
 * others and shuffles them, so the words are: the ranks of sets of places; what two shuffles make
 * of each order; and for each track the steps, with the shuffle in the low byte. */

enum { SHUFFLES_AT = HALF_SETS, STEPS_AT = SHUFFLES_AT + FOUR_ORDERS * FOUR_ORDERS * FOUR_ORDERS };

static size_t count_four_words(const big_coordinate *coordinate) {
    return STEPS_AT + coordinate->turn_count * 2 * FOUR_PLACES;
}

static void make_four_steps(const big_coordinate *coordinate, const big_geometry *geometry,
                            int track, size_t turn) {
    uint8_t to[EDGE_COUNT];
    turn_track(coordinate, geometry, track, turn, to);
    const uint32_t weight = track == 0 ? FOUR_PLACES * FOUR_ORDERS : FOUR_ORDERS;
    uint32_t places = (1 << FOUR) - 1;
    for (int i = 0; i < FOUR_PLACES; i++, places = slot_set_after(places)) {
        uint8_t shuffle[FOUR];
        for (uint32_t pair = 0, left = places; pair < FOUR; pair++, left &= left - 1) {
            shuffle[pair] = to[__builtin_ctz(left)];
        }
        const size_t row = (size_t)track * FOUR_PLACES + (size_t)i;
        coordinate->words[STEPS_AT + row * coordinate->turn_count + turn] =
            coordinate->words[slot_set_turned(places, to)] * weight << 8 |
            rank_order(shuffle, FOUR);
    }
}

static void make_four(const big_coordinate *coordinate, const coordinate_seeds *seeds) {
    const big_geometry *geometry = seeds->geometry;
    slot_set_rank_halves(coordinate->words);
    for (uint32_t i = 0; i < STEPS_AT - SHUFFLES_AT; i++) {
        uint8_t orders[3][FOUR];
        cubies_unrank(i / FOUR_ORDERS / FOUR_ORDERS, FOUR, orders[0]);
        cubies_unrank(i / FOUR_ORDERS % FOUR_ORDERS, FOUR, orders[1]);
        cubies_unrank(i % FOUR_ORDERS, FOUR, orders[2]);
        coordinate->words[SHUFFLES_AT + i] = rank_turned(orders[0], orders[1], orders[2], FOUR);
    }
    for (size_t turn = 0; turn < coordinate->turn_count; turn++) {
        make_four_steps(coordinate, geometry, 0, turn);
        make_four_steps(coordinate, geometry, 1, turn);
    }
}

static uint32_t four_value(const big_coordinate *coordinate, const uint8_t *partners,
                           uint32_t places) {
    uint8_t order[FOUR];
    uint32_t others = 0;
    for (uint32_t pair = 0, left = places; pair < FOUR; pair++, left &= left - 1) {
        order[pair] = partners[__builtin_ctz(left)];
        others |= 1U << order[pair];
    }
    const uint32_t *ranks = coordinate->words;
    return (ranks[places] * FOUR_PLACES + ranks[others]) * FOUR_ORDERS + rank_order(order, FOUR);
}

/* The partners, and where each edge is on the first track. */
static void locate_pairs(const big_coordinate *coordinate, const piece_source *source,
                         uint8_t partners[EDGE_COUNT], uint8_t places[EDGE_COUNT]) {
    uint8_t edges[EDGE_COUNT];
    read_track(source, coordinate->spec->tracks[0], edges);
    for (int place = 0; place < EDGE_COUNT; place++) {
        places[edges[place]] = (uint8_t)place;
    }
    edge_partners(source, coordinate->spec->tracks, partners);
}

static uint32_t read_four(const big_coordinate *coordinate, const piece_source *source) {
    uint8_t partners[EDGE_COUNT];
    uint8_t places[EDGE_COUNT];
    locate_pairs(coordinate, source, partners, places);
    return four_value(coordinate, partners, slot_set_turned(0xF << EDGE_FR, places));
}

void four_pairs_read_all(const big_coordinate *coordinate, const piece_source *source,
                         uint32_t indexes[FOUR_PLACES]) {
    uint8_t partners[EDGE_COUNT];
    uint8_t places[EDGE_COUNT];
    locate_pairs(coordinate, source, partners, places);
    uint32_t edges = (1 << FOUR) - 1;
    for (int i = 0; i < FOUR_PLACES; i++, edges = slot_set_after(edges)) {
        indexes[i] += four_value(coordinate, partners, slot_set_turned(edges, places));
    }
}

static void step_four(const big_coordinate *coordinate, uint32_t value, uint32_t *restrict next) {
    const size_t count = coordinate->turn_count;
    const uint32_t places = value / FOUR_ORDERS;
    const uint32_t *steps = &coordinate->words[STEPS_AT];
    const uint32_t *first = &steps[places / FOUR_PLACES * count];
    const uint32_t *second = &steps[(FOUR_PLACES + places % FOUR_PLACES) * count];
    const uint32_t *orders =
        &coordinate->words[SHUFFLES_AT + value % FOUR_ORDERS * FOUR_ORDERS * FOUR_ORDERS];
    for (size_t i = 0; i < count; i++) {
        next[i] = (first[i] >> 8) + (second[i] >> 8) +
                  orders[(first[i] & 0xFF) * FOUR_ORDERS + (second[i] & 0xFF)];
    }
}

const coordinate_kind four_pairs_kind = {count_four_words, make_four, read_four, .step = step_four};
