#include "core/solver/core/watch.h"

#include "core/platform/system.h"

#include <math.h>

#define REPORT_EVERY_NS (10 * NS_PER_MS)

solver_watch watch_start(const solver_effort *effort) {
    solver_watch watch = {.progress = {.best_length = -1, .seconds_left = -1}};
    if (effort != NULL) {
        watch.effort = *effort;
    }
    return watch;
}

static void report(solver_watch *watch, int64_t now) {
    rubik_progress *progress = &watch->progress;
    if (progress->activity == RUBIK_MAKING_TABLES && progress->fraction > 0.03) {
        const double seconds = (double)(now - watch->making_since_ns) / NS_PER_SECOND;
        progress->seconds_left = seconds * (1 - progress->fraction) / progress->fraction;
    }
    watch->next_report_ns = now + REPORT_EVERY_NS;
    watch->cancelled = !watch->effort.progress(watch->effort.context, progress);
}

bool watch_goes_on(solver_watch *watch) {
    if (watch->effort.progress == NULL && watch->deadline_ns == 0) {
        return true;
    }
    const int64_t now = system_clock_ns();
    if (watch->effort.progress != NULL && !watch->cancelled && now >= watch->next_report_ns) {
        report(watch, now);
    }
    return !watch->cancelled && (watch->deadline_ns == 0 || now < watch->deadline_ns);
}

double watch_seconds_left(const solver_watch *watch) {
    if (watch->deadline_ns == 0) {
        return INFINITY;
    }
    return (double)(watch->deadline_ns - system_clock_ns()) / NS_PER_SECOND;
}

static void set_activity(solver_watch *watch, rubik_activity activity) {
    watch->progress.activity = activity;
    watch->progress.fraction = 0;
    watch->progress.seconds_left = -1;
}

void watch_begin_making(solver_watch *watch) {
    set_activity(watch, RUBIK_MAKING_TABLES);
    watch->making_since_ns = system_clock_ns();
}

void watch_end_making(solver_watch *watch) {
    set_activity(watch, RUBIK_SEARCHING);
}
