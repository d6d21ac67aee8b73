#include "core/platform/stream_watcher.h"

#include "core/platform/stream.h"

static _Thread_local stream_watcher *watcher;
static _Thread_local void *watcher_context;

void stream_watch(stream_watcher *goes_on, void *context) {
    watcher = goes_on;
    watcher_context = context;
}

bool stream_is_watched(void) {
    return watcher != NULL;
}

bool stream_may_go_on(void) {
    return watcher(watcher_context);
}
