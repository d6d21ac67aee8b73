/* The lines of a file that is already in memory. */
#ifndef CORE_TEXT_READ_MEMORY_LINES_H
#define CORE_TEXT_READ_MEMORY_LINES_H

#include "core/text/read/lines.h"

typedef struct {
    line_reader reader;
    text_cursor unread;
} memory_lines;

/* Borrows the bytes. NULL if there is no memory. */
memory_lines *memory_lines_open(const char *bytes, size_t length);

/* Frees it, and says whether reading failed, as it has if `lines` is NULL. */
rubik_status memory_lines_close(memory_lines *lines, rubik_error *error);

/* A byte_supplier whose context is a text_cursor. */
byte_supplier supply_from_cursor;

#endif
