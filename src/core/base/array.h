/* Arrays that grow. The owner keeps the pointer, count and capacity, and frees the items. */
#ifndef CORE_BASE_ARRAY_H
#define CORE_BASE_ARRAY_H

#include <stdbool.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Makes `items` hold at least `needed`. False, with nothing changed, if there is no memory. */
#define ARRAY_RESERVE(items, capacity, needed)                                                     \
    array_reserve(&(items), &(capacity), (needed), sizeof *(items))

/* Adds an item after the last. False, likewise. */
#define ARRAY_PUSH(items, count, capacity, item)                                                   \
    (ARRAY_RESERVE(items, capacity, (count) + 1) && ((items)[(count)++] = (item), true))

/* Takes `taken` items out from `index` on, and closes the gap. It suits fixed arrays too. */
#define ARRAY_REMOVE(items, count, index, taken)                                                   \
    memmove(&(items)[index], &(items)[(index) + (taken)],                                          \
            (size_t)(((count) -= (taken)) - (index)) * sizeof *(items))

/* `items` is the address of the array's pointer, which may be NULL. */
bool array_reserve(void *items, size_t *capacity, size_t needed, size_t item_size);

#endif
