#include "core/base/error.h"

#include <stdarg.h>
#include <stdio.h>

PRINTF_LIKE(4, 0)
static void fill(rubik_error *error, uint32_t line, uint32_t column, const char *format,
                 va_list arguments) {
    if (error == NULL) {
        return;
    }
    /* Made apart, so that a message may quote the one that it replaces. */
    rubik_error filled = {.line = line, .column = column};
    vsnprintf(filled.message, sizeof filled.message, format, arguments);
    *error = filled;
}

rubik_status error_set(rubik_error *error, rubik_status status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fill(error, 0, 0, format, arguments);
    va_end(arguments);
    return status;
}

rubik_status error_set_at(rubik_error *error, rubik_status status, uint32_t line, uint32_t column,
                          const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fill(error, line, column, format, arguments);
    va_end(arguments);
    return status;
}

rubik_status error_no_memory(rubik_error *error) {
    return error_set(error, RUBIK_NO_MEMORY, NO_MEMORY_TEXT);
}
