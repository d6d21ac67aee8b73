#include "records/import/source/input.h"

#include "core/platform/folders.h"
#include "core/text/read/memory_lines.h"

#include <stdlib.h>
#include <string.h>

enum { LOOK_LINES = 400, LOOK_BYTES = 1 << 18, PATIENCE_MS = 250 };

static rubik_status system_error(int code, rubik_error *error) {
    return code == 0 ? RUBIK_OK
                     : error_set(error, RUBIK_SYSTEM_ERROR, "%s", files_explain(code).text);
}

static rubik_status supply(void *context, char *bytes, size_t capacity, size_t *count,
                           rubik_error *error) {
    text_input *input = context;
    if (input->file == NULL) {
        return supply_from_cursor(&input->memory, bytes, capacity, count, error);
    }
    if (input->before_reading != NULL) {
        input->before_reading(input->context);
    }
    return system_error(files_input_read(input->file, bytes, capacity, count), error);
}

rubik_status input_open(const char *path, const char *bytes, size_t length, text_input **input,
                        rubik_error *error) {
    text_input *opened = calloc(1, sizeof *opened);
    if (opened == NULL) {
        return error_no_memory(error);
    }
    opened->lines.supply = supply;
    opened->lines.context = opened;
    opened->memory = cursor_over(bytes, length);
    const int code = path != NULL ? files_input_open(path, &opened->file) : 0;
    if (code != 0) {
        free(opened);
        return system_error(code, error);
    }
    *input = opened;
    return RUBIK_OK;
}

void input_close(text_input *input) {
    if (input != NULL) {
        lines_free(&input->lines);
        files_input_close(input->file);
        free(input);
    }
}

bool input_look(text_input *input, text_cursor *line) {
    line_reader *lines = &input->lines;
    if (lines->number >= LOOK_LINES || lines->position > LOOK_BYTES) {
        return false;
    }
    if (input->file != NULL && !lines_are_buffered(lines) &&
        !files_input_is_ready(input->file, PATIENCE_MS)) {
        return false;
    }
    return lines_next(lines, line);
}
