/* As much of Unicode as reading and showing users' text needs. */
#ifndef CORE_BASE_UNICODE_H
#define CORE_BASE_UNICODE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UNICODE_MAX_BYTES = 4, UNICODE_REPLACEMENT = 0xFFFD };

/* Takes one character from text that is not at its end. A stray byte, or a sequence that is cut
 * short or out of range, is one UNICODE_REPLACEMENT. */
uint32_t unicode_next(const char **at, const char *end);

/* Where the character after the one at `index` starts. It does not go past the NUL. */
size_t unicode_after(const char *string, size_t index);

/* Where the last character starts, in text that is not empty. */
const char *unicode_last(const char *start, const char *end);

/* How many bytes at the start are valid UTF-8. */
size_t unicode_valid_length(const char *bytes, size_t length);

/* Writes UTF-8 and returns its length. */
size_t unicode_put(uint32_t character, char bytes[UNICODE_MAX_BYTES]);

/* Line breaks, the byte-order mark and zero-width spaces too. */
bool unicode_is_space(uint32_t character);
bool unicode_ends_line(uint32_t character);

/* Controls, and the marks that change the direction of the text around them. */
bool unicode_is_control(uint32_t character);

/* Unlike those of <ctype.h>, these do not depend on the locale. */
static inline bool ascii_is_digit(uint32_t character) {
    return character >= '0' && character <= '9';
}

static inline uint32_t ascii_lower(uint32_t character) {
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

static inline uint32_t ascii_upper(uint32_t character) {
    return character >= 'a' && character <= 'z' ? character - 'a' + 'A' : character;
}

static inline bool ascii_is_letter(uint32_t character) {
    return ascii_upper(character) >= 'A' && ascii_upper(character) <= 'Z';
}

static inline bool ascii_is_alphanumeric(uint32_t character) {
    return ascii_is_letter(character) || ascii_is_digit(character);
}

/* The place of a character in a string of ASCII, or -1. */
static inline int ascii_index(const char *set, uint32_t character) {
    for (int i = 0; set[i] != '\0'; i++) {
        if ((uint32_t)set[i] == character) {
            return i;
        }
    }
    return -1;
}

#endif
