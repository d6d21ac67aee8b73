/* Runs jobs on threads, one for each kind. A thread ends when it has nothing to do, so an idle
 * window has none. The window collects results when it is ready, so it never waits. */
#ifndef VIEWER_APP_DESKTOP_WORKERS_H
#define VIEWER_APP_DESKTOP_WORKERS_H

#include "core/base/text_buffer.h"
#include "core/platform/thread.h"
#include "viewer/app/jobs/run.h"

#include <stdatomic.h>

typedef struct job_workers job_workers;

typedef struct {
    job_workers *all;
    atomic_uint_fast64_t wanted_id;
    atomic_bool cancelled; /* another request has come since the running one */

    /* The window's. */
    thread_handle thread;
    bool has_thread, awaited;

    /* Under the lock. Only the latest result is kept. */
    thread_mutex lock;
    bool running, has_request, has_result;
    job_request request;
    job_result result;
} job_worker;

struct job_workers {
    void (*wake)(void); /* called on any thread when there is something to collect */
    rubik_solver *solver;
    job_worker of[JOB_KIND_COUNT];

    thread_mutex lock;
    short_text message;
};

/* `workers` is all zeros, and must stay where it is. */
rubik_status workers_start(job_workers *workers, void (*wake)(void), rubik_error *error);

/* Cancels what can be cancelled, and waits for every thread. */
void workers_stop(job_workers *workers);

/* Takes the request over. If no thread can start, a job that may be dropped fails, and
 * any other runs here. */
void workers_give(job_workers *workers, job_request *request);

/* For a job that the shell has done itself. It takes the result over. */
void workers_answer(job_workers *workers, job_result *result);

/* The caller frees the result. With `wait`, it waits for a job that is under way to end. */
bool workers_collect(job_workers *workers, job_kind kind, bool wait, job_result *result);

bool workers_are_busy(const job_workers *workers);

/* Whether a job of this kind is still under way, even a cancelled one. */
bool workers_are_running(job_workers *workers, job_kind kind);

/* What the solver last said, once. It is usually empty. */
short_text workers_take_message(job_workers *workers);

#endif
