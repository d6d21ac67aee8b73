#include "core/platform/system.h"

#ifdef __linux__
#include "core/platform/linux/quota.h"
#endif

#include <sched.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

static int64_t read_clock(clockid_t clock) {
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * NS_PER_SECOND + now.tv_nsec;
}

int64_t system_clock_ns(void) {
    return read_clock(CLOCK_MONOTONIC);
}

int64_t system_clock_ms(void) {
    return system_clock_ns() / NS_PER_MS;
}

int64_t system_unix_time(void) {
    return read_clock(CLOCK_REALTIME) / NS_PER_SECOND;
}

void system_sleep_ms(int milliseconds) {
    const struct timespec span = {.tv_sec = milliseconds / 1000,
                                  .tv_nsec = (long)(milliseconds % 1000 * NS_PER_MS)};
    nanosleep(&span, NULL);
}

uint64_t system_random_seed(void) {
    uint64_t seed = 0;
    if (getentropy(&seed, sizeof seed) == 0) {
        return seed;
    }
    return (uint64_t)read_clock(CLOCK_REALTIME) ^ (uint64_t)getpid() << 40;
}

#ifdef __linux__

int system_core_count(void) {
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

uint64_t system_memory_available(void) {
    return quota_memory("/");
}

#else

int system_core_count(void) {
#ifdef __EMSCRIPTEN__
    return 1;
#else
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores < 1 ? 1 : (int)cores;
#endif
}

uint64_t system_memory_available(void) {
    return UINT64_MAX;
}

#endif
