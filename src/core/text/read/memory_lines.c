#include "core/text/read/memory_lines.h"

#include <stdlib.h>
#include <string.h>

rubik_status supply_from_cursor(void *context, char *bytes, size_t capacity, size_t *count,
                                rubik_error *error) {
    (void)error;
    text_cursor *unread = context;
    *count = cursor_left(*unread) < capacity ? cursor_left(*unread) : capacity;
    if (*count > 0) {
        memcpy(bytes, unread->at, *count);
        unread->at += *count;
    }
    return RUBIK_OK;
}

memory_lines *memory_lines_open(const char *bytes, size_t length) {
    memory_lines *lines = calloc(1, sizeof *lines);
    if (lines != NULL) {
        lines->unread = cursor_over(bytes, length);
        lines->reader.supply = supply_from_cursor;
        lines->reader.context = &lines->unread;
        lines_commit(&lines->reader);
    }
    return lines;
}

rubik_status memory_lines_close(memory_lines *lines, rubik_error *error) {
    if (lines == NULL) {
        return error_no_memory(error);
    }
    const rubik_status status = lines->reader.status;
    if (status != RUBIK_OK && error != NULL) {
        *error = lines->reader.error;
    }
    lines_free(&lines->reader);
    free(lines);
    return status;
}
