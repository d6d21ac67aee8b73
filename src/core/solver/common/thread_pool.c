#include "core/solver/common/thread_pool.h"

#include "core/platform/system.h"
#include "core/platform/thread.h"

#include <stdatomic.h>
#include <stdlib.h>

enum { MAX_THREADS = 256, WAIT_MS = 4 };

#define NO_TASK UINT64_MAX

typedef struct {
    const pool_job *job;
    bool low_priority;
    atomic_uint_fast64_t next;
    atomic_bool draining, stopped, out_of_memory;

    thread_mutex mutex; /* guards `working` */
    thread_condition all_done;
    int working;
} thread_pool;

struct pool_worker {
    thread_pool *pool;
    progress_monitor *monitor; /* only the calling thread has it */
    uint64_t task;             /* the one that it is running */
    uint64_t dropped;          /* the first that it left unfinished */
    bool monitor_stopped;
    thread_handle thread;
};

int pool_size(const progress_monitor *monitor) {
    const int threads = monitor->effort.threads > 0 ? monitor->effort.threads : system_core_count();
    return threads < MAX_THREADS ? threads : MAX_THREADS;
}

static void poll_monitor(pool_worker *worker) {
    const pool_job *job = worker->pool->job;
    if (job->share > 0) {
        const uint64_t next = atomic_load_explicit(&worker->pool->next, memory_order_relaxed);
        const double part = next < job->end ? (double)next / (double)job->end : 1;
        worker->monitor->progress.fraction = part * job->share;
    }
    if (!monitor_poll(worker->monitor)) {
        worker->monitor_stopped = true;
        atomic_store(&worker->pool->stopped, true);
    }
}

bool pool_poll(pool_worker *worker) {
    if (worker->monitor != NULL) {
        poll_monitor(worker);
    }
    if (atomic_load_explicit(&worker->pool->stopped, memory_order_relaxed)) {
        worker->dropped = worker->task < worker->dropped ? worker->task : worker->dropped;
        return false;
    }
    return true;
}

bool pool_take_task(pool_worker *worker, uint64_t *task) {
    thread_pool *pool = worker->pool;
    const bool is_first = worker->task == NO_TASK;
    worker->task = NO_TASK;
    if (!pool_poll(worker) || atomic_load_explicit(&pool->draining, memory_order_relaxed) ||
        (!is_first && pool->job->pause_ns != 0 && system_clock_ns() >= pool->job->pause_ns)) {
        return false;
    }
    *task = atomic_fetch_add_explicit(&pool->next, 1, memory_order_relaxed);
    worker->task = *task;
    return *task < pool->job->end;
}

void pool_drain(pool_worker *worker) {
    atomic_store(&worker->pool->draining, true);
}

void pool_stop(pool_worker *worker) {
    atomic_store(&worker->pool->stopped, true);
}

void pool_out_of_memory(pool_worker *worker) {
    atomic_store(&worker->pool->out_of_memory, true);
    pool_stop(worker);
}

static void run_worker(void *argument) {
    pool_worker *worker = argument;
    thread_pool *pool = worker->pool;
    if (pool->low_priority) {
        (void)thread_lower_priority(); /* where that fails, the work is still worth doing */
    }
    pool->job->work(pool->job->context, worker);
    thread_lock(&pool->mutex);
    pool->working--;
    thread_wake_all(&pool->all_done);
    thread_unlock(&pool->mutex);
}

static int start_workers(thread_pool *pool, pool_worker *workers, int wanted) {
    int started = 0;
    thread_lock(&pool->mutex);
    for (; started < wanted; started++) {
        workers[started] = (pool_worker){.pool = pool, .task = NO_TASK, .dropped = NO_TASK};
        if (thread_start(&workers[started].thread, run_worker, &workers[started]) != 0) {
            break;
        }
    }
    pool->working = started;
    thread_unlock(&pool->mutex);
    return started;
}

static bool workers_finish_soon(thread_pool *pool) {
    thread_lock(&pool->mutex);
    if (pool->working > 0) {
        thread_wait_ms(&pool->all_done, &pool->mutex, WAIT_MS);
    }
    const bool finished = pool->working == 0;
    thread_unlock(&pool->mutex);
    return finished;
}

rubik_status pool_run(pool_job *job, progress_monitor *monitor) {
    thread_pool pool = {.job = job,
                        .low_priority = monitor->effort.low_priority && !job->single_thread,
                        .next = job->next};
    pool_worker caller = {.pool = &pool, .monitor = monitor, .task = NO_TASK, .dropped = NO_TASK};

    /* A thread's priority cannot be raised again, so the caller's own is never lowered. */
    const int wanted =
        job->single_thread ? 0 : thread_count_that_fits(pool_size(monitor), 0) - !pool.low_priority;
    pool_worker *workers = wanted > 0 ? malloc((size_t)wanted * sizeof *workers) : NULL;
    const int started = workers != NULL ? start_workers(&pool, workers, wanted) : 0;
    if (!pool.low_priority || started == 0) {
        job->work(job->context, &caller);
    }
    while (started > 0 && !workers_finish_soon(&pool)) {
        poll_monitor(&caller);
    }

    uint64_t next = caller.dropped;
    for (int i = 0; i < started; i++) {
        thread_join(&workers[i].thread);
        next = workers[i].dropped < next ? workers[i].dropped : next;
    }
    free(workers);

    next = pool.next < next ? pool.next : next;
    job->next = job->end < next ? job->end : next;
    if (pool.out_of_memory) {
        return RUBIK_NO_MEMORY;
    }
    return caller.monitor_stopped ? RUBIK_CANCELLED : RUBIK_OK;
}
