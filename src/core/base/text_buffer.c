#include "core/base/text_buffer.h"

#include "core/base/array.h"
#include "core/base/unicode.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool text_buffer_reserve(text_buffer *buffer, size_t extra) {
    buffer->failed |= extra > SIZE_MAX / 4 ||
                      !ARRAY_RESERVE(buffer->bytes, buffer->capacity, buffer->length + extra + 1);
    if (!buffer->failed) {
        buffer->bytes[buffer->length] = '\0';
    }
    return !buffer->failed;
}

void text_buffer_add(text_buffer *buffer, const char *bytes, size_t length) {
    if (length > 0 && text_buffer_reserve(buffer, length)) {
        memcpy(buffer->bytes + buffer->length, bytes, length);
        buffer->length += length;
        buffer->bytes[buffer->length] = '\0';
    }
}

void text_buffer_add_string(text_buffer *buffer, const char *string) {
    text_buffer_add(buffer, string, strlen(string));
}

void text_buffer_add_character(text_buffer *buffer, uint32_t character) {
    char bytes[UNICODE_MAX_BYTES];
    text_buffer_add(buffer, bytes, unicode_put(character, bytes));
}

void text_buffer_format(text_buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length > 0 && text_buffer_reserve(buffer, (size_t)length)) {
        va_start(arguments, format);
        vsnprintf(buffer->bytes + buffer->length, (size_t)length + 1, format, arguments);
        va_end(arguments);
        buffer->length += (size_t)length;
    }
}

void text_buffer_add_as_utf8(text_buffer *buffer, const char *bytes, size_t length) {
    const size_t good = length > 0 ? unicode_valid_length(bytes, strnlen(bytes, length)) : 0;
    text_buffer_add(buffer, bytes, good);
    if (good == length) {
        return;
    }
    for (const char *at = bytes + good; at < bytes + length;) {
        const uint32_t character = unicode_next(&at, bytes + length);
        text_buffer_add_character(buffer, character != 0 ? character : UNICODE_REPLACEMENT);
    }
}

const char *text_buffer_text(const text_buffer *buffer) {
    return buffer->bytes != NULL ? buffer->bytes : "";
}

void text_buffer_drop_start(text_buffer *buffer, size_t count) {
    if (count > 0) {
        buffer->length -= count;
        memmove(buffer->bytes, buffer->bytes + count, buffer->length + 1);
    }
}

void text_buffer_clear(text_buffer *buffer) {
    buffer->length = 0;
    buffer->failed = false;
    if (buffer->bytes != NULL) {
        buffer->bytes[0] = '\0';
    }
}

void text_buffer_free(text_buffer *buffer) {
    free(buffer->bytes);
    *buffer = (text_buffer){0};
}

short_text short_text_of(const char *format, ...) {
    short_text words;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words.text, sizeof words.text, format, arguments);
    va_end(arguments);
    return words;
}

void short_text_add(short_text *words, const char *format, ...) {
    const size_t used = strlen(words->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words->text + used, sizeof words->text - used, format, arguments);
    va_end(arguments);
}

short_text short_text_capital(const char *text) {
    short_text words = short_text_of("%s", text);
    words.text[0] = (char)ascii_upper((uint8_t)words.text[0]);
    return words;
}

short_text short_text_of_lines(const text_buffer *lines) {
    short_text words = {""};
    for (const char *line = text_buffer_text(lines); *line != '\0';) {
        const size_t length = strcspn(line, "\n");
        short_text_add(&words, "%s%.*s", line != lines->bytes ? "; " : "", (int)length, line);
        line += length + (line[length] != '\0');
    }
    return words;
}

short_text short_text_of_error(const rubik_error *error, bool in_file) {
    short_text words = {""};
    if (error->line > (in_file ? 0 : 1)) {
        short_text_add(&words, "line %u%s", error->line, error->column > 0 ? ", " : ": ");
    }
    if (error->column > 0) {
        short_text_add(&words, "column %u: ", error->column);
    }
    short_text_add(&words, "%s", error->message);
    return words;
}
