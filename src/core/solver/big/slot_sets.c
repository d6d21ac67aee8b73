#include "core/solver/big/slot_sets.h"

#include <assert.h>
#include <string.h>

uint32_t slot_set_turned(uint32_t set, const uint8_t *to) {
    uint32_t turned = 0;
    for (; set != 0; set &= set - 1) {
        turned |= 1U << to[__builtin_ctz(set)];
    }
    return turned;
}

/* Gosper's method. */
uint32_t slot_set_after(uint32_t set) {
    const uint32_t carried = set + (set & (0 - set));
    return carried | ((set ^ carried) >> 2 >> __builtin_ctz(set));
}

void slot_set_rank_halves(uint32_t ranks[HALF_SETS]) {
    uint32_t counts[HALF_SLOTS + 1] = {0};
    for (uint32_t half = 0; half < HALF_SETS; half++) {
        ranks[half] = counts[__builtin_popcount(half)]++;
    }
}

/* ---- The set itself, which is turned in four parts of six slots ---- */

enum { PARTS = 4, PART_SLOTS = ORBIT_SLOTS / PARTS, PART_SETS = 1 << PART_SLOTS };

static size_t count_raw_words(const big_coordinate *coordinate) {
    return coordinate->turn_count * PARTS * PART_SETS;
}

static void make_raw(const big_coordinate *coordinate, const coordinate_seeds *seeds) {
    const big_geometry *geometry = seeds->geometry;
    uint32_t *word = coordinate->words;
    for (uint32_t i = 0; i < PARTS * PART_SETS; i++) {
        for (size_t turn = 0; turn < coordinate->turn_count; turn++) {
            *word++ =
                slot_set_turned(i % PART_SETS << i / PART_SETS * PART_SLOTS,
                                geometry->to[coordinate->spec->orbit][coordinate->turns[turn]]);
        }
    }
}

static uint32_t read_raw(const big_coordinate *coordinate, const piece_source *source) {
    const coordinate_spec *spec = coordinate->spec;
    uint32_t wanted = 0;
    for (int face = 0; face < FACE_COUNT; face++) {
        wanted |= (spec->colours >> face & 1U) * 0xF << 4 * face;
    }
    for (int edge = 0; spec->colours == 0 && edge < EDGE_COUNT; edge++) {
        wanted |= 1U << source->geometry->edge_slots[source->flipped >> edge & 1][edge];
    }
    const uint8_t *pieces = source_pieces(source, spec->orbit);
    uint32_t set = 0;
    for (int slot = 0; slot < ORBIT_SLOTS; slot++) {
        set |= (wanted >> pieces[slot] & 1) << slot;
    }
    return set;
}

static uint32_t read_seed(const big_coordinate *coordinate, const big_geometry *geometry,
                          const big_cube *seed) {
    return read_raw(coordinate, &(piece_source){geometry, seed, PART_OUTER, 0});
}

static void step_raw(const big_coordinate *coordinate, uint32_t set, uint32_t *restrict next) {
    const size_t count = coordinate->turn_count;
    const uint32_t *parts[PARTS];
    for (uint32_t part = 0; part < PARTS; part++, set /= PART_SETS) {
        parts[part] = &coordinate->words[(part * PART_SETS + set % PART_SETS) * count];
    }
    for (size_t i = 0; i < count; i++) {
        next[i] = parts[0][i] | parts[1][i] | parts[2][i] | parts[3][i];
    }
}

const coordinate_kind raw_set_kind = {count_raw_words, make_raw, read_raw, .step = step_raw};

/* ---- Any set: the words above, what each half of a set adds to its rank, and all sets ---- */

enum { RANK_WORDS = 2 * HALF_SETS };

static size_t count_any_words(const big_coordinate *coordinate) {
    return count_raw_words(coordinate) + RANK_WORDS + coordinate->spec->count;
}

static uint32_t *ranks_of(const big_coordinate *coordinate) {
    return coordinate->words + count_raw_words(coordinate);
}

static uint32_t rank_any(const uint32_t *ranks, uint32_t set) {
    return ranks[set % HALF_SETS] + ranks[HALF_SETS + set / HALF_SETS];
}

static void make_any(const big_coordinate *coordinate, const coordinate_seeds *seeds) {
    const big_geometry *geometry = seeds->geometry;
    make_raw(coordinate, seeds);
    uint32_t *ranks = ranks_of(coordinate);
    slot_set_rank_halves(ranks);
    uint32_t set = (1U << __builtin_popcount(read_seed(coordinate, geometry, seeds->cubes))) - 1;
    for (uint32_t i = 0; i < coordinate->spec->count; i++, set = slot_set_after(set)) {
        ranks[RANK_WORDS + i] = set;
        ranks[HALF_SETS + set / HALF_SETS] = i - ranks[set % HALF_SETS];
    }
}

