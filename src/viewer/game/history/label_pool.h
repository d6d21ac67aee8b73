/* People's names and comments, kept side by side in one block, so that what refers to them stays a
 * plain value. */
#ifndef VIEWER_GAME_HISTORY_LABEL_POOL_H
#define VIEWER_GAME_HISTORY_LABEL_POOL_H

#include "core/base/cursor.h"
#include "core/base/text_buffer.h"

/* All zeros is an empty one. */
typedef struct {
    text_buffer texts; /* each behind a NUL */
} label_pool;

/* Where a text lies in its pool. 0 is the empty text. */
typedef uint32_t pooled_text;

/* Takes any bytes: they are made one line that is safe to show, and a long one is cut short. False
 * if there is no memory. */
bool label_pool_add(label_pool *pool, text_cursor text, pooled_text *added);

/* Never NULL. It lasts until something is added. */
const char *label_pool_at(const label_pool *pool, pooled_text text);

/* `copy` must be empty. */
bool label_pool_copy(label_pool *copy, const label_pool *pool);
void label_pool_free(label_pool *pool);

#endif
