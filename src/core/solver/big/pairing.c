#include "core/solver/big/pairing.h"

#include "core/solver/big/edge_orders.h"

#include <assert.h>

enum { HEAD = 4, RANKED = EDGE_COUNT - 2 }; /* the parity gives the last two */

enum { SYMMETRY_BITS = 3, SYMMETRIES = 1 << SYMMETRY_BITS, MAX_TURNS = 20 };

/* Makes another permutation of one: place i gets `to` of what place from[i] had. */
typedef struct {
    uint8_t from[EDGE_COUNT], to[EDGE_COUNT];
    uint16_t to_bits[EDGE_COUNT]; /* the same as `to`, each as a set of one */
} pairing_map;

/* A head is four places, in four bits each. */
typedef struct {
    uint16_t number;    /* of the head that stands for it */
    uint8_t symmetries; /* a bit for each that leads there */
} head_class;

typedef struct {
    int turn_count;
    /* For each turn, and last for none: the turn, and then each symmetry, from the identity on. */
    pairing_map maps[MAX_TURNS + 1][SYMMETRIES];
    head_class classes[1 << 4 * HEAD];
    uint16_t heads[PAIRING_HEADS], unused[PAIRING_HEADS]; /* and the places that each leaves */
    uint8_t bit_counts[1 << EDGE_COUNT];
} pairing_tables;

/* Here the places of the M slice come first. */
static const uint8_t edge_of_place[EDGE_COUNT] = {EDGE_UF, EDGE_UB, EDGE_DF, EDGE_DB,
                                                  EDGE_UR, EDGE_UL, EDGE_DR, EDGE_DL,
                                                  EDGE_FR, EDGE_FL, EDGE_BL, EDGE_BR};

static uint8_t place_of_edge(int edge) {
    uint8_t place = 0;
    while (edge_of_place[place] != edge) {
        place++;
    }
    return place;
}

/* Its bits are the half rotations about x and about y, and the mirror that exchanges U with F. */
static cube_face symmetric_face(int symmetry, cube_face face) {
    static const cube_face mirrored[FACE_COUNT] = {FACE_F, FACE_R, FACE_U, FACE_B, FACE_L, FACE_D};
    face = (symmetry & 1) != 0 && face_axis(face) != AXIS_X ? face_opposite(face) : face;
    face = (symmetry & 2) != 0 && face_axis(face) != AXIS_Y ? face_opposite(face) : face;
    return (symmetry & 4) != 0 ? mirrored[face] : face;
}

static pairing_map map_of(const big_geometry *geometry, const uint8_t *turned, int symmetry) {
    pairing_map map;
    for (int i = 0; i < EDGE_SIDE_COUNT * EDGE_COUNT; i++) {
        const uint8_t place = (uint8_t)(i / 2);
        const int slot = turned[geometry->edge_slots[i % 2][edge_of_place[place]]];
        const uint8_t reached = place_of_edge(
            geometry->slot_edges[slot_between(symmetric_face(symmetry, slot_face(slot)),
                                              symmetric_face(symmetry, slot_partner_face(slot)))]);
        if (i % 2 == 0) {
            map.from[reached] = place;
        } else {
            map.to[place] = reached;
            map.to_bits[place] = (uint16_t)(1U << reached);
        }
    }
    return map;
}

static unsigned head_after(const pairing_map *map, const uint8_t *partners) {
    unsigned head = 0;
    for (int i = 0; i < HEAD; i++) {
        head |= (unsigned)map->to[partners[map->from[i]]] << 4 * i;
    }
    return head;
}

/* Returns the set of those partners. */
static unsigned unpack_head(unsigned head, uint8_t *partners) {
    unsigned used = 0;
    for (int i = 0; i < HEAD; i++) {
        partners[i] = (uint8_t)(head >> 4 * i & 0xF);
        used |= 1U << partners[i];
    }
    return used;
}

static void number_heads(pairing_tables *tables) {
    uint16_t count = 0;
    for (unsigned head = 0; head < 1 << 16; head++) {
        uint8_t partners[HEAD];
        const unsigned used = unpack_head(head, partners);
        if (used > ALL_EDGES || tables->bit_counts[used] != HEAD) {
            continue;
        }
        unsigned least = head;
        for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
            const unsigned image =
                head_after(&tables->maps[tables->turn_count][symmetry], partners);
            const unsigned others = image < least ? 0 : tables->classes[head].symmetries;
            least = image < least ? image : least;
            tables->classes[head].symmetries =
                (uint8_t)(others | (unsigned)(image == least) << symmetry);
        }
        if (least == head) {
            tables->heads[count] = (uint16_t)head;
            tables->unused[count] = (uint16_t)(ALL_EDGES - used);
            tables->classes[head].number = count++;
        }
        tables->classes[head].number = tables->classes[least].number;
    }
    assert(count == PAIRING_HEADS);
}

static size_t count_words(const big_coordinate *coordinate) {
    (void)coordinate;
    return sizeof(pairing_tables) / sizeof(uint32_t);
}

