#include "records/import/free_names.h"

#include "core/base/cursor.h"

#include <string.h>

static bool is_free(const free_names *names, const char *name) {
    return key_map_get(&names->given, key_of_text(name, 0)) == KEY_MISSING &&
           (names->taken == NULL || (names->are_keys ? times_session_keyed : times_session_named)(
                                        names->taken, name) == NULL);
}

const char *free_names_take(free_names *names, const char *wanted) {
    text_buffer *name = &names->name;
    const uint64_t key = key_of_text(wanted, 0);
    const uint32_t next = key_map_get(&names->given, key);
    uint32_t number = next != KEY_MISSING ? next : 2;
    text_buffer_clear(name);
    text_buffer_add_string(name, wanted);
    while (!name->failed && !is_free(names, text_buffer_text(name))) {
        text_buffer_clear(name);
        text_buffer_format(name, "%s (%u)", wanted, number++);
    }
    const bool has_memory = !name->failed &&
                            key_map_set(&names->given, key_of_text(text_buffer_text(name), 0), 2) &&
                            key_map_set(&names->given, key, number);
    return has_memory ? text_buffer_text(name) : NULL;
}

void free_names_free(free_names *names) {
    key_map_free(&names->given);
    text_buffer_free(&names->name);
}

bool free_names_is_for(const char *name, const char *wanted) {
    if (strncmp(name, wanted, strlen(wanted)) != 0) {
        return false;
    }
    text_cursor rest = cursor_of(name + strlen(wanted));
    return cursor_at_end(rest) ||
           (cursor_take_word(&rest, " (") && cursor_take_number(&rest, &(uint32_t){0}) > 0 &&
            cursor_is_word(rest, ")"));
}
