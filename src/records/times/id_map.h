/* A hash table from 64-bit keys other than 0 to a pair of numbers. All zeros is an empty one. */
#ifndef RECORDS_TIMES_ID_MAP_H
#define RECORDS_TIMES_ID_MAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t id;
    uint32_t session;
    uint32_t order;
} id_entry;

typedef struct {
    id_entry *slots;
    size_t count;
    size_t capacity; /* a power of two */
} id_map;

const id_entry *id_map_find(const id_map *map, uint64_t id);

/* The id must be new. False if there is no memory. */
bool id_map_add(id_map *map, id_entry entry);

void id_map_free(id_map *map);

#endif
