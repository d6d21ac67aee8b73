#include "core/base/safe_text.h"

#include "core/base/unicode.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_SPELLING = sizeof "<U+10FFFF>" };

static size_t spell(uint32_t character, char spelling[LONGEST_SPELLING]) {
    if (unicode_is_space(character)) {
        return unicode_put(' ', spelling);
    }
    if (unicode_is_control(character)) {
        return (size_t)snprintf(spelling, LONGEST_SPELLING, "<U+%04X>", character & 0xFFFFU);
    }
    return unicode_put(character, spelling);
}

void safe_text_write(const char *text, size_t length, char *safe, size_t capacity) {
    size_t used = 0;
    size_t cut = 0; /* the last end of a character that leaves room for the dots */
    for (const char *at = text; length > 0 && at < text + length;) {
        char spelling[LONGEST_SPELLING];
        const size_t size = spell(unicode_next(&at, text + length), spelling);
        if (used + size >= capacity) {
            memcpy(safe + cut, "...", sizeof "...");
            return;
        }
        memcpy(safe + used, spelling, size);
        used += size;
        cut = used + sizeof "..." <= capacity ? used : cut;
    }
    safe[used] = '\0';
}

safe_text safe_text_of(const char *text) {
    safe_text safe;
    safe_text_write(text, strlen(text), safe.text, sizeof safe.text);
    return safe;
}
