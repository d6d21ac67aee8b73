/* Windows's slim locks and condition variables start as zeros, and need no destroying. */
#include "core/platform/thread.h"

#include "core/platform/system.h"
#include "core/platform/windows/win32.h"

#include <assert.h>
#include <errno.h>
#include <process.h>

static_assert(sizeof(SRWLOCK) <= sizeof(thread_storage), "too small for a mutex");
static_assert(sizeof(CONDITION_VARIABLE) <= sizeof(thread_storage), "too small for a condition");

enum {
    FEW_THREADS = 32,
    WORKING_BYTES = 1 << 20 /* what a thread touches, of its stack and the heap */
};

static HANDLE handle_of(const thread_handle *thread) {
    return (HANDLE)thread->id; /* NOLINT(performance-no-int-to-ptr) */
}

static unsigned WINAPI run_thread(void *argument) {
    const thread_handle *thread = argument;
    thread->run(thread->argument);
    return 0;
}

/* A new thread does not inherit its starter's priority, so it is given that before it runs. */
int thread_start(thread_handle *thread, void (*run)(void *argument), void *argument) {
    *thread = (thread_handle){.run = run, .argument = argument};
    thread->id = _beginthreadex(NULL, 0, run_thread, thread, CREATE_SUSPENDED, NULL);
    if (thread->id == 0) {
        return EAGAIN;
    }
    SetThreadPriority(handle_of(thread), GetThreadPriority(GetCurrentThread()));
    ResumeThread(handle_of(thread));
    return 0;
}

void thread_join(thread_handle *thread) {
    WaitForSingleObject(handle_of(thread), INFINITE);
    CloseHandle(handle_of(thread));
}

int thread_count_that_fits(int wanted, uint64_t kept_bytes) {
    if (wanted <= FEW_THREADS) {
        return wanted;
    }
    const uint64_t available = system_memory_available();
    const uint64_t others =
        available > kept_bytes ? (available - kept_bytes) / 4 / WORKING_BYTES : 0;
    return others < (uint64_t)wanted ? (int)others + 1 : wanted;
}

/* They always share it. */
void thread_share_heap_if_capped(void) {
}

int thread_lower_priority(void) {
    return win32_outcome(SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_LOWEST));
}

static SRWLOCK *lock_of(thread_mutex *mutex) {
    return (SRWLOCK *)&mutex->storage;
}

static CONDITION_VARIABLE *variable_of(thread_condition *condition) {
    return (CONDITION_VARIABLE *)&condition->storage;
}

void thread_lock(thread_mutex *mutex) {
    AcquireSRWLockExclusive(lock_of(mutex));
}

void thread_unlock(thread_mutex *mutex) {
    ReleaseSRWLockExclusive(lock_of(mutex));
}

void thread_wait(thread_condition *condition, thread_mutex *mutex) {
    SleepConditionVariableSRW(variable_of(condition), lock_of(mutex), INFINITE, 0);
}

void thread_wait_ms(thread_condition *condition, thread_mutex *mutex, int milliseconds) {
    SleepConditionVariableSRW(variable_of(condition), lock_of(mutex),
                              milliseconds > 0 ? (DWORD)milliseconds : 0, 0);
}

void thread_wake_all(thread_condition *condition) {
    WakeAllConditionVariable(variable_of(condition));
}
