/* As avx2.c, with WebAssembly's vectors, where the edges and the corners have a register each. */
#include "core/solver/kernel.h"

#ifdef __wasm_simd128__

#include <string.h>
#include <wasm_simd128.h>

typedef struct {
    v128_t edges, corners;
} cube_vectors;

static inline cube_vectors load(const cubies *cube) {
    return (cube_vectors){wasm_v128_load(cube->at), wasm_v128_load(cube->at + FIRST_CORNER)};
}

static inline void store(cube_vectors vectors, cubies *cube) {
    wasm_v128_store(cube->at, vectors.edges);
    wasm_v128_store(cube->at + FIRST_CORNER, vectors.corners);
}

static inline v128_t masked(v128_t bytes, int8_t mask) {
    return wasm_v128_and(bytes, wasm_i8x16_splat(mask));
}

/* An index must be below 16. */
static inline cube_vectors shuffle(cube_vectors from, cube_vectors indices) {
    return (cube_vectors){wasm_i8x16_swizzle(from.edges, indices.edges),
                          wasm_i8x16_swizzle(from.corners, indices.corners)};
}

static inline cube_vectors both_masked(cube_vectors cube, int8_t mask) {
    return (cube_vectors){masked(cube.edges, mask), masked(cube.corners, mask)};
}

/* If a sum of twists is below 3, subtracting that wraps round to a larger byte, so the minimum is
 * right. */
static inline cube_vectors add_orientations(cube_vectors a, cube_vectors b, int shift) {
    const v128_t sum = wasm_i8x16_add(a.corners, b.corners);
    const v128_t less = wasm_i8x16_sub(sum, wasm_i8x16_splat((int8_t)(3 << shift)));
    return (cube_vectors){wasm_v128_xor(a.edges, b.edges), wasm_u8x16_min(sum, less)};
}

static inline cube_vectors product_of(const cubies *a, const cubies *b) {
    const cube_vectors right = load(b);
    return add_orientations(shuffle(load(a), both_masked(right, PIECE_BITS)),
                            both_masked(right, 3 << ORIENTATION_SHIFT), ORIENTATION_SHIFT);
}

static void multiply(const cubies *a, const cubies *b, cubies *product) {
    store(product_of(a, b), product);
}

static void permute(const cube_group *group, const uint8_t *turns, int count, cubies *cube) {
    cube_vectors pieces = load(cube);
    for (int i = 0; i < count; i++) {
        pieces = shuffle(pieces, both_masked(load(&group->turns[turns[i]]), PIECE_BITS));
    }
    store(pieces, cube);
}

/* One bit of every byte. */
static inline uint32_t bit_plane(v128_t bytes, uint32_t bit) {
    return (uint32_t)wasm_i8x16_bitmask(wasm_i16x8_shl(bytes, 7 - bit));
}

static inline cube_vectors labels_in_view(cube_vectors cube, const coset_view *view) {
    const cube_vectors orbits = {wasm_u16x8_shr(cube.edges, ORBIT_SHIFT),
                                 wasm_u16x8_shr(cube.corners, ORBIT_SHIFT)};
    const cube_vectors labels = shuffle(load(&view->labels), both_masked(orbits, 15));
    return add_orientations(shuffle(labels, load(&view->places)), load(&view->orientations),
                            LABEL_ORIENTATION_SHIFT);
}

/* The twist coordinate, whose digits are in base 3. */
static inline uint32_t twist_of(v128_t corners) {
    const v128_t digits =
        wasm_u16x8_extend_low_u8x16(masked(corners, 3 << LABEL_ORIENTATION_SHIFT));
    v128_t sums = wasm_i32x4_dot_i16x8(digits, wasm_i16x8_const(0, 1, 3, 9, 27, 81, 243, 729));
    sums = wasm_i32x4_add(sums, wasm_i32x4_shuffle(sums, sums, 2, 3, 0, 1));
    return (uint32_t)(wasm_i32x4_extract_lane(sums, 0) + wasm_i32x4_extract_lane(sums, 1)) >>
           LABEL_ORIENTATION_SHIFT;
}

