#include "core/solver/kernel.h"

#ifdef __x86_64__

#include <immintrin.h>

/* Only these functions use the newer instructions, so the program starts on any x86-64. */
#define AVX2 __attribute__((target("avx2,bmi,bmi2")))

static inline AVX2 __m256i load(const cubies *cube) {
    return _mm256_loadu_si256((const __m256i *)cube->at);
}

/* Adds orientations, modulo 2 in the edges' half and 3 in the corners'. If the sum is below the
 * modulus, subtracting that wraps round to a larger byte, so the minimum is right. */
static inline AVX2 __m256i add_orientations(__m256i a, __m256i b, int shift) {
    const __m256i modulus =
        _mm256_set_m128i(_mm_set1_epi8((char)(3 << shift)), _mm_set1_epi8((char)(2 << shift)));
    const __m256i sum = _mm256_add_epi8(a, b);
    return _mm256_min_epu8(sum, _mm256_sub_epi8(sum, modulus));
}

static inline AVX2 __m256i product_of(const cubies *a, const cubies *b) {
    const __m256i right = load(b);
    const __m256i orientations = _mm256_and_si256(right, _mm256_set1_epi8(3 << ORIENTATION_SHIFT));
    return add_orientations(_mm256_shuffle_epi8(load(a), right), orientations, ORIENTATION_SHIFT);
}

static AVX2 void multiply(const cubies *a, const cubies *b, cubies *product) {
    _mm256_storeu_si256((__m256i *)product->at, product_of(a, b));
}

static AVX2 void permute(const cube_group *group, const uint8_t *turns, int count, cubies *cube) {
    __m256i pieces = load(cube);
    for (int i = 0; i < count; i++) {
        pieces = _mm256_shuffle_epi8(pieces, load(&group->turns[turns[i]]));
    }
    _mm256_storeu_si256((__m256i *)cube->at, pieces);
}

/* One bit of every byte. */
static inline AVX2 uint32_t bit_plane(__m256i bytes, int bit) {
    return (uint32_t)_mm256_movemask_epi8(_mm256_slli_epi16(bytes, 7 - bit));
}

static inline AVX2 __m256i labels_in_view(__m256i cube, const coset_view *view) {
    __m256i labels = _mm256_and_si256(_mm256_srli_epi16(cube, ORBIT_SHIFT), _mm256_set1_epi8(15));
    labels = _mm256_shuffle_epi8(load(&view->labels), labels);
    labels = _mm256_shuffle_epi8(labels, load(&view->places));
    return add_orientations(labels, load(&view->orientations), LABEL_ORIENTATION_SHIFT);
}

/* The twist coordinate, shifted left by LABEL_ORIENTATION_SHIFT. Its digits in base 3 are added up
 * in twos, then in fours. */
static inline AVX2 uint32_t twist_of(__m256i labels) {
    const __m128i digits = _mm_and_si128(_mm256_extracti128_si256(labels, 1),
                                         _mm_set1_epi8(3 << LABEL_ORIENTATION_SHIFT));
    const __m128i twos = _mm_maddubs_epi16(digits, _mm_set1_epi64x(0x0301030103010100));
    const __m128i fours = _mm_madd_epi16(twos, _mm_set_epi16(0, 0, 0, 0, 243, 27, 3, 1));
    return (uint32_t)_mm_cvtsi128_si32(_mm_add_epi32(fours, _mm_srli_epi64(fours, 32)));
}

/* Finding a slot is one long chain of dependent instructions. Short loops let the chains of many
 * cubes overlap, and the compiler vectorises the last loop. */
static inline AVX2 void locate_all(const pruning_table *pruning, const __m256i *cubes, size_t count,
                                   pruning_slot *restrict slots) {
    uint32_t sym_coords[LOCATE_AT_ONCE];
    uint32_t flips[LOCATE_AT_ONCE];
    uint32_t twists[LOCATE_AT_ONCE];
    uint32_t orbits[LOCATE_AT_ONCE];
    for (size_t i = 0; i < count; i++) {
        sym_coords[i] = coset_sym_coord(&pruning->cosets, bit_plane(cubes[i], ORBIT_SHIFT),
                                        bit_plane(cubes[i], ORBIT_SHIFT + 1));
    }
    for (size_t i = 0; i < count; i++) {
        const __m256i labels =
            labels_in_view(cubes[i], &pruning->cosets.views[sym_coords[i] & SYM_SYMMETRY_BITS]);
        flips[i] = bit_plane(labels, LABEL_ORIENTATION_SHIFT);
        twists[i] = twist_of(labels);
        orbits[i] = bit_plane(labels, 0);
    }
    for (size_t i = 0; i < count; i++) {
        const cube_coset coset = {sym_coords[i] >> SYM_CLASS_SHIFT,
                                  flips[i] & ((1U << EDGE_COUNT) - 1),
                                  twists[i] >> LABEL_ORIENTATION_SHIFT,
                                  orbits[i] >> FIRST_CORNER & ((1U << CORNER_COUNT) - 1)};
        slots[i] = pruning_locate(pruning, coset);
    }
}

