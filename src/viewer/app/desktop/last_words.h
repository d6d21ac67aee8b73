/* A program that was started from its icon may have nowhere to print. A message box then shows what
 * must not be missed: why it failed, or the moves and times that it could not save. */
#ifndef VIEWER_APP_DESKTOP_LAST_WORDS_H
#define VIEWER_APP_DESKTOP_LAST_WORDS_H

#include <stdbool.h>

/* What was printed so far needs no box, as the window has shown it. */
void last_words_forget(void);

/* Waits for the box to be closed, if there is anything for it. */
void last_words_show(bool failed);

#endif
