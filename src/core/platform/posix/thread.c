/* The calls that are asserted fail only when they are misused. */
#include "core/platform/thread.h"

#include "core/platform/system.h"

#include <assert.h>
#include <errno.h>
#include <pthread.h>
#include <stdbool.h>
#include <sys/resource.h>
#include <time.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

static_assert(sizeof(pthread_t) <= sizeof(uintptr_t), "thread_handle is too small");
static_assert(sizeof(pthread_mutex_t) <= sizeof(thread_storage), "too small for a mutex");
static_assert(sizeof(pthread_cond_t) <= sizeof(thread_storage), "too small for a condition");

enum {
    LOWEST_PRIORITY = 19,
    FEW_THREADS = 32,
    WORKING_BYTES = 1 << 20, /* what a thread touches, of its stack and the heap */
    ARENA_BYTES = 64 << 20   /* the addresses that glibc's malloc reserves for each thread */
};

static void assert_success(int error) {
    assert(error == 0);
    (void)error;
}

#ifdef __EMSCRIPTEN__

/* Threads need headers that plain web hosts do not send. Callers do the work themselves. */
int thread_start(thread_handle *thread, void (*run)(void *argument), void *argument) {
    *thread = (thread_handle){.run = run, .argument = argument};
    return ENOTSUP;
}

void thread_join(thread_handle *thread) {
    (void)thread;
}

int thread_count_that_fits(int wanted, uint64_t kept_bytes) {
    (void)wanted;
    (void)kept_bytes;
    return 1;
}

void thread_share_heap_if_capped(void) {
}

#else

static bool heap_is_shared;

static void *run_thread(void *argument) {
    const thread_handle *thread = argument;
    thread->run(thread->argument);
    return NULL;
}

int thread_start(thread_handle *thread, void (*run)(void *argument), void *argument) {
    *thread = (thread_handle){.run = run, .argument = argument};
    pthread_t id;
#ifdef __APPLE__ /* whose threads get only half a megabyte of stack */
    pthread_attr_t roomy;
    assert_success(pthread_attr_init(&roomy));
    assert_success(pthread_attr_setstacksize(&roomy, 8 << 20));
    const int error = pthread_create(&id, &roomy, run_thread, thread);
    assert_success(pthread_attr_destroy(&roomy));
#else
    const int error = pthread_create(&id, NULL, run_thread, thread);
#endif
    if (error == 0) {
        thread->id = (uintptr_t)id;
    }
    return error;
}

void thread_join(thread_handle *thread) {
    assert_success(pthread_join((pthread_t)thread->id, NULL));
}

/* These caps count memory that is only reserved, as most of a thread's is. */
static bool is_capped(void) {
    struct rlimit space;
    struct rlimit data;
    return (getrlimit(RLIMIT_AS, &space) == 0 && space.rlim_cur != RLIM_INFINITY) ||
           (getrlimit(RLIMIT_DATA, &data) == 0 && data.rlim_cur != RLIM_INFINITY);
}

static uint64_t reserved_by_a_thread(void) {
    pthread_attr_t usual;
    size_t stack = 0;
    if (pthread_attr_init(&usual) == 0) {
        assert_success(pthread_attr_getstacksize(&usual, &stack));
        assert_success(pthread_attr_destroy(&usual));
    }
    return (uint64_t)stack + (heap_is_shared ? 0 : ARENA_BYTES);
}

int thread_count_that_fits(int wanted, uint64_t kept_bytes) {
    const bool capped = wanted > 1 && is_capped();
    if (!capped && wanted <= FEW_THREADS) { /* not worth reading the kernel's files for */
        return wanted;
    }
    const uint64_t available = system_memory_available();
    const uint64_t spare = available > kept_bytes ? (available - kept_bytes) / 4 : 0;
    const uint64_t others = spare / (WORKING_BYTES + (capped ? reserved_by_a_thread() : 0));
    return others < (uint64_t)wanted ? (int)others + 1 : wanted;
}

void thread_share_heap_if_capped(void) {
#ifdef M_ARENA_MAX
    heap_is_shared = is_capped() && mallopt(M_ARENA_MAX, 1) == 1;
#endif
}

#endif

int thread_lower_priority(void) {
#if defined __linux__
    /* On Linux this changes one thread, whatever its name says. */
    return setpriority(PRIO_PROCESS, 0, LOWEST_PRIORITY) == 0 ? 0 : errno;
#elif defined __APPLE__
    return pthread_set_qos_class_self_np(QOS_CLASS_UTILITY, 0);
#else
    return ENOTSUP;
#endif
}

/* POSIX does not make all zeros a mutex, and macOS refuses one, so the first use sets it up. Where
 * Rubik runs, neither a mutex nor a condition owns anything that would need destroying. */
static void *set_up(atomic_bool *is_set_up, thread_storage *storage, bool is_mutex) {
    static pthread_mutex_t setting_up = PTHREAD_MUTEX_INITIALIZER;
    void *object = storage;
    if (!*is_set_up) {
        assert_success(pthread_mutex_lock(&setting_up));
        if (!*is_set_up) {
            assert_success(is_mutex ? pthread_mutex_init(object, NULL)
                                    : pthread_cond_init(object, NULL));
            *is_set_up = true;
        }
        assert_success(pthread_mutex_unlock(&setting_up));
    }
    return object;
}

static pthread_mutex_t *mutex_of(thread_mutex *mutex) {
    return set_up(&mutex->is_set_up, &mutex->storage, true);
}

static pthread_cond_t *condition_of(thread_condition *condition) {
    return set_up(&condition->is_set_up, &condition->storage, false);
}

void thread_lock(thread_mutex *mutex) {
    assert_success(pthread_mutex_lock(mutex_of(mutex)));
}

void thread_unlock(thread_mutex *mutex) {
    assert_success(pthread_mutex_unlock(mutex_of(mutex)));
}

void thread_wait(thread_condition *condition, thread_mutex *mutex) {
    assert_success(pthread_cond_wait(condition_of(condition), mutex_of(mutex)));
}

void thread_wait_ms(thread_condition *condition, thread_mutex *mutex, int milliseconds) {
    struct timespec until = {0};
    assert_success(clock_gettime(CLOCK_REALTIME, &until));
    const int64_t nanoseconds = until.tv_nsec + milliseconds * NS_PER_MS;
    until.tv_sec += (time_t)(nanoseconds / NS_PER_SECOND);
    until.tv_nsec = (long)(nanoseconds % NS_PER_SECOND);
    const int error = pthread_cond_timedwait(condition_of(condition), mutex_of(mutex), &until);
    assert_success(error == ETIMEDOUT ? 0 : error);
}

void thread_wake_all(thread_condition *condition) {
    assert_success(pthread_cond_broadcast(condition_of(condition)));
}