static uint32_t read_any(const big_coordinate *coordinate, const piece_source *source) {
    return rank_any(ranks_of(coordinate), read_raw(coordinate, source));
}

static void step_any(const big_coordinate *coordinate, uint32_t value, uint32_t *restrict next) {
    const uint32_t *ranks = ranks_of(coordinate);
    step_raw(coordinate, ranks[RANK_WORDS + value], next);
    for (size_t i = 0; i < coordinate->turn_count; i++) {
        next[i] = rank_any(ranks, next[i]);
    }
}

const coordinate_kind any_set_kind = {count_any_words, make_any, read_any, .step = step_any};

/* ---- Listed sets: the steps of each, and then the sets in rising order ---- */

static size_t count_listed_words(const big_coordinate *coordinate) {
    return (coordinate->turn_count + 1) * coordinate->spec->count;
}

static uint32_t *sets_of(const big_coordinate *coordinate) {
    return coordinate->words + coordinate->turn_count * coordinate->spec->count;
}

/* Where it is among `count` rising sets, or would be. */
static uint32_t find_set(const uint32_t *sets, uint32_t count, uint32_t set) {
    uint32_t first = 0;
    for (; count > 0; count /= 2) {
        first += (sets[first + count / 2] < set) * (count - count / 2);
    }
    return first;
}

/* Until the steps are worked out, their words queue the sets in the order in which they were met.
 */
static void add_set(const big_coordinate *coordinate, uint32_t *count, uint32_t set) {
    uint32_t *sets = sets_of(coordinate);
    const uint32_t at = find_set(sets, *count, set);
    if (at == *count || sets[at] != set) {
        assert(*count < coordinate->spec->count);
        memmove(&sets[at + 1], &sets[at], (*count - at) * sizeof *sets);
        sets[at] = set;
        coordinate->words[(*count)++] = set;
    }
}

static void make_listed(const big_coordinate *coordinate, const coordinate_seeds *seeds) {
    const big_geometry *geometry = seeds->geometry;
    const uint8_t(*to)[ORBIT_SLOTS] = geometry->to[coordinate->spec->orbit];
    uint32_t count = 0;
    for (int i = 0; i < seeds->count; i++) {
        add_set(coordinate, &count, read_seed(coordinate, geometry, &seeds->cubes[i]));
    }
    for (uint32_t i = 0; i < count && count < coordinate->spec->count; i++) {
        for (size_t turn = 0; turn < coordinate->turn_count; turn++) {
            add_set(coordinate, &count,
                    slot_set_turned(coordinate->words[i], to[coordinate->turns[turn]]));
        }
    }
    assert(count == coordinate->spec->count);
    const uint32_t *sets = sets_of(coordinate);
    uint32_t *word = coordinate->words;
    for (uint32_t i = 0; i < count; i++) {
        for (size_t turn = 0; turn < coordinate->turn_count; turn++) {
            const uint32_t turned = slot_set_turned(sets[i], to[coordinate->turns[turn]]);
            *word++ = find_set(sets, count, turned) * coordinate->stride;
        }
    }
}

static uint32_t read_listed(const big_coordinate *coordinate, const piece_source *source) {
    return find_set(sets_of(coordinate), coordinate->spec->count, read_raw(coordinate, source));
}

const coordinate_kind listed_set_kind = {count_listed_words, make_listed, .read = read_listed};

/* ---- Every way to orient the edges ---- */

/* An edge exchanges two slots of a set, whatever the others do. A listed set is the midges', which
 * has one slot of each place: there it changes two bits of the rank, which saves the searches. */
void slot_set_read_flips(const big_coordinate *coordinate, const piece_source *source,
                         uint32_t indexes[FLIP_CHOICES]) {
    const bool is_listed = coordinate->spec->kind == &listed_set_kind;
    piece_source changed = *source;
    changed.flipped = 0;
    uint32_t values[FLIP_CHOICES];
    values[0] = (is_listed ? read_listed : read_raw)(coordinate, &changed);
    for (unsigned bit = 1; bit < FLIP_CHOICES; bit *= 2) {
        changed.flipped = bit | FLIP_CHOICES;
        const uint32_t change =
            values[0] ^ (is_listed ? read_listed : read_raw)(coordinate, &changed);
        for (unsigned i = 0; i < bit; i++) {
            values[bit + i] = values[i] ^ change;
        }
    }
    for (int i = 0; i < FLIP_CHOICES; i++) {
        indexes[i] +=
            is_listed ? values[i] * coordinate->stride : rank_any(ranks_of(coordinate), values[i]);
    }
}
