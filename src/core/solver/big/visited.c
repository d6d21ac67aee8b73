#include "core/solver/big/visited.h"

bool visited_reserve(visited_set *set, size_t count) {
    if (visited_has_room(set, count)) {
        return true;
    }
    visited_set larger = {.count = set->count, .capacity = 1024};
    while (!visited_has_room(&larger, count)) {
        larger.capacity *= 2;
    }
    if (system_memory_allocate(larger.capacity * sizeof(uint64_t), &larger.memory) != 0) {
        return false;
    }
    const uint64_t *entries = set->memory.data;
    for (size_t i = 0; i < set->capacity; i++) {
        if (entries[i] != 0) {
            *visited_find(&larger, entries[i]) = entries[i];
        }
    }
    visited_free(set);
    *set = larger;
    return true;
}

void visited_free(visited_set *set) {
    system_memory_free(&set->memory);
    *set = (visited_set){0};
}