static void locate_all(const pruning_table *pruning, const cubies *cubes, size_t count,
                       pruning_slot *restrict slots) {
    uint32_t sym_coords[LOCATE_AT_ONCE];
    for (size_t i = 0; i < count; i++) {
        const v128_t edges = load(&cubes[i]).edges;
        sym_coords[i] = coset_sym_coord(&pruning->cosets, bit_plane(edges, ORBIT_SHIFT),
                                        bit_plane(edges, ORBIT_SHIFT + 1));
    }
    for (size_t i = 0; i < count; i++) {
        const cube_vectors labels = labels_in_view(
            load(&cubes[i]), &pruning->cosets.views[sym_coords[i] & SYM_SYMMETRY_BITS]);
        const cube_coset coset = {
            sym_coords[i] >> SYM_CLASS_SHIFT,
            bit_plane(labels.edges, LABEL_ORIENTATION_SHIFT) & ((1U << EDGE_COUNT) - 1),
            twist_of(labels.corners), bit_plane(labels.corners, 0) & ((1U << CORNER_COUNT) - 1)};
        slots[i] = pruning_locate(pruning, coset);
    }
}

static void locate_cubes(const pruning_table *pruning, const cube_group *group,
                         const cube_pair *pairs, const pair_step *steps, size_t count,
                         pruning_slot *slots) {
    cubies cubes[LOCATE_AT_ONCE];
    for (size_t i = 0; i < count; i++) {
        store(product_of(&pairs[steps[i].pair].cube, &group->turns[steps[i].turn]), &cubes[i]);
    }
    locate_all(pruning, cubes, count, slots);
}

static void locate_inverses(const pruning_table *pruning, const cube_group *group,
                            const cube_pair *pairs, const pair_step *steps, size_t count,
                            pruning_slot *slots) {
    cubies cubes[LOCATE_AT_ONCE];
    for (size_t i = 0; i < count; i++) {
        store(product_of(&group->inverse_turns[steps[i].turn], &pairs[steps[i].pair].inverse),
              &cubes[i]);
    }
    locate_all(pruning, cubes, count, slots);
}

/* Takes the bytes of two vectors in turn. Twice over, that transposes four bytes by sixteen. */
static inline void interleave(v128_t vectors[4]) {
    v128_t mixed[4];
    for (size_t i = 0; i < 2; i++) {
        mixed[2 * i] = wasm_i8x16_shuffle(vectors[i], vectors[i + 2], 0, 16, 1, 17, 2, 18, 3, 19, 4,
                                          20, 5, 21, 6, 22, 7, 23);
        mixed[2 * i + 1] = wasm_i8x16_shuffle(vectors[i], vectors[i + 2], 8, 24, 9, 25, 10, 26, 11,
                                              27, 12, 28, 13, 29, 14, 30, 15, 31);
    }
    memcpy(vectors, mixed, sizeof mixed);
}

static void hash_blocks(const coset_hash_map *map, const coset_block *blocks, size_t count,
                        uint32_t *hashes) {
    v128_t tables[NIBBLE_COUNT][4];
    memcpy(tables, map->parts, sizeof tables);
    for (int i = 0; i < 4 * NIBBLE_COUNT; i++) {
        interleave(tables[i / 4]); /* four times over, it transposes sixteen by four */
    }
    for (size_t first = 0; first < count * BLOCK_SIZE; first += 16) {
        v128_t bytes[4] = {0};
        for (int nibble = 0; nibble < NIBBLE_COUNT; nibble++) {
            const v128_t pairs =
                wasm_v128_load(&blocks[first / BLOCK_SIZE].pairs[nibble / 2][first % BLOCK_SIZE]);
            const v128_t indices = nibble % 2 ? wasm_u8x16_shr(pairs, 4) : masked(pairs, 15);
            for (int byte = 0; byte < 4; byte++) {
                bytes[byte] ^= wasm_i8x16_swizzle(tables[nibble][byte], indices);
            }
        }
        interleave(bytes);
        interleave(bytes);
        memcpy(hashes + first, bytes, sizeof bytes);
    }
}

const solver_kernel *kernel_simd128(void) {
    static const solver_kernel kernel = {"SIMD128",    multiply,        permute,
                                         locate_cubes, locate_inverses, hash_blocks};
    return &kernel;
}

#endif
