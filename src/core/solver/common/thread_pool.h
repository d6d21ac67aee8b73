/* Shares numbered tasks among threads, which last for one job. Meanwhile the calling thread polls
 * the progress monitor. */
#ifndef CORE_SOLVER_COMMON_THREAD_POOL_H
#define CORE_SOLVER_COMMON_THREAD_POOL_H

#include "core/solver/common/monitor.h"

typedef struct pool_worker pool_worker;

typedef struct {
    /* Runs once on each thread, and takes tasks until there are none. */
    void (*work)(void *context, pool_worker *worker);
    void *context;
    uint64_t next, end; /* afterwards, every task before `next` is done */
    int64_t pause_ns;   /* if not 0, only a thread's first task may begin after this time */
    bool single_thread; /* too short to be worth other threads */
    double share;       /* its share of a table's progress; with 0, the monitor's fraction stays */
} pool_job;

/* RUBIK_CANCELLED if the monitor stopped it, or RUBIK_NO_MEMORY. If a thread cannot be started, or
 * would take memory that the work needs, the others do its work. */
rubik_status pool_run(pool_job *job, progress_monitor *monitor);

/* How many threads a job gets, unless it is single-threaded. */
int pool_size(const progress_monitor *monitor);

/* False when this worker should stop. */
bool pool_take_task(pool_worker *worker, uint64_t *task);

/* A long task calls this every millisecond or so, and gives up if it returns false. */
bool pool_poll(pool_worker *worker);

/* Hands out no more tasks. Those that are running finish. */
void pool_drain(pool_worker *worker);
/* Stops the running tasks too, because the job has found what it was looking for. */
void pool_stop(pool_worker *worker);

/* Stops the job, which then returns RUBIK_NO_MEMORY. */
void pool_out_of_memory(pool_worker *worker);

#endif
