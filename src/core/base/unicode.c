#include "core/base/unicode.h"

#include <string.h>

static bool is_continuation(char byte) {
    return ((uint8_t)byte & 0xC0) == 0x80;
}

uint32_t unicode_next(const char **at, const char *end) {
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const uint8_t first = (uint8_t) * (*at)++;
    if (first < 0x80) {
        return first;
    }
    const int following = (first >= 0xC0) + (first >= 0xE0) + (first >= 0xF0);
    uint32_t character = first & (0x3FU >> following);
    for (int i = 0; i < following; i++, (*at)++) {
        if (*at == end || !is_continuation(**at)) {
            return UNICODE_REPLACEMENT;
        }
        character = character << 6 | ((uint8_t) * *at & 0x3FU);
    }
    const bool is_surrogate = character >= 0xD800 && character < 0xE000;
    const bool is_valid = following > 0 && first < 0xF8 && character >= smallest[following] &&
                          character <= 0x10FFFF && !is_surrogate;
    return is_valid ? character : UNICODE_REPLACEMENT;
}

size_t unicode_after(const char *string, size_t index) {
    index += string[index] != '\0';
    while (is_continuation(string[index])) {
        index++;
    }
    return index;
}

const char *unicode_last(const char *start, const char *end) {
    const char *last = end - 1;
    while (last > start && end - last < UNICODE_MAX_BYTES && is_continuation(*last)) {
        last--;
    }
    return last;
}

size_t unicode_valid_length(const char *bytes, size_t length) {
    size_t valid = 0;
    while (valid < length) {
        /* Most text is ASCII, which can be checked eight bytes at a time. */
        uint64_t eight;
        if (length - valid >= sizeof eight) {
            memcpy(&eight, bytes + valid, sizeof eight);
            if ((eight & UINT64_C(0x8080808080808080)) == 0) {
                valid += sizeof eight;
                continue;
            }
        }
        const char *next = bytes + valid;
        const bool is_replacement = unicode_next(&next, bytes + length) == UNICODE_REPLACEMENT;
        /* U+FFFD itself is valid, and is written EF BF BD. */
        if (is_replacement && (bytes[valid] != '\xEF' || next != bytes + valid + 3)) {
            break;
        }
        valid = (size_t)(next - bytes);
    }
    return valid;
}

size_t unicode_put(uint32_t character, char bytes[UNICODE_MAX_BYTES]) {
    static const uint8_t marks[] = {0, 0, 0xC0, 0xE0, 0xF0};
    const size_t length = character < 0x80      ? 1
                          : character < 0x800   ? 2
                          : character < 0x10000 ? 3
                                                : 4;
    for (size_t i = length - 1; i > 0; i--, character >>= 6) {
        bytes[i] = (char)(0x80 | (character & 0x3F));
    }
    bytes[0] = (char)(marks[length] | character);
    return length;
}

bool unicode_is_space(uint32_t character) {
    if (character < 0x80) {
        return character == ' ' || (character >= '\t' && character <= '\r');
    }
    return character == 0x85 || character == 0xA0 || character == 0x1680 ||
           (character >= 0x2000 && character <= 0x200B) || character == 0x2028 ||
           character == 0x2029 || character == 0x202F || character == 0x205F ||
           character == 0x2060 || character == 0x3000 || character == 0xFEFF;
}

bool unicode_ends_line(uint32_t character) {
    return character == '\n' || character == '\r' || character == 0x2028 || character == 0x2029;
}

bool unicode_is_control(uint32_t character) {
    return character < 0x20 || (character >= 0x7F && character < 0xA0) || character == 0x061C ||
           character == 0x200E || character == 0x200F ||
           (character >= 0x202A && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}
