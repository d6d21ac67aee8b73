/* Texts that are never changed or freed one by one, packed into blocks. */
#ifndef RECORDS_TIMES_TEXT_POOL_H
#define RECORDS_TIMES_TEXT_POOL_H

#include <stdbool.h>

/* All zeros is an empty one. */
typedef struct {
    struct text_block *newest;
} text_pool;

/* Replaces a borrowed text, or NULL for an empty one, with a copy that lasts as long as the pool.
 * False if there is no memory. */
bool text_pool_keep(text_pool *pool, const char **text);

void text_pool_free(text_pool *pool);

#endif
