#include "viewer/game/history/label_pool.h"

#include "core/base/safe_text.h"

#include <string.h>

enum { LONGEST_TEXT = 600 };

bool label_pool_add(label_pool *pool, text_cursor text, pooled_text *added) {
    text_buffer *texts = &pool->texts;
    char safe[LONGEST_TEXT];
    text = cursor_trimmed(text);
    safe_text_write(text.at, cursor_left(text), safe, sizeof safe);
    *added = 0;
    if (safe[0] == '\0') {
        return true;
    }
    if (texts->length >= UINT32_MAX || !text_buffer_reserve(texts, 1 + strlen(safe))) {
        texts->failed = false; /* what it holds is whole */
        return false;
    }
    text_buffer_add(texts, "", 1);
    *added = (pooled_text)texts->length;
    text_buffer_add_string(texts, safe);
    return true;
}

const char *label_pool_at(const label_pool *pool, pooled_text text) {
    return text_buffer_text(&pool->texts) + text;
}

bool label_pool_copy(label_pool *copy, const label_pool *pool) {
    text_buffer_add(&copy->texts, pool->texts.bytes, pool->texts.length);
    return !copy->texts.failed;
}

void label_pool_free(label_pool *pool) {
    text_buffer_free(&pool->texts);
}
