#include "core/base/error.h"

#include <stdarg.h>
#include <stdio.h>

rubik_status error_set_at(rubik_error *error, rubik_status status, uint32_t line, uint32_t column,
                          const char *format, ...) {
    if (error != NULL) {
        /* Made apart, so that a message may quote the one that it replaces. */
        rubik_error filled = {.line = line, .column = column};
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(filled.message, sizeof filled.message, format, arguments);
        va_end(arguments);
        *error = filled;
    }
    return status;
}

rubik_status error_no_memory(rubik_error *error) {
    return error_set(error, RUBIK_NO_MEMORY, NO_MEMORY_TEXT);
}
