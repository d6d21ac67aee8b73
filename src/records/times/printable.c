#include "records/times/printable.h"

#include "core/base/safe_text.h"

#include <string.h>

void times_printable(const char *text, char *printable, size_t capacity) {
    text_make_safe(text, strlen(text), printable, capacity);
}
