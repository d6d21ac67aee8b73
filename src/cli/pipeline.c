#include "cli/pipeline.h"

#include "cli/console.h"
#include "core/platform/folders.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* How far the other threads may run ahead of one slow job. */
enum { SLOTS = 2048 };

typedef struct {
    const pipeline_stages *stages;
    char *jobs; /* job number n is in slot n % SLOTS */

    /* Taking may wait for input, so it has a lock of its own, and finishing goes on meanwhile. */
    pthread_mutex_t taking;
    size_t taken;
    bool exhausted;

    pthread_mutex_t finishing;
    pthread_cond_t slot_freed;
    size_t finished;
    bool worked[SLOTS];
    bool stopped;
} pipeline;

static void *job_at(const pipeline *line, size_t number) {
    return line->jobs + number % SLOTS * line->stages->job_size;
}

static bool wait_for_slot(pipeline *line, size_t number) {
    pthread_mutex_lock(&line->finishing);
    while (!line->stopped && number - line->finished == SLOTS) {
        pthread_cond_wait(&line->slot_freed, &line->finishing);
    }
    const bool stopped = line->stopped;
    pthread_mutex_unlock(&line->finishing);
    return !stopped;
}

static bool take_job(pipeline *line, size_t *number) {
    pthread_mutex_lock(&line->taking);
    *number = line->taken;
    const bool taken = !line->exhausted && wait_for_slot(line, *number) &&
                       line->stages->take(line->stages->context,
                                          memset(job_at(line, *number), 0, line->stages->job_size));
    line->taken += taken;
    line->exhausted = !taken;
    pthread_mutex_unlock(&line->taking);
    return taken;
}

static void finish_jobs(pipeline *line, size_t number) {
    pthread_mutex_lock(&line->finishing);
    line->worked[number % SLOTS] = true;
    for (; line->worked[line->finished % SLOTS]; line->finished++) {
        line->worked[line->finished % SLOTS] = false;
        line->stopped |= !line->stages->finish(line->stages->context, job_at(line, line->finished));
    }
    pthread_cond_signal(&line->slot_freed);
    pthread_mutex_unlock(&line->finishing);
}

static void *run_jobs(void *argument) {
    pipeline *line = argument;
    for (size_t number = 0; take_job(line, &number);) {
        line->stages->work(line->stages->context, job_at(line, number));
        finish_jobs(line, number);
    }
    return NULL;
}

bool pipeline_run(const pipeline_stages *stages, int threads) {
    pipeline line = {.stages = stages,
                     .jobs = malloc(SLOTS * stages->job_size),
                     .taking = PTHREAD_MUTEX_INITIALIZER,
                     .finishing = PTHREAD_MUTEX_INITIALIZER,
                     .slot_freed = PTHREAD_COND_INITIALIZER};
    pthread_t *helpers = calloc((size_t)threads, sizeof *helpers);
    const bool has_memory = line.jobs != NULL && helpers != NULL;
    int started = 0;
    for (; has_memory && started + 1 < threads; started++) {
        const int code = pthread_create(&helpers[started], NULL, run_jobs, &line);
        if (code != 0) {
            complain("a thread cannot start (%s): going on with %d", files_explain(code).text,
                     started + 1);
            break;
        }
    }
    if (has_memory) {
        run_jobs(&line);
    } else {
        complain("%s", rubik_status_text(RUBIK_NO_MEMORY));
    }
    while (started > 0) {
        pthread_join(helpers[--started], NULL);
    }
    free(helpers);
    free(line.jobs);
    return has_memory;
}
