#include "core/platform/converter.h"

#include "core/base/unicode.h"
#include "core/platform/windows/win32.h"

enum { WINDOWS_1252 = 1252, PART_UNITS = 4096 };

static int convert_bytes(char **at, const char *end, text_buffer *text) {
    wchar_t wide[PART_UNITS];
    while (*at < end) {
        const int length = end - *at < PART_UNITS ? (int)(end - *at) : PART_UNITS;
        if (MultiByteToWideChar(WINDOWS_1252, 0, *at, length, wide, length) != length) {
            return win32_errno(GetLastError());
        }
        win32_add_as_utf8(text, wide, length);
        *at += length;
    }
    return 0;
}

static void convert_utf16(bool is_big_endian, char **at, const char *end, bool is_last,
                          text_buffer *text) {
    wchar_t wide[PART_UNITS];
    for (int length = 1; length > 0; *at += (ptrdiff_t)2 * length) {
        const uint8_t *next = (const uint8_t *)*at;
        for (length = 0; length < PART_UNITS && (const uint8_t *)end - next >= 2; next += 2) {
            wide[length++] = (wchar_t)(next[!is_big_endian] << 8 | next[is_big_endian]);
        }
        const bool more_may_come = !is_last || length == PART_UNITS;
        if (length > 0 && more_may_come && IS_HIGH_SURROGATE(wide[length - 1])) {
            length--;
        }
        win32_add_as_utf8(text, wide, length);
    }
    if (is_last && *at < end) {
        text_buffer_add_character(text, UNICODE_REPLACEMENT);
        *at += 1;
    }
}

/* Windows needs no converter to be kept. */
int converter_run(void **converter, text_encoding encoding, char **at, const char *end,
                  bool is_last, text_buffer *text) {
    (void)converter;
    if (encoding == ENCODING_BYTES) {
        return convert_bytes(at, end, text);
    }
    convert_utf16(encoding == ENCODING_UTF16BE, at, end, is_last, text);
    return 0;
}

void converter_close(void *converter) {
    (void)converter;
}
