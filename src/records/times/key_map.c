#include "records/times/key_map.h"

#include "core/base/random.h"

#include <stdlib.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

/* The key is in halves, so that a slot has no padding. */
typedef struct key_slot {
    uint32_t low, high;
    uint32_t successor; /* of the value; 0 in an empty slot */
} key_slot;

static uint64_t key_in(const key_slot *slot) {
    return (uint64_t)slot->high << 32 | slot->low;
}

/* The slot that has the key, or the empty one where it would go. */
static key_slot *slot_of(const key_map *map, uint64_t key) {
    size_t index = (size_t)random_next(&(random_source){key}) & (map->capacity - 1);
    while (map->slots[index].successor != 0 && key_in(&map->slots[index]) != key) {
        index = (index + 1) & (map->capacity - 1);
    }
    return &map->slots[index];
}

uint32_t key_map_get(const key_map *map, uint64_t key) {
    return map->count > 0 ? slot_of(map, key)->successor - 1 : KEY_MISSING;
}

static bool grow(key_map *map) {
    key_map grown = {.count = map->count, .capacity = map->capacity > 0 ? 2 * map->capacity : 64};
    grown.slots = calloc(grown.capacity, sizeof *grown.slots);
    if (grown.slots == NULL) {
        return false;
    }
    for (size_t i = 0; i < map->capacity; i++) {
        if (map->slots[i].successor != 0) {
            *slot_of(&grown, key_in(&map->slots[i])) = map->slots[i];
        }
    }
    free(map->slots);
    *map = grown;
    return true;
}

bool key_map_set(key_map *map, uint64_t key, uint32_t value) {
    const bool is_full = 3 * map->count >= 2 * map->capacity;
    if (is_full && key_map_get(map, key) == KEY_MISSING && !grow(map)) {
        return false;
    }
    key_slot *slot = slot_of(map, key);
    map->count += slot->successor == 0;
    *slot = (key_slot){(uint32_t)key, (uint32_t)(key >> 32), value + 1};
    return true;
}

void key_map_free(key_map *map) {
    free(map->slots);
    *map = (key_map){0};
}

uint64_t key_of_bytes(const void *bytes, size_t length, uint64_t seed) {
    return XXH64(bytes, length, seed);
}

uint64_t key_of_text(const char *text, uint64_t seed) {
    return key_of_bytes(text, strlen(text), seed);
}

uint64_t key_of_number(uint64_t number, uint64_t seed) {
    return key_of_bytes(&number, sizeof number, seed);
}
