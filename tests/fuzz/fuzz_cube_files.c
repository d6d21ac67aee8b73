/* Files of cubes, in each layout and encoding: each entry is a legal cube or a clear refusal. */
#include "checks.h"
#include "records/import/cube_source.h"

static void read_through(const uint8_t *data, size_t size, source_options options) {
    cube_source *source = NULL;
    rubik_error error = {0};
    if (cube_source_open(line_reader_of_memory((const char *)data, size), options, &source,
                         &error) != RUBIK_OK) {
        check_refusal(&error);
        return;
    }
    size_t count = 0;
    for (const source_cube *cube; (cube = cube_source_next(source)) != NULL; count++) {
        CHECK(count <= size);
        for (text_cursor notes = cursor_of(text_buffer_text(&cube->notes));
             !cursor_at_end(notes);) {
            const text_cursor note = cursor_take_line(&notes);
            check_shown_text(short_text_of("%.*s", (int)cursor_left(note), note.at).text);
        }
        if (cube->status == RUBIK_OK) {
            check_reading(&cube->reading);
        } else {
            check_refusal(&cube->error);
        }
    }
    check_shown_text(cube_source_note(source));
    cube_source_close(source);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    for (source_layout layout = SOURCE_LINES; layout <= SOURCE_WHOLE; layout++) {
        read_through(data, size,
                     (source_options){.reader.size = size % 4 == 0 ? 2 : 3, .layout = layout});
    }
    return 0;
}
