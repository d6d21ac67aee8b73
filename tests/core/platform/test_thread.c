#include "core/platform/system.h"
#include "core/platform/thread.h"

#include "support/suite.h"

#include <stdbool.h>

enum { THREADS = 4, ROUNDS = 20000 };

typedef struct {
    thread_mutex mutex;
    thread_condition changed;
    bool may_count;
    int count;
} counter;

static void count_when_allowed(void *argument) {
    counter *shared = argument;
    for (int i = 0; i < ROUNDS; i++) {
        thread_lock(&shared->mutex);
        while (!shared->may_count) {
            thread_wait(&shared->changed, &shared->mutex);
        }
        shared->count++;
        thread_unlock(&shared->mutex);
    }
}

static void threads_wait_and_then_take_turns(void) {
    counter shared = {0};
    thread_handle threads[THREADS];
    for (int i = 0; i < THREADS; i++) {
        REQUIRE(thread_start(&threads[i], count_when_allowed, &shared) == 0);
    }
    thread_lock(&shared.mutex);
    const int64_t start = system_clock_ms();
    thread_wait_ms(&shared.changed, &shared.mutex, 20);
    CU_ASSERT(system_clock_ms() - start >= 19);
    CU_ASSERT(shared.count == 0);
    shared.may_count = true;
    thread_wake_all(&shared.changed);
    thread_unlock(&shared.mutex);
    for (int i = 0; i < THREADS; i++) {
        thread_join(&threads[i]);
    }
    CU_ASSERT(shared.count == THREADS * ROUNDS);
}

SUITE(TEST(threads_wait_and_then_take_turns))
