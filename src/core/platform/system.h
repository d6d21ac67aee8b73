/* Clocks, cores and chance. */
#ifndef CORE_PLATFORM_SYSTEM_H
#define CORE_PLATFORM_SYSTEM_H

#include <stdint.h>

/* A clock that never goes back, from an arbitrary start. */
int64_t files_clock_ns(void);
int64_t files_clock_ms(void);

/* Seconds since 1970, UTC. */
int64_t files_unix_time(void);

/* A signal may cut it short. */
void files_sleep_ms(int milliseconds);

/* How many threads of this process can run at once: at least 1. */
int files_core_count(void);

/* Different on each call. */
uint64_t files_random_seed(void);

#endif
