/* Shares numbered tasks among threads, while the calling thread keeps its watch. */
#ifndef CORE_SOLVER_CORE_CREW_H
#define CORE_SOLVER_CORE_CREW_H

#include "core/solver/core/watch.h"

typedef struct crew_member crew_member;

typedef struct {
    /* Runs once on each thread, and takes tasks until there are none. */
    void (*work)(void *context, crew_member *member);
    void *context;
    uint64_t next, end; /* afterwards, every task before `next` is done */
    int64_t pause_ns;   /* if not 0, only a thread's first task may begin after this time */
    bool alone;         /* too short for other threads, of whatever priority */
    double share;       /* of a table's progress; with 0, the watch's fraction is left alone */
} crew_job;

/* RUBIK_CANCELLED if the watch stopped it, or RUBIK_NO_MEMORY. Threads that cannot be started are
 * done without. */
rubik_status crew_run(crew_job *job, solver_watch *watch);

/* How many threads a job that is not alone gets. */
int crew_size(const solver_watch *watch);

bool crew_take(crew_member *member, uint64_t *task);

/* A long task asks this every millisecond or so, and gives up if it is false. */
bool crew_goes_on(crew_member *member);

/* No more tasks are handed out; those in hand are finished. */
void crew_wind_up(crew_member *member);
/* The job has what it was after, so tasks in hand give up too. */
void crew_succeed(crew_member *member);
void crew_lack_memory(crew_member *member);

#endif
