/* The browser's decoder. The tables of iconv would be a sixth of the page. */
#include "core/platform/converter.h"

#include <emscripten/em_asm.h>

/* clang-format takes JavaScript for C, and ISO C has no `$` in names. */
// clang-format off
#pragma clang diagnostic ignored "-Wdollar-in-identifier-extension"
#pragma clang diagnostic ignored "-Wgnu-zero-variadic-macro-arguments"

/* Returns the length of the UTF-8 that it has put at the end of the text. */
static size_t decode(const char *encoding, const char *bytes, size_t length, const text_buffer *text) {
    return (size_t)EM_ASM_INT({
        const decoder = new TextDecoder(UTF8ToString($0), {ignoreBOM: true});
        const decoded = decoder.decode(HEAPU8.subarray($1, $1 + $2));
        return new TextEncoder().encodeInto(decoded, HEAPU8.subarray($3, $3 + 3 * $2)).written;
    }, encoding, bytes, length, text->bytes + text->length);
}
// clang-format on

/* Of UTF-16, without half a unit or half a pair of surrogates at the end. */
static size_t whole_length(const char *bytes, size_t length, text_encoding encoding) {
    length -= length % 2;
    const int high_byte =
        length > 0 ? (uint8_t)bytes[length - 2 + (encoding == ENCODING_UTF16LE)] : 0;
    return (high_byte & 0xFC) == 0xD8 ? length - 2 : length;
}

int converter_run(void **converter, text_encoding encoding, char **at, const char *end,
                  bool is_last, text_buffer *text) {
    static const char *const names[] = {[ENCODING_BYTES] = "windows-1252",
                                        [ENCODING_UTF16LE] = "utf-16le",
                                        [ENCODING_UTF16BE] = "utf-16be"};
    (void)converter;
    size_t length = (size_t)(end - *at);
    length = is_last || encoding == ENCODING_BYTES ? length : whole_length(*at, length, encoding);
    /* No byte becomes more than three. */
    if (text_buffer_reserve(text, 3 * length)) {
        text->length += decode(names[encoding], *at, length, text);
        text->bytes[text->length] = '\0';
        *at += length;
    }
    return 0;
}

void converter_close(void *converter) {
    (void)converter;
}
