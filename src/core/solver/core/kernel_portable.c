#include "core/solver/core/kernel.h"

static void multiply(const cubies *a, const cubies *b, cubies *product) {
    *product = cubies_product(a, b);
}

static void permute(const cube_group *group, const uint8_t *turns, int count, cubies *cube) {
    for (int i = 0; i < count; i++) {
        *cube = cubies_product(cube, &group->turns[turns[i]]);
    }
}

static filter_slot locate(const distance_filter *filter, const cubies *a, const cubies *b) {
    const cubies cube = cubies_product(a, b);
    return filter_locate(filter, coset_of(&filter->cosets, &cube));
}

static void locate_cubes(const distance_filter *filter, const cube_group *group,
                         const cube_pair *pairs, const pair_step *steps, size_t count,
                         filter_slot *slots) {
    for (size_t i = 0; i < count; i++) {
        slots[i] = locate(filter, &pairs[steps[i].pair].cube, &group->turns[steps[i].turn]);
    }
}

static void locate_inverses(const distance_filter *filter, const cube_group *group,
                            const cube_pair *pairs, const pair_step *steps, size_t count,
                            filter_slot *slots) {
    for (size_t i = 0; i < count; i++) {
        slots[i] = locate(filter, &group->undoings[steps[i].turn], &pairs[steps[i].pair].inverse);
    }
}

const solver_kernel *kernel_portable(void) {
    static const solver_kernel kernel = {"portable", multiply, permute, locate_cubes,
                                         locate_inverses};
    return &kernel;
}
