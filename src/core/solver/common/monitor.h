/* The progress callback and the deadline of a long call. */
#ifndef CORE_SOLVER_COMMON_MONITOR_H
#define CORE_SOLVER_COMMON_MONITOR_H

#include "core/platform/system.h"
#include "core/solver/request.h"

/* Only the calling thread uses it. */
typedef struct {
    solver_effort effort;
    rubik_progress progress;
    int64_t deadline_ns; /* 0 for none */
    int64_t next_report_ns;
    int64_t making_since_ns;
    bool cancelled;
} progress_monitor;

/* One of `count` even shares of some work, which may be done at different times. */
typedef struct {
    int index, count;
} work_part;

progress_monitor monitor_start(const solver_effort *effort);

/* Reports progress if that is due. False once the work is cancelled or out of time. */
bool monitor_poll(progress_monitor *monitor);

/* Infinity with no deadline. */
double monitor_seconds_left(const progress_monitor *monitor);

/* Also starts the fraction and the estimate of the time left afresh. */
void monitor_set_activity(progress_monitor *monitor, rubik_activity activity);

#endif
