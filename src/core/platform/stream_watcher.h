/* What each system's streams ask of the calling thread's watcher, which stream_watch sets. */
#ifndef CORE_PLATFORM_STREAM_WATCHER_H
#define CORE_PLATFORM_STREAM_WATCHER_H

#include <stdbool.h>

enum { STREAM_WATCH_MS = 50 }; /* the longest wait between two questions */

bool stream_is_watched(void);

/* Only while it is watched. */
bool stream_may_go_on(void);

#endif