static void make_pairing(const big_coordinate *coordinate, const coordinate_seeds *seeds) {
    const big_geometry *geometry = seeds->geometry;
    pairing_tables *tables = (pairing_tables *)coordinate->words;
    assert(coordinate->turn_count <= MAX_TURNS);
    tables->turn_count = (int)coordinate->turn_count;
    for (int i = 0; i <= tables->turn_count; i++) {
        const uint8_t *turned = i < tables->turn_count
                                    ? geometry->to[BIG_WINGS][coordinate->turns[i]]
                                    : geometry->rotated[0];
        for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
            tables->maps[i][symmetry] = map_of(geometry, turned, symmetry);
        }
    }
    for (unsigned set = 0; set <= ALL_EDGES; set++) {
        tables->bit_counts[set] = (uint8_t)__builtin_popcount(set);
    }
    number_heads(tables);
}

static head_class class_after(const pairing_tables *tables, int turn, const uint8_t *partners) {
    return tables->classes[head_after(&tables->maps[turn][0], partners)];
}

/* A head that is symmetric itself leaves several tails, and the least stands for them. */
static inline uint32_t value_after(const pairing_tables *tables, int turn, head_class head,
                                   const uint8_t *partners) {
    uint32_t least = UINT32_MAX;
    unsigned left = head.symmetries;
    do {
        const uint32_t symmetry = (uint32_t)__builtin_ctz(left);
        const pairing_map *map = &tables->maps[turn][symmetry];
        uint32_t rank = head.number;
        unsigned unused = tables->unused[head.number];
        for (uint32_t i = HEAD; i < RANKED; i++) {
            const unsigned bit = map->to_bits[partners[map->from[i]]];
            rank = rank * (EDGE_COUNT - i) + tables->bit_counts[unused & (bit - 1)];
            unused -= bit;
        }
        rank = rank << SYMMETRY_BITS | symmetry;
        least = rank < least ? rank : least;
        left &= left - 1;
    } while (left != 0);
    return least;
}

static uint32_t read_pairing(const big_coordinate *coordinate, const piece_source *source) {
    const pairing_tables *tables = (const pairing_tables *)coordinate->words;
    uint8_t by_edges[EDGE_COUNT];
    edge_partners(source, coordinate->spec->tracks, by_edges);
    uint8_t partners[EDGE_COUNT];
    for (int place = 0; place < EDGE_COUNT; place++) {
        partners[place] = place_of_edge(by_edges[edge_of_place[place]]);
    }
    const int no_turn = tables->turn_count;
    return value_after(tables, no_turn, class_after(tables, no_turn, partners), partners);
}

static void unrank(const pairing_tables *tables, uint32_t rank, uint8_t *partners) {
    const uint32_t number = rank / PAIRING_TAILS;
    unpack_head(tables->heads[number], partners);
    unsigned unused = ALL_EDGES;
    unsigned inversions = 0;
    for (int i = 0; i < HEAD; i++) {
        inversions += tables->bit_counts[unused & ((1U << partners[i]) - 1)];
        unused -= 1U << partners[i];
    }
    uint64_t list = 0; /* the unused places, rising, in four bits each */
    for (int i = 0; i < EDGE_COUNT - HEAD; i++, unused &= unused - 1) {
        list |= (uint64_t)__builtin_ctz(unused) << 4 * i;
    }
    rank %= PAIRING_TAILS;
    for (uint32_t i = HEAD, weight = PAIRING_TAILS; i < EDGE_COUNT; i++) {
        weight /= i < RANKED ? EDGE_COUNT - i : 1;
        const uint32_t skipped = i < RANKED ? rank / weight : inversions % 2;
        rank %= weight;
        inversions += skipped;
        partners[i] = (uint8_t)(list >> 4 * skipped & 0xF);
        const uint64_t before = (UINT64_C(1) << 4 * skipped) - 1;
        list = (list & before) | (list >> 4 & ~before);
    }
}

static void step_pairing(const big_coordinate *coordinate, uint32_t index, uint32_t *next) {
    const pairing_tables *tables = (const pairing_tables *)coordinate->words;
    uint8_t image[EDGE_COUNT];
    unrank(tables, index >> SYMMETRY_BITS, image);
    const pairing_map *symmetry = &tables->maps[tables->turn_count][index % SYMMETRIES];
    uint8_t partners[EDGE_COUNT];
    for (int place = 0; place < EDGE_COUNT; place++) {
        partners[symmetry->from[place]] = symmetry->from[image[place]];
    }
    head_class heads[MAX_TURNS]; /* all first, so that their cache misses overlap */
    for (int turn = 0; turn < tables->turn_count; turn++) {
        heads[turn] = class_after(tables, turn, partners);
    }
    for (int turn = 0; turn < tables->turn_count; turn++) {
        next[turn] = value_after(tables, turn, heads[turn], partners);
    }
}

const coordinate_kind pairing_kind = {count_words, make_pairing, read_pairing, step_pairing,
                                      SYMMETRY_BITS};
