/* Seeded random numbers that are the same on every machine (SplitMix64). */
#ifndef CORE_BASE_RANDOM_H
#define CORE_BASE_RANDOM_H

#include <stdint.h>

/* Any seed will do: (random_source){seed}. */
typedef struct {
    uint64_t state;
} random_source;

uint64_t random_next(random_source *random);

/* From 0 to bound - 1, each equally likely. */
uint32_t random_below(random_source *random, uint32_t bound);

#endif
