#include "solver/core/kernel.h"

#if defined(__x86_64__)

#include <immintrin.h>

/* Only these functions use the newer instructions, so the program starts on any x86-64. */
#define AVX2 __attribute__((target("avx2,bmi,bmi2")))

static inline AVX2 __m256i load(const cubies *cube) {
    return _mm256_loadu_si256((const __m256i *)cube->at);
}

/* Adds spins modulo 2 in the edges' half and 3 in the corners'. Where the sum is below the modulus,
 * taking that away wraps round to something larger. */
static inline AVX2 __m256i add_spins(__m256i a, __m256i b, int shift) {
    const __m256i modulus =
        _mm256_set_m128i(_mm_set1_epi8((char)(3 << shift)), _mm_set1_epi8((char)(2 << shift)));
    const __m256i sum = _mm256_add_epi8(a, b);
    return _mm256_min_epu8(sum, _mm256_sub_epi8(sum, modulus));
}

static inline AVX2 __m256i product_of(const cubies *a, const cubies *b) {
    const __m256i right = load(b);
    const __m256i spins = _mm256_and_si256(right, _mm256_set1_epi8(3 << SPIN_SHIFT));
    return add_spins(_mm256_shuffle_epi8(load(a), right), spins, SPIN_SHIFT);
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

/* As coset_of(), step for step. */
static inline AVX2 filter_slot locate(const distance_filter *filter, __m256i cube) {
    const unsigned form = coset_form(&filter->cosets, bit_plane(cube, FAMILY_SHIFT),
                                     bit_plane(cube, FAMILY_SHIFT + 1));
    const coset_view *view = &filter->cosets.views[form & FORM_SYMMETRY_BITS];

    __m256i labels = _mm256_and_si256(_mm256_srli_epi16(cube, FAMILY_SHIFT), _mm256_set1_epi8(15));
    labels = _mm256_shuffle_epi8(load(&view->labels), labels);
    labels = _mm256_shuffle_epi8(labels, load(&view->places));
    labels = add_spins(labels, load(&view->spins), LABEL_SPIN_SHIFT);

    const __m128i pairs =
        _mm_maddubs_epi16(_mm256_extracti128_si256(labels, 1), _mm_set1_epi16(0x1001));
    const uint32_t corners = (uint32_t)_mm_cvtsi128_si32(_mm_packus_epi16(pairs, pairs));
    const uint64_t flips = bit_plane(labels, LABEL_SPIN_SHIFT) & ((1U << EDGE_COUNT) - 1);

    return filter_locate(filter,
                         (cube_coset){form >> FORM_CLASS_SHIFT, flips << KEY_FLIP_SHIFT | corners});
}

static AVX2 void locate_cubes(const distance_filter *filter, const cube_group *group,
                              const cube_pair *pairs, const pair_step *steps, size_t count,
                              filter_slot *slots) {
    for (size_t i = 0; i < count; i++) {
        slots[i] =
            locate(filter, product_of(&pairs[steps[i].pair].cube, &group->turns[steps[i].turn]));
    }
}

static AVX2 void locate_inverses(const distance_filter *filter, const cube_group *group,
                                 const cube_pair *pairs, const pair_step *steps, size_t count,
                                 filter_slot *slots) {
    for (size_t i = 0; i < count; i++) {
        slots[i] = locate(
            filter, product_of(&group->undoings[steps[i].turn], &pairs[steps[i].pair].inverse));
    }
}

const solver_kernel *kernel_avx2(void) {
    static const solver_kernel kernel = {"AVX2", multiply, permute, locate_cubes, locate_inverses};
    const bool runs = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                      __builtin_cpu_supports("bmi2");
    return runs ? &kernel : NULL;
}

#else

const solver_kernel *kernel_avx2(void) {
    return NULL;
}

#endif
