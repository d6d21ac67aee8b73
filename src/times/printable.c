#include "times/printable.h"

#include "text/safe_text.h"

#include <string.h>

void times_printable(const char *text, char *printable, size_t capacity) {
    text_make_safe(text, strlen(text), printable, capacity);
}