static AVX2 void locate_cubes(const pruning_table *pruning, const cube_group *group,
                              const cube_pair *pairs, const pair_step *steps, size_t count,
                              pruning_slot *slots) {
    __m256i cubes[LOCATE_AT_ONCE];
    for (size_t i = 0; i < count; i++) {
        cubes[i] = product_of(&pairs[steps[i].pair].cube, &group->turns[steps[i].turn]);
    }
    locate_all(pruning, cubes, count, slots);
}

static AVX2 void locate_inverses(const pruning_table *pruning, const cube_group *group,
                                 const cube_pair *pairs, const pair_step *steps, size_t count,
                                 pruning_slot *slots) {
    __m256i cubes[LOCATE_AT_ONCE];
    for (size_t i = 0; i < count; i++) {
        cubes[i] = product_of(&group->inverse_turns[steps[i].turn], &pairs[steps[i].pair].inverse);
    }
    locate_all(pruning, cubes, count, slots);
}

/* Turns 16 hashes into a table for each of their bytes, in both halves of its vector. */
static inline AVX2 void split_bytes(const uint32_t parts[16], __m256i tables[4]) {
    const __m256i by_byte = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15));
    __m256i fours[4];
    for (size_t i = 0; i < 4; i++) {
        const __m128i four = _mm_loadu_si128((const __m128i *)(parts + 4 * i));
        fours[i] = _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(four), by_byte);
    }
    const __m256i low[2] = {_mm256_unpacklo_epi32(fours[0], fours[1]),
                            _mm256_unpacklo_epi32(fours[2], fours[3])};
    const __m256i high[2] = {_mm256_unpackhi_epi32(fours[0], fours[1]),
                             _mm256_unpackhi_epi32(fours[2], fours[3])};
    tables[0] = _mm256_unpacklo_epi64(low[0], low[1]);
    tables[1] = _mm256_unpackhi_epi64(low[0], low[1]);
    tables[2] = _mm256_unpacklo_epi64(high[0], high[1]);
    tables[3] = _mm256_unpackhi_epi64(high[0], high[1]);
}

/* The other way: a vector for each byte becomes 32 hashes. */
static inline AVX2 void join_bytes(const __m256i bytes[4], uint32_t *hashes) {
    const __m256i low[2] = {_mm256_unpacklo_epi8(bytes[0], bytes[1]),
                            _mm256_unpackhi_epi8(bytes[0], bytes[1])};
    const __m256i high[2] = {_mm256_unpacklo_epi8(bytes[2], bytes[3]),
                             _mm256_unpackhi_epi8(bytes[2], bytes[3])};
    for (size_t i = 0; i < 2; i++) {
        const __m256i a = _mm256_unpacklo_epi16(low[i], high[i]);
        const __m256i b = _mm256_unpackhi_epi16(low[i], high[i]);
        _mm256_storeu_si256((__m256i *)hashes + i, _mm256_permute2x128_si256(a, b, 0x20));
        _mm256_storeu_si256((__m256i *)hashes + i + 2, _mm256_permute2x128_si256(a, b, 0x31));
    }
}

static AVX2 void hash_blocks(const coset_hash_map *map, const coset_block *blocks, size_t count,
                             uint32_t *hashes) {
    __m256i tables[NIBBLE_COUNT][4];
    for (int nibble = 0; nibble < NIBBLE_COUNT; nibble++) {
        split_bytes(map->parts[nibble], tables[nibble]);
    }
    for (size_t i = 0; i < count; i++) {
        __m256i indices[NIBBLE_COUNT];
        for (int nibble = 0; nibble < NIBBLE_COUNT; nibble++) {
            const __m256i pairs = _mm256_loadu_si256((const __m256i *)blocks[i].pairs[nibble / 2]);
            indices[nibble] = _mm256_and_si256(nibble % 2 ? _mm256_srli_epi16(pairs, 4) : pairs,
                                               _mm256_set1_epi8(15));
        }
        __m256i bytes[4];
#pragma GCC unroll 1 /* or GCC does every shuffle first, and runs out of registers */
        for (int byte = 0; byte < 4; byte++) {
            __m256i sum = _mm256_setzero_si256();
            for (int nibble = 0; nibble < NIBBLE_COUNT; nibble++) {
                sum = _mm256_xor_si256(sum,
                                       _mm256_shuffle_epi8(tables[nibble][byte], indices[nibble]));
            }
            bytes[byte] = sum;
        }
        join_bytes(bytes, hashes + i * BLOCK_SIZE);
    }
}

const solver_kernel *kernel_avx2(void) {
    static const solver_kernel kernel = {"AVX2",       multiply,        permute,
                                         locate_cubes, locate_inverses, hash_blocks};
    return &kernel;
}

#endif
