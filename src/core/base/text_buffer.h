/* Text that grows. All zeros is an empty one. Running out of memory is remembered, so that a run of
 * additions needs one check, at its end. */
#ifndef CORE_BASE_TEXT_BUFFER_H
#define CORE_BASE_TEXT_BUFFER_H

#include "core/base/error.h"

typedef struct {
    char *bytes; /* NULL until something is added; then there is a NUL after the last */
    size_t length;
    size_t capacity;
    bool failed;
} text_buffer;

/* Makes room for `extra` bytes after the last, and a NUL. */
bool text_buffer_reserve(text_buffer *buffer, size_t extra);

void text_buffer_add(text_buffer *buffer, const char *bytes, size_t length);
void text_buffer_add_string(text_buffer *buffer, const char *string);
void text_buffer_add_character(text_buffer *buffer, uint32_t character);
void text_buffer_format(text_buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds the text, with U+FFFD for each NUL and for what is not UTF-8. */
void text_buffer_add_as_utf8(text_buffer *buffer, const char *bytes, size_t length);

/* Never NULL. */
const char *text_buffer_text(const text_buffer *buffer);

/* Removes the first `count` bytes. */
void text_buffer_drop_start(text_buffer *buffer, size_t count);

/* Empties it, and keeps its memory. */
void text_buffer_clear(text_buffer *buffer);
void text_buffer_free(text_buffer *buffer);

/* A few sentences as a plain value, which needs no memory of its own. What does not fit is cut. */
typedef struct {
    char text[800];
} short_text;

short_text short_text_of(const char *format, ...) PRINTF_LIKE(1, 2);
void short_text_add(short_text *words, const char *format, ...) PRINTF_LIKE(2, 3);

/* The text with a capital first letter. */
short_text short_text_capital(const char *text);

/* The lines as one, with "; " between them. */
short_text short_text_of_lines(const text_buffer *lines);

/* "line 2, column 5: cause". Line 1 of a text that is not `in_file` goes without saying. */
short_text short_text_of_error(const rubik_error *error, bool in_file);

#endif
