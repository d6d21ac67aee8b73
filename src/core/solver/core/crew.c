#include "core/solver/core/crew.h"

#include "core/platform/system.h"
#include "core/platform/thread.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>

enum { MAX_THREADS = 256, WAIT_MS = 4 };

#define NO_TASK UINT64_MAX

typedef struct {
    const crew_job *job;
    bool low_priority;
    atomic_uint_fast64_t next;
    atomic_bool winding_up, stopped, lacks_memory;

    pthread_mutex_t mutex; /* guards `working` */
    pthread_cond_t all_done;
    int working;
} crew;

struct crew_member {
    crew *crew;
    solver_watch *watch; /* only the calling thread has it */
    uint64_t task;       /* in hand */
    uint64_t dropped;    /* given up unfinished */
    bool watch_stopped;
    pthread_t thread;
};

int crew_size(const solver_watch *watch) {
    const int threads = watch->effort.threads > 0 ? watch->effort.threads : system_core_count();
    return threads < MAX_THREADS ? threads : MAX_THREADS;
}

static void keep_watch(crew_member *member) {
    const crew_job *job = member->crew->job;
    if (job->share > 0) {
        const uint64_t next = atomic_load_explicit(&member->crew->next, memory_order_relaxed);
        const double part = next < job->end ? (double)next / (double)job->end : 1;
        member->watch->progress.fraction = part * job->share;
    }
    if (!watch_goes_on(member->watch)) {
        member->watch_stopped = true;
        atomic_store(&member->crew->stopped, true);
    }
}

bool crew_goes_on(crew_member *member) {
    if (member->watch != NULL) {
        keep_watch(member);
    }
    if (atomic_load_explicit(&member->crew->stopped, memory_order_relaxed)) {
        member->dropped = member->task < member->dropped ? member->task : member->dropped;
        return false;
    }
    return true;
}

bool crew_take(crew_member *member, uint64_t *task) {
    crew *team = member->crew;
    const bool is_first = member->task == NO_TASK;
    member->task = NO_TASK;
    if (!crew_goes_on(member) || atomic_load_explicit(&team->winding_up, memory_order_relaxed) ||
        (!is_first && team->job->pause_ns != 0 && system_clock_ns() >= team->job->pause_ns)) {
        return false;
    }
    *task = atomic_fetch_add_explicit(&team->next, 1, memory_order_relaxed);
    member->task = *task;
    return *task < team->job->end;
}

void crew_wind_up(crew_member *member) {
    atomic_store(&member->crew->winding_up, true);
}

void crew_succeed(crew_member *member) {
    atomic_store(&member->crew->stopped, true);
}

void crew_lack_memory(crew_member *member) {
    atomic_store(&member->crew->lacks_memory, true);
    atomic_store(&member->crew->stopped, true);
}

static void *run_helper(void *argument) {
    crew_member *member = argument;
    crew *team = member->crew;
    if (team->low_priority) {
        (void)thread_lower_priority(); /* where that fails, the work is still worth doing */
    }
    team->job->work(team->job->context, member);
    pthread_mutex_lock(&team->mutex);
    team->working--;
    pthread_cond_signal(&team->all_done);
    pthread_mutex_unlock(&team->mutex);
    return NULL;
}

static int start_helpers(crew *team, crew_member *helpers, int wanted) {
    int started = 0;
    pthread_mutex_lock(&team->mutex);
    for (; started < wanted; started++) {
        helpers[started] = (crew_member){.crew = team, .task = NO_TASK, .dropped = NO_TASK};
        if (pthread_create(&helpers[started].thread, NULL, run_helper, &helpers[started]) != 0) {
            break;
        }
    }
    team->working = started;
    pthread_mutex_unlock(&team->mutex);
    return started;
}

static bool helpers_finish_soon(crew *team) {
    struct timespec until = {0};
    (void)timespec_get(&until, TIME_UTC);
    const int64_t nanoseconds = until.tv_nsec + WAIT_MS * NS_PER_MS;
    until.tv_sec += (time_t)(nanoseconds / NS_PER_SECOND);
    until.tv_nsec = (long)(nanoseconds % NS_PER_SECOND);
    pthread_mutex_lock(&team->mutex);
    if (team->working > 0) {
        (void)pthread_cond_timedwait(&team->all_done, &team->mutex, &until);
    }
    const bool finished = team->working == 0;
    pthread_mutex_unlock(&team->mutex);
    return finished;
}

rubik_status crew_run(crew_job *job, solver_watch *watch) {
    crew team = {.job = job,
                 .low_priority = watch->effort.low_priority && !job->alone,
                 .next = job->next,
                 .mutex = PTHREAD_MUTEX_INITIALIZER,
                 .all_done = PTHREAD_COND_INITIALIZER};
    crew_member caller = {.crew = &team, .watch = watch, .task = NO_TASK, .dropped = NO_TASK};

    /* A thread's priority cannot be raised again, so the caller's own is never lowered. */
    const int wanted = job->alone ? 0 : crew_size(watch) - !team.low_priority;
    crew_member *helpers = wanted > 0 ? malloc((size_t)wanted * sizeof *helpers) : NULL;
    const int started = helpers != NULL ? start_helpers(&team, helpers, wanted) : 0;
    if (!team.low_priority || started == 0) {
        job->work(job->context, &caller);
    }
    while (started > 0 && !helpers_finish_soon(&team)) {
        keep_watch(&caller);
    }

    uint64_t next = caller.dropped;
    for (int i = 0; i < started; i++) {
        pthread_join(helpers[i].thread, NULL);
        next = helpers[i].dropped < next ? helpers[i].dropped : next;
    }
    free(helpers);
    pthread_cond_destroy(&team.all_done);
    pthread_mutex_destroy(&team.mutex);

    next = team.next < next ? team.next : next;
    job->next = job->end < next ? job->end : next;
    if (team.lacks_memory) {
        return RUBIK_NO_MEMORY;
    }
    return caller.watch_stopped ? RUBIK_CANCELLED : RUBIK_OK;
}
