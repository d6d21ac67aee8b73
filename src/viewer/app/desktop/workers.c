#include "viewer/app/desktop/workers.h"

#include "core/platform/files.h"
#include "core/platform/stream.h"
#include "viewer/app/desktop/device_jobs.h"

#include <stdio.h>

/* ---- On any thread ---- */

static bool is_wanted(void *context, uint64_t id) {
    job_worker *worker = context;
    return atomic_load(&worker->wanted_id) == id;
}

/* Takes the result over. */
static void deliver(job_worker *worker, job_result result) {
    thread_lock(&worker->lock);
    const bool wanted = is_wanted(worker, result.id);
    const bool is_news = wanted && !worker->has_result;
    if (wanted) {
        const job_result older = worker->result;
        worker->result = result;
        worker->has_result = true;
        result = older;
    }
    thread_unlock(&worker->lock);
    job_result_free(&result);
    if (is_news) {
        worker->all->wake();
    }
}

static void report(void *worker, const job_result *result) {
    deliver(worker, *result);
}

static bool take_request(job_worker *worker, job_request *request) {
    thread_lock(&worker->lock);
    const bool has_request = worker->has_request;
    *request = worker->request;
    worker->request = (job_request){0};
    worker->has_request = false;
    worker->running = has_request;
    atomic_store(&worker->cancelled, false);
    thread_unlock(&worker->lock);
    return has_request;
}

typedef struct {
    job_worker *worker;
    uint64_t id;
} running_job;

static bool goes_on(void *context) {
    const running_job *job = context;
    return is_wanted(job->worker, job->id);
}

static void run_requests(void *context) {
    job_worker *worker = context;
    const job_link link = {worker->all->solver, worker, is_wanted, report};
    job_request request;
    while (take_request(worker, &request)) {
        job_result result = {.kind = request.kind, .id = request.id};
        running_job job = {worker, request.id};
        stream_watch(goes_on, &job); /* a pipe or a device may never end */
        if (request.kind == JOB_CAMERA) {
            job_watch_camera(&link, &result);
        } else if (request.kind == JOB_CHOOSE_FILES) {
            job_choose_files(request.only_photos, &worker->cancelled, &result);
        } else {
            job_run(&request, &link, &result);
        }
        stream_watch(NULL, NULL);
        job_request_free(&request);
        result.ended = true;
        deliver(worker, result);
    }
}

static void hear_solver(void *context, const char *text) {
    job_workers *workers = context;
    thread_lock(&workers->lock);
    snprintf(workers->message.text, sizeof workers->message.text, "%s", text);
    thread_unlock(&workers->lock);
}

/* ---- On the window's thread ---- */

rubik_status workers_start(job_workers *workers, void (*wake)(void), rubik_error *error) {
    workers->wake = wake;
    for (job_kind kind = 0; kind < JOB_KIND_COUNT; kind++) {
        workers->of[kind].all = workers;
    }
    char cache[FILES_PATH_SIZE];
    const rubik_solver_options options = {
        .struct_size = sizeof options,
        .cache_folder = files_folder(FILES_CACHE, cache) == 0 ? cache : NULL,
        .message = hear_solver,
        .context = workers,
    };
    return rubik_solver_create(&options, &workers->solver, error);
}

static void join(job_worker *worker) {
    if (worker->has_thread) {
        thread_join(&worker->thread);
        worker->has_thread = false;
    }
}

static void start_thread(job_worker *worker, job_kind kind) {
    join(worker);
    const int failure = thread_start(&worker->thread, run_requests, worker);
    worker->has_thread = failure == 0;
    if (failure != 0 && job_may_be_dropped(kind)) {
        job_result result = {.kind = kind, .id = worker->request.id, .ended = true};
        result.status = error_set(&result.error, RUBIK_SYSTEM_ERROR, "a thread cannot start (%s)",
                                  files_explain(failure).text);
        worker->has_request = worker->running = false;
        deliver(worker, result);
    } else if (failure != 0) {
        run_requests(worker); /* a late frame is better than a lost file */
    }
}

void workers_give(job_workers *workers, job_request *request) {
    job_worker *worker = &workers->of[request->kind];
    worker->awaited = !request->only_cancels;
    thread_lock(&worker->lock);
    atomic_store(&worker->wanted_id, request->id);
    atomic_store(&worker->cancelled, true);
    job_request_free(&worker->request);
    job_result_free(&worker->result);
    const bool needs_thread = worker->awaited && !worker->running;
    worker->request = *request;
    worker->has_request = worker->awaited;
    worker->has_result = false;
    worker->running |= needs_thread;
    thread_unlock(&worker->lock);
    if (needs_thread) {
        start_thread(worker, request->kind);
    }
}

void workers_answer(job_workers *workers, job_result *result) {
    job_worker *worker = &workers->of[result->kind];
    atomic_store(&worker->wanted_id, result->id);
    worker->awaited = true;
    deliver(worker, *result);
}

bool workers_collect(job_workers *workers, job_kind kind, bool wait, job_result *result) {
    job_worker *worker = &workers->of[kind];
    if (!worker->awaited) {
        return false;
    }
    if (wait) {
        join(worker);
    }
    thread_lock(&worker->lock);
    const bool has_result = worker->has_result;
    *result = worker->result;
    worker->result = (job_result){0};
    worker->has_result = false;
    thread_unlock(&worker->lock);
    worker->awaited = !result->ended;
    return has_result;
}

bool workers_are_busy(const job_workers *workers) {
    bool busy = false;
    for (job_kind kind = 0; kind < JOB_KIND_COUNT; kind++) {
        busy |= workers->of[kind].awaited;
    }
    return busy;
}

bool workers_are_running(job_workers *workers, job_kind kind) {
    job_worker *worker = &workers->of[kind];
    thread_lock(&worker->lock);
    const bool running = worker->running;
    thread_unlock(&worker->lock);
    return running;
}

short_text workers_take_message(job_workers *workers) {
    thread_lock(&workers->lock);
    const short_text message = workers->message;
    workers->message.text[0] = '\0';
    thread_unlock(&workers->lock);
    return message;
}

void workers_stop(job_workers *workers) {
    for (job_kind kind = 0; kind < JOB_KIND_COUNT; kind++) {
        workers_give(workers, &(job_request){.kind = kind, .only_cancels = true});
    }
    for (job_kind kind = 0; kind < JOB_KIND_COUNT; kind++) {
        join(&workers->of[kind]);
    }
    rubik_solver_destroy(workers->solver);
}
