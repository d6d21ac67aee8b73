/* A thread with a slot for one job and a slot for its latest answer. A new job cancels the one
 * before it, and the window collects answers when it is ready, so it never waits. */
#ifndef VIEWER_APP_WORKER_H
#define VIEWER_APP_WORKER_H

#include "viewer/game/advice/search.h"
#include "viewer/game/shuffle.h"

#include <pthread.h>
#include <rubik/rubik.h>
#include <stdatomic.h>

typedef struct worker worker;

typedef struct {
    uint64_t id;
    bool has_plan;
    cube_plan plan;
    rubik_progress progress;
    bool ended;
    rubik_status status; /* once it has ended, with `error` */
    rubik_error error;
} job_answer;

typedef struct worker_job worker_job;

struct worker_job {
    rubik_status (*run)(worker_job *job);
    rubik_solver *solver;
    union {
        search_request search;
        scramble_request scramble;
    };
    job_answer answer; /* the job fills it in, and whoever gives the job sets its id */

    worker *owner;
    uint64_t ticket;
};

struct worker {
    void (*wake)(void);          /* called on the thread when there is an answer */
    atomic_uint_fast64_t ticket; /* of the job that is wanted */

    /* The window's. */
    bool has_thread;
    pthread_t thread;
    bool awaited;

    /* Under the lock. */
    pthread_mutex_t lock;
    bool running, has_job, has_answer;
    worker_job job;
    job_answer answer;
};

#define WORKER_AT_REST(wake_window)                                                                \
    ((worker){.wake = (wake_window), .lock = PTHREAD_MUTEX_INITIALIZER})

/* If no thread can be started, the job ends at once with an error. */
void worker_give(worker *helper, const worker_job *job);
void worker_cancel(worker *helper);
bool worker_collect(worker *helper, job_answer *answer);

/* Cancels, and waits for the thread. */
void worker_stop(worker *helper);

/* For a job to call. */
bool job_is_wanted(const worker_job *job);
void job_report(const worker_job *job);

#endif
