#include "viewer/game/history/record.h"

#include "core/base/array.h"

#include <stdlib.h>
#include <string.h>

bool line_reserve(entry_line *line, size_t count) {
    return ARRAY_RESERVE(line->entries, line->capacity, count);
}

bool line_copy(entry_line *line, const entry_line *from) {
    if (!line_reserve(line, from->count)) {
        return false;
    }
    if (from->count > 0) {
        memcpy(line->entries, from->entries, from->count * sizeof(game_entry));
    }
    line->count = from->count;
    line->cursor = from->cursor;
    return true;
}

bool line_append(entry_line *line, game_entry entry) {
    return ARRAY_PUSH(line->entries, line->count, line->capacity, entry);
}

bool record_add_setup(game_record *record, const game_setup *setup, game_entry *entry) {
    /* Copied first, because `setup` may lie in the array that is about to move. */
    game_setup copy = *setup;
    copy.scramble = (move_list){0};
    *entry = (game_entry){.is_setup = true, .setup = (uint32_t)record->setup_count};
    if (!move_list_append(&copy.scramble, setup->scramble.moves, setup->scramble.count) ||
        !ARRAY_PUSH(record->setups, record->setup_count, record->setup_capacity, copy)) {
        move_list_free(&copy.scramble);
        return false;
    }
    return true;
}

bool record_copy(game_record *copy, const game_record *record) {
    bool copied = line_copy(&copy->line, &record->line) &&
                  line_copy(&copy->replaced, &record->replaced) &&
                  label_pool_copy(&copy->texts, &record->texts);
    for (size_t i = 0; copied && i < record->setup_count; i++) {
        game_entry entry;
        copied = record_add_setup(copy, &record->setups[i], &entry);
    }
    if (!copied) {
        record_free(copy);
    }
    return copied;
}

static void forget_oldest(entry_line *line, const game_setup *setups, size_t most) {
    bool has_size[CUBE_MAX_SIZE + 1] = {false};
    size_t first = line->cursor; /* what is kept is gathered from here to the end */
    for (size_t start = line->cursor, end = start, seen = 0; start-- > 0;) {
        if (!line->entries[start].is_setup) {
            continue;
        }
        const int size = setups[line->entries[start].setup].cube.size;
        if (seen++ < most || !has_size[size]) {
            has_size[size] = true;
            first -= end - start;
            memmove(line->entries + first, line->entries + start,
                    (end - start) * sizeof(game_entry));
        }
        end = start;
    }
    if (first > 0) {
        line->cursor -= first;
        ARRAY_REMOVE(line->entries, line->count, 0, first);
    }
}

void record_forget_oldest(game_record *record, size_t most) {
    forget_oldest(&record->line, record->setups, most);
    forget_oldest(&record->replaced, record->setups, most);
}

void record_free(game_record *record) {
    for (size_t i = 0; i < record->setup_count; i++) {
        move_list_free(&record->setups[i].scramble);
    }
    free(record->setups);
    label_pool_free(&record->texts);
    free(record->line.entries);
    free(record->replaced.entries);
    *record = (game_record){0};
}
