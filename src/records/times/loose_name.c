#include "records/times/loose_name.h"

#include <string.h>

loose_name loose_name_of(text_cursor name) {
    loose_name loose = {""};
    size_t length = 0;
    while (!cursor_at_end(name) && length + UNICODE_MAX_BYTES < sizeof loose.text) {
        uint32_t character = cursor_next(&name);
        character = character == 0xD7 ? 'x' : character; /* the sign in 3×3 */
        if (ascii_is_letter(character)) {
            loose.text[length++] = (char)ascii_lower(character);
        } else if (ascii_is_digit(character) || character == '+' ||
                   (character >= 0x80 && !unicode_is_space(character))) {
            length += unicode_put(character, loose.text + length);
        }
    }
    return loose;
}

static bool matches(const char *name, const char *pattern) {
    for (; *pattern != ' ' && *pattern != '\0' && *pattern != '*'; pattern++) {
        const size_t length = *pattern == '#' ? strspn(name, "0123456789") : *pattern == *name;
        if (length == 0) {
            return false;
        }
        name += length;
    }
    return *pattern == '*' || *name == '\0';
}

bool loose_name_is_among(const loose_name *name, const char *names) {
    for (; *names != '\0'; names += strspn(names, " ")) {
        if (matches(name->text, names)) {
            return true;
        }
        names += strcspn(names, " ");
    }
    return false;
}
