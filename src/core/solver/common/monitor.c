#include "core/solver/common/monitor.h"

#include "core/platform/system.h"

#include <math.h>

#define REPORT_EVERY_NS (10 * NS_PER_MS)

progress_monitor monitor_start(const solver_effort *effort) {
    return (progress_monitor){*effort, .progress = {.best_length = -1, .seconds_left = -1}};
}

static void report(progress_monitor *monitor, int64_t now) {
    rubik_progress *progress = &monitor->progress;
    if (progress->activity == RUBIK_MAKING_TABLES && progress->fraction > 0.03) {
        const double seconds = (double)(now - monitor->making_since_ns) / NS_PER_SECOND;
        progress->seconds_left = seconds * (1 - progress->fraction) / progress->fraction;
    }
    monitor->next_report_ns = now + REPORT_EVERY_NS;
    monitor->cancelled = !monitor->effort.progress(monitor->effort.context, progress);
}

bool monitor_poll(progress_monitor *monitor) {
    if (monitor->effort.progress == NULL && monitor->deadline_ns == 0) {
        return true;
    }
    const int64_t now = system_clock_ns();
    if (monitor->effort.progress != NULL && !monitor->cancelled && now >= monitor->next_report_ns) {
        report(monitor, now);
    }
    return !monitor->cancelled && (monitor->deadline_ns == 0 || now < monitor->deadline_ns);
}

double monitor_seconds_left(const progress_monitor *monitor) {
    if (monitor->deadline_ns == 0) {
        return INFINITY;
    }
    return (double)(monitor->deadline_ns - system_clock_ns()) / NS_PER_SECOND;
}

void monitor_set_activity(progress_monitor *monitor, rubik_activity activity) {
    monitor->progress.activity = activity;
    monitor->progress.fraction = 0;
    monitor->progress.seconds_left = -1;
    monitor->making_since_ns = activity == RUBIK_MAKING_TABLES ? system_clock_ns() : 0;
}
