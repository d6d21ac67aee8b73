#include "viewer/game/saving/dictionary.h"

#include "core/base/array.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void dictionary_free(dictionary *all) {
    free(all->entries);
    *all = (dictionary){0};
}

/* Where the key is, or would go. */
static size_t index_of(const dictionary *all, const char *key) {
    size_t low = 0;
    for (size_t high = all->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (strcmp(all->entries[middle].key, key) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static bool has_key_at(const dictionary *all, size_t index, const char *key) {
    return index < all->count && strcmp(all->entries[index].key, key) == 0;
}

const char *dictionary_get(const dictionary *all, const char *key) {
    const size_t index = index_of(all, key);
    return has_key_at(all, index, key) ? all->entries[index].value : "";
}

static bool is_bare_line(const char *text, size_t size, bool is_key) {
    const size_t length = strlen(text);
    for (size_t i = 0; i < length; i++) {
        const unsigned char byte = (unsigned char)text[i];
        if (byte < ' ' || byte == 0x7F || (is_key && (byte == '=' || byte > '~'))) {
            return false;
        }
    }
    return length < size && (length == 0 || (text[0] != ' ' && text[length - 1] != ' '));
}

bool dictionary_accepts(const char *key, const char *value) {
    return key[0] != '\0' && key[0] != '#' && is_bare_line(key, DICTIONARY_KEY_SIZE, true) &&
           is_bare_line(value, DICTIONARY_VALUE_SIZE, false);
}

/* The entry is a copy, because its texts may be the dictionary's own, which can move. */
static bool put(dictionary *all, dictionary_entry entry) {
    const size_t index = index_of(all, entry.key);
    if (!has_key_at(all, index, entry.key)) {
        if (!ARRAY_RESERVE(all->entries, all->capacity, all->count + 1)) {
            return false;
        }
        memmove(&all->entries[index + 1], &all->entries[index],
                (all->count++ - index) * sizeof *all->entries);
    }
    all->entries[index] = entry;
    return true;
}

bool dictionary_set(dictionary *all, const char *key, const char *value) {
    if (!dictionary_accepts(key, value)) {
        return false;
    }
    if (strcmp(dictionary_get(all, key), value) == 0) {
        return true;
    }
    dictionary_entry entry = {.changed_at = all->revision + 1};
    snprintf(entry.key, sizeof entry.key, "%s", key);
    snprintf(entry.value, sizeof entry.value, "%s", value);
    const bool is_set = put(all, entry);
    all->revision += is_set;
    all->version += is_set;
    return is_set;
}

bool dictionary_copy_changes(dictionary *to, const dictionary *from, uint64_t revision) {
    for (size_t i = 0; i < from->count; i++) {
        if (from->entries[i].changed_at > revision && !put(to, from->entries[i])) {
            return false;
        }
    }
    return true;
}

void dictionary_take_file(dictionary *all, dictionary *file, uint64_t saved) {
    for (size_t i = 0; i < file->count; i++) {
        file->entries[i].changed_at = 0;
    }
    if (dictionary_copy_changes(file, all, saved)) {
        file->revision = all->revision;
        file->version = all->version + 1;
        free(all->entries);
        *all = *file;
        *file = (dictionary){0};
    }
}
