#include "core/solver/kernel.h"

static void multiply(const cubies *a, const cubies *b, cubies *product) {
    *product = cubies_product(a, b);
}

static void permute(const cube_group *group, const uint8_t *turns, int count, cubies *cube) {
    for (int i = 0; i < count; i++) {
        *cube = cubies_product(cube, &group->turns[turns[i]]);
    }
}

static pruning_slot locate(const pruning_table *pruning, const cubies *a, const cubies *b) {
    const cubies cube = cubies_product(a, b);
    return pruning_locate(pruning, coset_of(&pruning->cosets, &cube));
}

static void locate_cubes(const pruning_table *pruning, const cube_group *group,
                         const cube_pair *pairs, const pair_step *steps, size_t count,
                         pruning_slot *slots) {
    for (size_t i = 0; i < count; i++) {
        slots[i] = locate(pruning, &pairs[steps[i].pair].cube, &group->turns[steps[i].turn]);
    }
}

static void locate_inverses(const pruning_table *pruning, const cube_group *group,
                            const cube_pair *pairs, const pair_step *steps, size_t count,
                            pruning_slot *slots) {
    for (size_t i = 0; i < count; i++) {
        slots[i] =
            locate(pruning, &group->inverse_turns[steps[i].turn], &pairs[steps[i].pair].inverse);
    }
}

static void hash_blocks(const coset_hash_map *map, const coset_block *blocks, size_t count,
                        uint32_t *hashes) {
    for (const coset_block *block = blocks; block < blocks + count; block++) {
        for (int i = 0; i < BLOCK_SIZE; i++) {
            uint32_t hash = 0;
            for (int nibble = 0; nibble < NIBBLE_COUNT; nibble++) {
                hash ^= map->parts[nibble][block->pairs[nibble / 2][i] >> nibble % 2 * 4 & 15];
            }
            *hashes++ = hash;
        }
    }
}

const solver_kernel *kernel_portable(void) {
    static const solver_kernel kernel = {"portable",   multiply,        permute,
                                         locate_cubes, locate_inverses, hash_blocks};
    return &kernel;
}
