/* The caller's side of long work: its progress callback and its time limit. */
#ifndef CORE_SOLVER_CORE_WATCH_H
#define CORE_SOLVER_CORE_WATCH_H

#include "core/platform/system.h"
#include "core/solver/solver.h"

/* It belongs to the calling thread. */
typedef struct {
    solver_effort effort;
    rubik_progress progress;
    int64_t deadline_ns; /* 0 for none */
    int64_t next_report_ns;
    int64_t making_since_ns;
    bool cancelled;
} solver_watch;

/* `effort` may be NULL. */
solver_watch watch_start(const solver_effort *effort);

/* Reports progress if that is due. False once the work is cancelled or out of time. */
bool watch_goes_on(solver_watch *watch);

/* Infinity with no deadline. */
double watch_seconds_left(const solver_watch *watch);

/* Between these two, progress is that of making a table. */
void watch_begin_making(solver_watch *watch);
void watch_end_making(solver_watch *watch);

#endif
