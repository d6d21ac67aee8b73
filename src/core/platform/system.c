#include "core/platform/system.h"

#include "core/platform/quota.h"

#include <sched.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

enum { NS_PER_MS = 1000000, NS_PER_SECOND = 1000000000 };

static int64_t read_clock(clockid_t clock) {
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * NS_PER_SECOND + now.tv_nsec;
}

int64_t files_clock_ns(void) {
    return read_clock(CLOCK_MONOTONIC);
}

int64_t files_clock_ms(void) {
    return files_clock_ns() / NS_PER_MS;
}

int64_t files_unix_time(void) {
    return read_clock(CLOCK_REALTIME) / NS_PER_SECOND;
}

void files_sleep_ms(int milliseconds) {
    const struct timespec span = {.tv_sec = milliseconds / 1000,
                                  .tv_nsec = (long)(milliseconds % 1000) * NS_PER_MS};
    nanosleep(&span, NULL);
}

int files_core_count(void) {
    cpu_set_t allowed;
    const long cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                           ? CPU_COUNT(&allowed)
                           : sysconf(_SC_NPROCESSORS_ONLN);
    const uint64_t quota = quota_cores("/");
    if (cores < 1 || quota < 1) {
        return 1;
    }
    return quota < (uint64_t)cores ? (int)quota : (int)cores;
}

uint64_t files_random_seed(void) {
    uint64_t seed = 0;
    if (getrandom(&seed, sizeof seed, GRND_NONBLOCK) == (ssize_t)sizeof seed) {
        return seed;
    }
    return (uint64_t)read_clock(CLOCK_REALTIME) ^ (uint64_t)getpid() << 40;
}
