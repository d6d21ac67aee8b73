#include "cli/pipeline.h"

#include "cli/console.h"
#include "core/platform/files.h"
#include "core/platform/thread.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* How far the other threads may run ahead of one slow job. */
enum { SLOTS = 2048 };

/* The memory that threads must leave for what the jobs share, such as the small tables. */
enum { KEPT_BYTES = 64 << 20 };

typedef struct {
    const pipeline_stages *stages;
    char *jobs; /* job number n is in slot n % SLOTS */

    /* Taking may wait for input, so it has a lock of its own, and finishing goes on meanwhile. */
    thread_mutex taking;
    size_t taken;
    bool exhausted;

    thread_mutex finishing;
    thread_condition slot_freed;
    size_t finished;
    bool worked[SLOTS];
    bool stopped;
} pipeline;

static void *job_at(const pipeline *pipe, size_t number) {
    return pipe->jobs + number % SLOTS * pipe->stages->job_size;
}

static bool wait_for_slot(pipeline *pipe, size_t number) {
    thread_lock(&pipe->finishing);
    while (!pipe->stopped && number - pipe->finished == SLOTS) {
        thread_wait(&pipe->slot_freed, &pipe->finishing);
    }
    const bool stopped = pipe->stopped;
    thread_unlock(&pipe->finishing);
    return !stopped;
}

static bool take_job(pipeline *pipe, size_t *number) {
    thread_lock(&pipe->taking);
    *number = pipe->taken;
    const bool taken = !pipe->exhausted && wait_for_slot(pipe, *number) &&
                       pipe->stages->take(pipe->stages->context,
                                          memset(job_at(pipe, *number), 0, pipe->stages->job_size));
    pipe->taken += taken;
    pipe->exhausted = !taken;
    thread_unlock(&pipe->taking);
    return taken;
}

static void finish_jobs(pipeline *pipe, size_t number) {
    thread_lock(&pipe->finishing);
    pipe->worked[number % SLOTS] = true;
    for (; pipe->worked[pipe->finished % SLOTS]; pipe->finished++) {
        pipe->worked[pipe->finished % SLOTS] = false;
        pipe->stopped |= !pipe->stages->finish(pipe->stages->context, job_at(pipe, pipe->finished));
    }
    thread_wake_all(&pipe->slot_freed);
    thread_unlock(&pipe->finishing);
}

static void run_jobs(void *argument) {
    pipeline *pipe = argument;
    for (size_t number = 0; take_job(pipe, &number);) {
        pipe->stages->work(pipe->stages->context, job_at(pipe, number));
        finish_jobs(pipe, number);
    }
}

bool pipeline_run(const pipeline_stages *stages, int threads) {
    pipeline pipe = {.stages = stages, .jobs = malloc(SLOTS * stages->job_size)};
    thread_handle *workers = calloc((size_t)threads, sizeof *workers);
    const bool has_memory = pipe.jobs != NULL && workers != NULL;
    const int fitting = thread_count_that_fits(threads, KEPT_BYTES);
    int started = 0;
    for (; has_memory && started + 1 < threads; started++) {
        const int code =
            started + 1 < fitting ? thread_start(&workers[started], run_jobs, &pipe) : ENOMEM;
        if (code != 0) {
            console_error("a thread cannot start (%s): going on with %d", files_explain(code).text,
                          started + 1);
            break;
        }
    }
    if (has_memory) {
        run_jobs(&pipe);
    } else {
        console_error("%s", rubik_status_text(RUBIK_NO_MEMORY));
    }
    while (started > 0) {
        thread_join(&workers[--started]);
    }
    free(workers);
    free(pipe.jobs);
    return has_memory;
}
