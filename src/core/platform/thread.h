/* Threads, mutexes and condition variables. */
#ifndef CORE_PLATFORM_THREAD_H
#define CORE_PLATFORM_THREAD_H

#include <stdatomic.h>
#include <stdint.h>

/* Its fields are private. The running thread reads them, so it must not move until it is joined. */
typedef struct {
    void (*run)(void *argument);
    void *argument;
    uintptr_t id;
} thread_handle;

/* 0, or an errno value if no thread was started. Every started thread must be joined. */
int thread_start(thread_handle *thread, void (*run)(void *argument), void *argument);
void thread_join(thread_handle *thread);

/* How many threads to work on, counting the caller: `wanted`, or fewer if the others would take
 * more than a quarter of the memory that is left after `kept_bytes`. At least 1. */
int thread_count_that_fits(int wanted, uint64_t kept_bytes);

/* Under a cap on its address space, makes a program's threads share one heap, so that many more of
 * them fit. Call it before any starts. The library never does. */
void thread_share_heap_if_capped(void);

/* Makes the calling thread, and those it starts afterwards, give way to others. It cannot be
 * undone. 0 or an errno value. */
int thread_lower_priority(void);

/* Room for the system's own mutex or condition variable. */
typedef struct {
    uint64_t words[8];
} thread_storage;

/* All zeros is an unlocked mutex, so `{0}`, calloc or static storage sets one up. It needs no
 * destroying, and is not recursive. */
typedef struct {
    thread_storage storage;
    atomic_bool is_set_up;
} thread_mutex;

void thread_lock(thread_mutex *mutex);
void thread_unlock(thread_mutex *mutex);

/* All zeros is a condition variable that is ready for use. It needs no destroying. */
typedef struct {
    thread_storage storage;
    atomic_bool is_set_up;
} thread_condition;

/* The caller holds `mutex`. A wait may end for no reason, so test the condition in a loop. */
void thread_wait(thread_condition *condition, thread_mutex *mutex);
void thread_wait_ms(thread_condition *condition, thread_mutex *mutex, int milliseconds);

void thread_wake_all(thread_condition *condition);

#endif
