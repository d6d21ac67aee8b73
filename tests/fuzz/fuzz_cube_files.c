/* Files of cubes, in each layout and encoding: each entry is a legal cube or a clear refusal. */
#include "checks.h"
#include "records/import/cube_source.h"

static void read_through(const uint8_t *data, size_t size, source_options options) {
    cube_source *source = NULL;
    rubik_error error = {0};
    line_reader lines = line_reader_of_memory((const char *)data, size);
    lines.is_pipe = size % 3 == 0;
    if (cube_source_open(lines, options, &source, &error) != RUBIK_OK) {
        check_refusal(&error);
        return;
    }
    size_t count = 0;
    for (const source_cube *cube; (cube = cube_source_next(source)) != NULL; count++) {
        CHECK(count <= size);
        check_shown_text(short_text_of_lines(&cube->notes).text);
        if (cube->status == RUBIK_OK) {
            check_reading(&cube->reading);
        } else {
            check_refusal(&cube->error);
        }
    }
    text_buffer notes = {0};
    cube_source_add_notes(source, &notes);
    check_shown_text(short_text_of_lines(&notes).text);
    text_buffer_free(&notes);
    cube_source_close(source);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const int sizes[] = {2, 3, 3, CUBE_MAX_SIZE};
    for (source_layout layout = SOURCE_LINES; layout <= SOURCE_WHOLE; layout++) {
        read_through(data, size,
                     (source_options){.reader.size = sizes[size % 4], .layout = layout});
    }
    return 0;
}
