/* Shares out a stream of jobs among threads, and finishes them in the order in which they came,
 * each as soon as those before it are. Memory does not grow with the stream. */
#ifndef CLI_PIPELINE_H
#define CLI_PIPELINE_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    size_t job_size;
    /* Fills in the next job, which starts as zeros, or returns false. One thread at a time. */
    bool (*take)(void *context, void *job);
    /* Any number of threads at once. */
    void (*work)(void *context, void *job);
    /* One at a time, for every job that was taken. After a false, no more are taken. */
    bool (*finish)(void *context, void *job);
    void *context;
} pipeline_stages;

/* The caller is one of the threads. Where others cannot start or would not fit in memory, it says
 * so, and does with fewer. False, after an error message, if nothing could be done. */
bool pipeline_run(const pipeline_stages *stages, int threads);

#endif
