/* A program that was started from its icon may have nowhere to print. A message box then shows what
 * must not be missed: why it failed, or the moves and times that it could not save. */
#ifndef VIEWER_APP_DESKTOP_LAST_WORDS_H
#define VIEWER_APP_DESKTOP_LAST_WORDS_H

#include "core/base/text_buffer.h"

/* It starts as all zeros. */
typedef struct {
    text_buffer printed;
    size_t seen; /* how much of that was printed while there was a window */
} last_words;

/* Call it when the window has shown its last frame. */
void last_words_begin(last_words *words);

/* Waits for the box to be closed, if there is anything for it, and frees the words. */
void last_words_show(last_words *words, bool failed);

#endif
