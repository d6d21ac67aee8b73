/* A hash table from 64-bit keys to numbers, and the hashes that make such keys. */
#ifndef RECORDS_TIMES_KEY_MAP_H
#define RECORDS_TIMES_KEY_MAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define KEY_MISSING UINT32_MAX

/* All zeros is an empty one. */
typedef struct {
    struct key_slot *slots;
    size_t count;
    size_t capacity; /* a power of two */
} key_map;

/* The key's value, or KEY_MISSING. */
uint32_t key_map_get(const key_map *map, uint64_t key);

/* The value is not KEY_MISSING. False if there is no memory, which a key that is there never needs.
 */
bool key_map_set(key_map *map, uint64_t key, uint32_t value);

void key_map_free(key_map *map);

/* To make one key of several things, give each call the last one's result as its seed. */
uint64_t key_of_bytes(const void *bytes, size_t length, uint64_t seed);
uint64_t key_of_text(const char *text, uint64_t seed);
uint64_t key_of_number(uint64_t number, uint64_t seed);

#endif
