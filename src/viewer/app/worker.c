#include "viewer/app/worker.h"

#include "core/base/error.h"
#include "core/platform/folders.h"

bool job_is_wanted(const worker_job *job) {
    return atomic_load(&job->owner->ticket) == job->ticket;
}

void job_report(const worker_job *job) {
    worker *helper = job->owner;
    pthread_mutex_lock(&helper->lock);
    const bool wanted = job_is_wanted(job);
    const bool is_news = wanted && !helper->has_answer;
    if (wanted) {
        helper->answer = job->answer;
        helper->has_answer = true;
    }
    pthread_mutex_unlock(&helper->lock);
    if (is_news) {
        helper->wake();
    }
}

static bool take_job(worker *helper, worker_job *job) {
    pthread_mutex_lock(&helper->lock);
    const bool has_job = helper->has_job;
    *job = helper->job;
    helper->has_job = false;
    helper->running = has_job;
    pthread_mutex_unlock(&helper->lock);
    return has_job;
}

/* The thread ends when it runs out of jobs, so an idle window has none. */
static void *run_jobs(void *context) {
    worker_job job;
    while (take_job(context, &job)) {
        job.answer.status = job.run(&job);
        job.answer.ended = true;
        job_report(&job);
    }
    return NULL;
}

static void join(worker *helper) {
    if (helper->has_thread) {
        pthread_join(helper->thread, NULL);
        helper->has_thread = false;
    }
}

void worker_cancel(worker *helper) {
    pthread_mutex_lock(&helper->lock);
    atomic_fetch_add(&helper->ticket, 1);
    helper->has_job = helper->has_answer = false;
    pthread_mutex_unlock(&helper->lock);
    helper->awaited = false;
}

void worker_give(worker *helper, const worker_job *job) {
    worker_cancel(helper);
    helper->awaited = true;
    pthread_mutex_lock(&helper->lock);
    helper->job = *job;
    helper->job.owner = helper;
    helper->job.ticket = atomic_load(&helper->ticket);
    const bool was_running = helper->running;
    helper->has_job = helper->running = true;
    pthread_mutex_unlock(&helper->lock);
    if (was_running) {
        return;
    }
    join(helper);
    const int failure = pthread_create(&helper->thread, NULL, run_jobs, helper);
    helper->has_thread = failure == 0;
    if (failure != 0) {
        job_answer *answer = &helper->job.answer;
        helper->has_job = helper->running = false;
        answer->ended = true;
        answer->status = error_set(&answer->error, RUBIK_SYSTEM_ERROR, "a thread cannot start (%s)",
                                   files_explain(failure).text);
        job_report(&helper->job);
    }
}

bool worker_collect(worker *helper, job_answer *answer) {
    pthread_mutex_lock(&helper->lock);
    const bool has_answer = helper->has_answer;
    if (has_answer) {
        *answer = helper->answer;
        helper->awaited = !answer->ended;
    }
    helper->has_answer = false;
    pthread_mutex_unlock(&helper->lock);
    return has_answer;
}

void worker_stop(worker *helper) {
    worker_cancel(helper);
    join(helper);
}
