/* The nodes that a beam has met, each with the length at which it first did. So none is tried
 * twice, and ways can be traced back from the goal with no links to parents. */
#ifndef CORE_SOLVER_BIG_VISITED_H
#define CORE_SOLVER_BIG_VISITED_H

#include "core/platform/system.h"

#include <stdbool.h>
#include <stdint.h>

/* An entry is a key, with these in its low bits. An empty one is 0. */
enum { VISITED_LENGTH = 0xFF, VISITED_START = 0x100, VISITED_KEY_SHIFT = 9 };

/* A hash table. All zeros has no room yet. */
typedef struct {
    system_memory memory;
    size_t count, capacity;
} visited_set;

/* Makes room for so many entries. False, with nothing changed, if there is no memory. */
bool visited_reserve(visited_set *set, size_t count);
void visited_free(visited_set *set);

/* Two nodes with one key are as good as never met with, and would only lose a way. */
static inline uint64_t visited_key(const uint32_t *indexes, int count) {
    uint64_t key = 0;
    for (int i = 0; i < count; i++) {
        key = (key + indexes[i] + 1) * UINT64_C(0x9E3779B97F4A7C15);
        key ^= key >> 29;
    }
    return (key | 1) << VISITED_KEY_SHIFT;
}

/* Where the search for a key begins. */
static inline uint64_t *visited_home(const visited_set *set, uint64_t key) {
    return (uint64_t *)set->memory.data +
           (size_t)(key >> (VISITED_KEY_SHIFT + 1) & (set->capacity - 1));
}

/* Its entry, or the empty one where it would go. */
static inline uint64_t *visited_find(const visited_set *set, uint64_t key) {
    uint64_t *entries = set->memory.data;
    uint64_t *entry = visited_home(set, key);
    while (*entry != 0 && (*entry ^ key) >> VISITED_KEY_SHIFT != 0) {
        entry = entry + 1 < entries + set->capacity ? entry + 1 : entries;
    }
    return entry;
}

static inline bool visited_has_room(const visited_set *set, size_t count) {
    return count < set->capacity - set->capacity / 4;
}

#endif
