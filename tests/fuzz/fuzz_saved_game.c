/* The saved game: one that is taken can be played through, and is saved again without loss. */
#include "checks.h"
#include "core/base/safe_text.h"
#include "core/cube/legality.h"
#include "viewer/store/format.h"

#include <string.h>

static void check_words(const game_record *record, pooled_text words) {
    const char *text = label_pool_at(&record->texts, words);
    short_text safe;
    safe_text_write(text, strlen(text), safe.text, sizeof safe.text);
    CHECK(strcmp(text, safe.text) == 0);
}

static void play_through(const game_record *record, const entry_line *line) {
    CHECK(line->cursor >= 1);
    CHECK(line->cursor <= line->count);
    CHECK(line->entries[0].is_setup);
    cube_state cube = cube_fresh(3);
    for (size_t i = 0; i < line->count; i++) {
        const game_entry entry = line->entries[i];
        if (entry.is_setup) {
            CHECK(entry.setup < record->setup_count);
            cube = record->setups[entry.setup].cube;
            check_words(record, record->setups[entry.setup].name);
        } else {
            check_words(record, entry.label);
            cube_apply(&cube, entry.move);
        }
    }
    CHECK(cube_is_legal(&cube));
}

static void check_round_trip(const game_record *record) {
    text_buffer first = {0};
    text_buffer second = {0};
    game_record again = {0};
    game_format_write(record, &first);
    CHECK(game_format_read(first.bytes, first.length, &again, NULL) == FORMAT_READ);
    game_format_write(&again, &second);
    CHECK(again.line.count == record->line.count);
    CHECK(again.line.cursor == record->line.cursor);
    CHECK(strcmp(text_buffer_text(&first), text_buffer_text(&second)) == 0);
    record_free(&again);
    text_buffer_free(&first);
    text_buffer_free(&second);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    game_record record = {0};
    rubik_error error = {0};
    if (game_format_read((const char *)data, size, &record, &error) != FORMAT_READ) {
        check_refusal(&error);
        CHECK(record.line.count == 0);
        CHECK(record.setup_count == 0);
        return 0;
    }
    play_through(&record, &record.line);
    if (record.replaced.count > 0) {
        play_through(&record, &record.replaced);
    }
    check_round_trip(&record);
    record_free(&record);
    return 0;
}
