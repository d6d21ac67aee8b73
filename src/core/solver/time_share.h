/* Shares a search's time between shortening its plan and proving it, in slices that grow with its
 * age. */
#ifndef CORE_SOLVER_TIME_SHARE_H
#define CORE_SOLVER_TIME_SHARE_H

#include "core/solver/common/monitor.h"

typedef struct {
    int64_t started_ns;
    int64_t credit_ns;     /* the time that shortening has had beyond its share */
    int64_t shortening_ns; /* and in all */
} time_share;

typedef struct {
    bool shortens;
    bool single_thread;
    double share;
    int64_t begun_ns, pause_ns;
} time_slice;

time_share time_share_start(void);

/* `time_ms` after its start, unless that is 0. */
void time_share_set_deadline(const time_share *time, int time_ms, progress_monitor *monitor);

/* Whether it is so young that somebody who watches would rather see a shorter plan than a proof. */
bool time_share_is_early(const time_share *time);

/* How long a proof may take and still be worth a try. With no deadline but a length to get within,
 * either side may end the search, so the proof gets its turn once shortening has had one. */
double time_share_seconds_left(const time_share *time, bool has_target,
                               const progress_monitor *monitor);

/* Whether shortening is behind its `share`, from 0 to 1, and so comes next. */
bool time_share_shortens(const time_share *time, double share);

/* The next slice, which begins now. */
time_slice time_share_slice(const time_share *time, double share, const progress_monitor *monitor);

/* Ends the slice, and returns how long it took. */
int64_t time_share_charge(time_share *time, time_slice slice);

#endif
