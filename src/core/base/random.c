#include "core/base/random.h"

uint64_t random_next(random_source *random) {
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t mixed = random->state;
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ mixed >> 31;
}

uint32_t random_below(random_source *random, uint32_t bound) {
    /* Values in the last, partial run of `bound` would favour the low results. */
    const uint64_t limit = UINT64_MAX - UINT64_MAX % bound;
    uint64_t value = random_next(random);
    while (value >= limit) {
        value = random_next(random);
    }
    return (uint32_t)(value % bound);
}
