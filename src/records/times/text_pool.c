#include "records/times/text_pool.h"

#include <stdlib.h>
#include <string.h>

enum { BLOCK_SIZE = 1 << 16 };

typedef struct text_block {
    struct text_block *older;
    size_t used, capacity;
    char bytes[];
} text_block;

bool text_pool_keep(text_pool *pool, const char **text) {
    const size_t size = *text != NULL ? strlen(*text) + 1 : 1;
    if (size == 1) {
        *text = "";
        return true;
    }
    if (pool->newest == NULL || pool->newest->capacity - pool->newest->used < size) {
        const size_t capacity = size > BLOCK_SIZE ? size : BLOCK_SIZE;
        text_block *block = malloc(sizeof *block + capacity);
        if (block == NULL) {
            return false;
        }
        *block = (text_block){.older = pool->newest, .capacity = capacity};
        pool->newest = block;
    }
    *text = memcpy(pool->newest->bytes + pool->newest->used, *text, size);
    pool->newest->used += size;
    return true;
}

void text_pool_free(text_pool *pool) {
    while (pool->newest != NULL) {
        text_block *older = pool->newest->older;
        free(pool->newest);
        pool->newest = older;
    }
}
