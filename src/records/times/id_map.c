#include "records/times/id_map.h"

#include "core/base/random.h"

#include <stdlib.h>

/* The slot that has the id, or the empty one where it would go. */
static id_entry *slot_of(const id_map *map, uint64_t id) {
    size_t index = (size_t)random_next(&(random_source){id}) & (map->capacity - 1);
    while (map->slots[index].id != 0 && map->slots[index].id != id) {
        index = (index + 1) & (map->capacity - 1);
    }
    return &map->slots[index];
}

const id_entry *id_map_find(const id_map *map, uint64_t id) {
    const id_entry *slot = map->count > 0 ? slot_of(map, id) : NULL;
    return slot != NULL && slot->id != 0 ? slot : NULL;
}

static bool grow(id_map *map) {
    id_map grown = {.count = map->count, .capacity = map->capacity > 0 ? 2 * map->capacity : 64};
    grown.slots = calloc(grown.capacity, sizeof *grown.slots);
    if (grown.slots == NULL) {
        return false;
    }
    for (size_t i = 0; i < map->capacity; i++) {
        if (map->slots[i].id != 0) {
            *slot_of(&grown, map->slots[i].id) = map->slots[i];
        }
    }
    free(map->slots);
    *map = grown;
    return true;
}

bool id_map_add(id_map *map, id_entry entry) {
    if (2 * map->count >= map->capacity && !grow(map)) {
        return false;
    }
    *slot_of(map, entry.id) = entry;
    map->count++;
    return true;
}

void id_map_free(id_map *map) {
    free(map->slots);
    *map = (id_map){0};
}
