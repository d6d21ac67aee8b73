#include "core/base/array.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

bool array_reserve(void *items, size_t *capacity, size_t needed, size_t item_size) {
    if (needed <= *capacity) {
        return true;
    }
    if (needed > SIZE_MAX / 4 / item_size) {
        return false;
    }
    /* The pointer is of the caller's type, so C allows it to be copied but not cast. */
    void *old;
    memcpy(&old, items, sizeof old);
    const size_t roomy = needed + needed / 2 + 16;
    void *grown = realloc(old, roomy * item_size);
    if (grown == NULL) {
        return false;
    }
    memcpy(items, &grown, sizeof grown);
    *capacity = roomy;
    return true;
}
