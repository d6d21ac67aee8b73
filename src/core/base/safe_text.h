/* Makes any bytes fit to show on a terminal or in the window. */
#ifndef CORE_BASE_SAFE_TEXT_H
#define CORE_BASE_SAFE_TEXT_H

#include <stddef.h>

/* Writes one line of valid UTF-8 and a NUL. Tabs and line breaks become spaces; other control
 * characters, and those that reorder text, are spelt out as in <U+001B>; bytes that are not UTF-8
 * become U+FFFD. What does not fit ends in "...". `capacity` is at least 4. */
void safe_text_write(const char *text, size_t length, char *safe, size_t capacity);

typedef struct {
    char text[200];
} safe_text;

/* Makes a string safe, such as a file's name that is to be quoted in a message. */
safe_text safe_text_of(const char *text);

#endif
