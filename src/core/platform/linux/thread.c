/* On Linux, PTHREAD_MUTEX_INITIALIZER and PTHREAD_COND_INITIALIZER are all zeros, and neither
 * object owns a resource. The calls that are asserted fail only when they are misused. */
#include "core/platform/thread.h"

#include "core/platform/system.h"

#include <assert.h>
#include <errno.h>
#include <pthread.h>
#include <sys/resource.h>
#include <time.h>

static_assert(sizeof(pthread_t) <= sizeof(uintptr_t), "thread_handle is too small");
static_assert(sizeof(pthread_mutex_t) <= sizeof(thread_mutex), "thread_mutex is too small");
static_assert(sizeof(pthread_cond_t) <= sizeof(thread_condition), "thread_condition is too small");

enum { LOWEST_PRIORITY = 19 };

static void assert_success(int error) {
    assert(error == 0);
    (void)error;
}

static void *run_thread(void *argument) {
    const thread_handle *thread = argument;
    thread->run(thread->argument);
    return NULL;
}

int thread_start(thread_handle *thread, void (*run)(void *argument), void *argument) {
    *thread = (thread_handle){.run = run, .argument = argument};
    pthread_t id;
    const int error = pthread_create(&id, NULL, run_thread, thread);
    if (error == 0) {
        thread->id = (uintptr_t)id;
    }
    return error;
}

void thread_join(thread_handle *thread) {
    assert_success(pthread_join((pthread_t)thread->id, NULL));
}

int thread_lower_priority(void) {
    /* On Linux this changes one thread, whatever its name says. */
    return setpriority(PRIO_PROCESS, 0, LOWEST_PRIORITY) == 0 ? 0 : errno;
}

void thread_lock(thread_mutex *mutex) {
    assert_success(pthread_mutex_lock((pthread_mutex_t *)mutex));
}

void thread_unlock(thread_mutex *mutex) {
    assert_success(pthread_mutex_unlock((pthread_mutex_t *)mutex));
}

void thread_wait(thread_condition *condition, thread_mutex *mutex) {
    assert_success(pthread_cond_wait((pthread_cond_t *)condition, (pthread_mutex_t *)mutex));
}

void thread_wait_ms(thread_condition *condition, thread_mutex *mutex, int milliseconds) {
    struct timespec until = {0};
    assert_success(clock_gettime(CLOCK_REALTIME, &until));
    const int64_t nanoseconds = until.tv_nsec + milliseconds * NS_PER_MS;
    until.tv_sec += (time_t)(nanoseconds / NS_PER_SECOND);
    until.tv_nsec = (long)(nanoseconds % NS_PER_SECOND);
    const int error =
        pthread_cond_timedwait((pthread_cond_t *)condition, (pthread_mutex_t *)mutex, &until);
    assert_success(error == ETIMEDOUT ? 0 : error);
}

void thread_wake_all(thread_condition *condition) {
    assert_success(pthread_cond_broadcast((pthread_cond_t *)condition));
}
