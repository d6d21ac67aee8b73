/* Arrays that grow. The owner keeps the pointer, count and capacity, and frees the items. */
#ifndef CORE_BASE_ARRAY_H
#define CORE_BASE_ARRAY_H

#include <stdbool.h>
#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Makes `items` hold at least `needed`. False, with nothing changed, if there is no memory. */
#define ARRAY_RESERVE(items, capacity, needed)                                                     \
    array_reserve(&(items), &(capacity), (needed), sizeof *(items))

/* `items` is the address of the array's pointer, which may be NULL. */
bool array_reserve(void *items, size_t *capacity, size_t needed, size_t item_size);

#endif
