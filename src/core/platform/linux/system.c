#include "core/platform/system.h"

#include "core/platform/linux/quota.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

enum { HUGE_PAGE = 2 << 20 };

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

uint64_t system_random_seed(void) {
    uint64_t seed = 0;
    if (getrandom(&seed, sizeof seed, GRND_NONBLOCK) == (ssize_t)sizeof seed) {
        return seed;
    }
    return (uint64_t)read_clock(CLOCK_REALTIME) ^ (uint64_t)getpid() << 40;
}

int system_memory_allocate(size_t size, system_memory *memory) {
    *memory = (system_memory){0};
    if (size == 0) {
        return 0;
    }
    if (size > SIZE_MAX / 2) {
        return ENOMEM;
    }
    /* Huge pages need an aligned address, so take too much and give back both ends. */
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    const size_t kept = (size + page - 1) / page * page;
    const size_t spare = size >= HUGE_PAGE ? HUGE_PAGE : 0;
    char *start =
        mmap(NULL, kept + spare, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED) {
        return errno;
    }
    if (spare > 0) {
        const size_t before = (spare - (uintptr_t)start % spare) % spare;
        if (before > 0) {
            munmap(start, before);
        }
        start += before;
        munmap(start + kept, spare - before);
        madvise(start, kept, MADV_HUGEPAGE);
    }
    *memory = (system_memory){start, size};
    return 0;
}

int system_memory_map(const char *path, system_memory *memory) {
    *memory = (system_memory){0};
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) {
        return errno;
    }
    const off_t size = lseek(descriptor, 0, SEEK_END);
    void *data =
        size < 0 ? MAP_FAILED : mmap(NULL, (size_t)size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    const int error = data == MAP_FAILED ? errno : 0;
    close(descriptor);
    if (error == 0) {
        *memory = (system_memory){data, (size_t)size};
    }
    return error;
}

void system_memory_free(system_memory *memory) {
    if (memory->data != NULL) {
        munmap(memory->data, memory->size);
    }
    *memory = (system_memory){0};
}

uint64_t system_memory_available(void) {
    return quota_memory("/");
}
