/* What the machine provides: clocks, cores, random seeds and large blocks of memory. */
#ifndef CORE_PLATFORM_SYSTEM_H
#define CORE_PLATFORM_SYSTEM_H

#include <stddef.h>
#include <stdint.h>

#define NS_PER_MS INT64_C(1000000)
#define NS_PER_SECOND INT64_C(1000000000)

/* A clock that never goes back, from an arbitrary start. */
int64_t system_clock_ns(void);
int64_t system_clock_ms(void);

/* Seconds since 1970, UTC. */
int64_t system_unix_time(void);

/* A signal may cut it short. */
void system_sleep_ms(int milliseconds);

/* How many threads of this process can run at once: at least 1. */
int system_core_count(void);

/* Different on each call. */
uint64_t system_random_seed(void);

/* Aligned to a page. All zeros is no block, which is what a failed call leaves. */
typedef struct {
    void *data;
    size_t size;
} system_memory;

/* Zeroed and writable, in huge pages where there are any: they make random look-ups much faster. */
int system_memory_allocate(size_t size, system_memory *memory);

/* A whole file, which is only to be read. Its pages are loaded as they are touched. */
int system_memory_map(const char *path, system_memory *memory);

void system_memory_free(system_memory *memory);

/* The bytes that this process can still take without swapping or passing a limit of its control
 * group or of ulimit. UINT64_MAX if the system does not say. */
uint64_t system_memory_available(void);

#endif
